"""Heavy work runs a few at a time, so that memory is bounded and cheap requests stay quick.

A request starts as cheap. It joins the heavy queue if its question is heavy, or else at the first
checkpoint past its allowance. At a checkpoint it also ends, if it is past the limit on work or if
no client waits for it. Work is its own thread's processor time, so a busy machine changes nothing.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Lock, Thread

from odds.checkpoints import Stopped, at_checkpoints
from service.problems import CLIENT_GONE, Problem
from service.runtime.work_clock import work_s

ALLOWANCE_S = 0.05
ALLOWANCE_BYTES = 16 << 20  # Or else every request in the queue could hold a large solve's arrays.
TIME_SLICE_S = 1  # After so much work in a slot, a solve lets those that wait go first.
LONGEST_WAIT_S = 60
_STUCK_S = 0.25
_WAKE_S = 0.05


@dataclass(slots=True)
class Caller:
    """What the server knows of a request's client, and how it is told that the request is heavy."""

    has_gone: bool = False
    on_heavy: Callable[[], object] = lambda: None


class TurnedAway(Problem):
    """A refusal that has nothing to do with the question."""

    @classmethod
    def overloaded(cls, what: str) -> "TurnedAway":
        detail = f"too many {what}; ask again in 1 s"
        return cls(503, "overloaded", detail, headers={"Retry-After": "1"})

    @classmethod
    def gone(cls) -> "TurnedAway":
        return cls(CLIENT_GONE, "client_gone", "the client did not wait for its answer")


def _queue_is_full() -> TurnedAway:
    return TurnedAway.overloaded("heavy questions are waiting")


class Ticket:
    """One request's share of the worker. Only its own thread calls these methods."""

    def __init__(self, admission: "Admission", caller: Caller) -> None:
        self._admission, self._caller = admission, caller
        self._clients = [caller]  # Its own, and those of the requests that follow it.
        self._started = self._slice_started = work_s()
        self.last_seen = time.monotonic()
        self.is_cheap = True
        self.has_slot = Event()

    @contextmanager
    def working(self) -> Iterator[None]:
        """Work that may be held at any of its checkpoints, or ended there with a Problem."""

        def check(memory: int) -> None:
            try:
                self._check(memory)
            except Problem as refusal:
                raise Stopped(refusal) from None

        self._check()
        try:
            with at_checkpoints(check):
                yield
        except Stopped as stopped:
            raise stopped.args[0] from None

    def wait_for_slot(self) -> None:
        """Join the heavy queue, unless it has a slot already. Raises TurnedAway."""
        if self.has_slot.is_set():
            return
        self._admission.join(self)
        deadline = time.monotonic() + LONGEST_WAIT_S
        while not self.has_slot.wait(_WAKE_S):
            self._check_clients()
            if time.monotonic() > deadline:
                raise _queue_is_full()
        self._slice_started = work_s()

    def follow(self, leader: "Ticket", solve: Future[bytes]) -> None:
        """Wait for another's solve. If that is heavy this takes a place, as it holds a thread."""
        leader._clients.append(self._caller)
        try:
            while not solve.done():
                self._check_clients()
                if not (leader.is_cheap and self.is_cheap):
                    self._admission.stand_aside(self)
                wait([solve], _WAKE_S)
        finally:
            leader._clients.remove(self._caller)

    def count_as_heavy(self) -> None:
        """Free its cheap slot. The admission calls this, under its lock and from any thread."""
        if self.is_cheap:
            self.is_cheap = False
            self._caller.on_heavy()

    def _check(self, memory: int = 0) -> None:
        self.last_seen, now = time.monotonic(), work_s()
        self._check_clients()
        if now - self._started > (limit := self._admission.work_limit_s):
            detail = (
                f"the request needs more than the {limit} s of processor time that this server "
                "allows; ask for less at once, or use the command or the library, which have no "
                "such limit"
            )
            raise Problem(413, "too_large", detail)
        if self.has_slot.is_set() and now - self._slice_started > TIME_SLICE_S:
            self._admission.give_way(self)
        if now - self._started > ALLOWANCE_S or memory > ALLOWANCE_BYTES:
            self.wait_for_slot()

    def _check_clients(self) -> None:
        if all(client.has_gone for client in self._clients.copy()):
            raise TurnedAway.gone()


class Admission:
    """`slots` solves run at once, first come first served, and `places` more requests may wait."""

    def __init__(self, slots: int, places: int, work_limit_s: int) -> None:
        self._slots, self._places, self.work_limit_s = slots, places, work_limit_s
        self._lock = Lock()
        self._queue: list[Ticket] = []  # The first `slots` of them are running.
        self._unqueued: set[Ticket] = set()
        self._aside: set[Ticket] = set()  # Those of the unqueued that count as waiting.
        self._gave_way: Ticket | None = None
        self._is_watching = False

    @contextmanager
    def ticket(self, caller: Caller) -> Iterator[Ticket]:
        ticket = Ticket(self, caller)
        with self._lock:
            self._unqueued.add(ticket)
            if not self._is_watching:
                Thread(target=self._keep_watch, name="watcher", daemon=True).start()
                self._is_watching = True
        try:
            yield ticket
        finally:
            with self._lock:
                self._leave(ticket)

    def join(self, ticket: Ticket) -> None:
        """Put the ticket in the queue. Its `has_slot` is set when its turn comes."""
        with self._lock:
            if ticket in self._queue:
                return
            if len(self._queue) >= self._slots and not self._has_place(ticket):
                raise _queue_is_full()
            self._leave(ticket)
            self._queue.append(ticket)
            self._fill_slots()
            ticket.count_as_heavy()

    def give_way(self, ticket: Ticket) -> None:
        """Move a running solve behind those that wait. It keeps its memory, so only one may."""
        with self._lock:
            waiting = self._queue[self._slots :]
            if waiting and self._gave_way not in waiting[1:]:
                self._leave(ticket)
                self._queue.append(ticket)
                self._gave_way = ticket

    def stand_aside(self, ticket: Ticket) -> None:
        """Take a place, and give up any slot: what is awaited could be waiting for it."""
        with self._lock:
            if ticket in self._queue:
                self._leave(ticket)
            self._unqueued.add(ticket)
            if not self._set_aside(ticket):
                raise _queue_is_full()

    def _has_place(self, ticket: Ticket) -> bool:
        waiting = len(self._queue[self._slots :]) + len(self._aside)
        return ticket in self._aside or waiting < self._places

    def _set_aside(self, ticket: Ticket) -> bool:
        if not self._has_place(ticket):
            return False
        self._aside.add(ticket)
        ticket.count_as_heavy()
        return True

    def _leave(self, ticket: Ticket) -> None:
        self._unqueued.discard(ticket)
        self._aside.discard(ticket)
        if ticket in self._queue:
            self._queue.remove(ticket)
            ticket.has_slot.clear()
            self._fill_slots()

    def _fill_slots(self) -> None:
        for ticket in self._queue[: self._slots]:
            ticket.has_slot.set()

    def _keep_watch(self) -> None:
        """Free the cheap slot of a request that reaches no checkpoint, as while a kernel compiles.

        Runs until it finds nothing to watch.
        """
        while True:
            time.sleep(_STUCK_S / 2)
            with self._lock:
                if not self._unqueued:
                    self._is_watching = False
                    return
                for ticket in self._unqueued:
                    if time.monotonic() - ticket.last_seen > _STUCK_S:
                        self._set_aside(ticket)
