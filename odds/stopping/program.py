"""An outside program that answers one line of JSON for each line that it is sent."""

import json
import os
import shlex
import subprocess
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from io import BufferedReader
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Any, Self, cast

from odds.errors import OddsError, quoted

LONGEST_ANSWER = 1 << 16
_SECONDS_TO_EXIT = 1.0
_SECONDS_TO_GATHER = 0.02


class Program:
    """A bot in any language. It reads lines on standard input and answers each, in order.

    It is started, without a shell, at the first question, and stopped by `close` or at the end
    of a `with` block. `timeout` is how many seconds it may be silent. A pickled copy starts a
    process of its own. With `hand_only`, `verify` does not tell it about the draw pile, and so
    asks far fewer questions.
    """

    def __init__(
        self, command: str | Sequence[str], *, hand_only: bool = False, timeout: float = 10.0
    ) -> None:
        self.command = _words(command)
        self.hand_only = hand_only
        self.timeout = timeout
        self._running: _Running | None = None

    def ask(self, question: object) -> object:
        """Send one JSON value, and return the answer: a JSON value, or else the line's text."""
        return self.ask_lines([json.dumps(question, separators=(",", ":"))])[0]

    def ask_lines(self, lines: Sequence[str]) -> list[object]:
        """Send many lines of JSON without waiting in between, and return an answer for each."""
        if self._running is None:
            self._running = _Running(self.command)
        try:
            return [_parsed(line) for line in self._running.exchange(lines, self.timeout)]
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Stop the process, if there is one."""
        running, self._running = self._running, None
        if running is not None:
            running.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_running": None}

    def __repr__(self) -> str:
        return f"Program({shlex.join(self.command)!r})"


def _words(command: str | Sequence[str]) -> tuple[str, ...]:
    try:
        words = shlex.split(command, posix=os.name != "nt") if isinstance(command, str) else command
    except ValueError as error:
        raise OddsError("program", f"cannot split {quoted(command)}: {error}") from None
    if not words:
        raise OddsError("program", "needs a command to run")
    return tuple(map(str, words))


@lru_cache(maxsize=256)
def _parsed(line: bytes) -> object:
    text = line.decode("utf-8-sig", errors="replace").strip()
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _gathered(pipe: BufferedReader, lines: int) -> bytes:
    """Output for a moment, or up to so many lines. Passing on each line by itself is slow."""
    gathered, until = bytearray(), monotonic() + _SECONDS_TO_GATHER
    while chunk := pipe.read1(LONGEST_ANSWER):
        gathered += chunk
        lines -= chunk.count(b"\n")
        if lines <= 0 or len(gathered) > LONGEST_ANSWER or monotonic() > until:
            break
    return bytes(gathered)


class _Running:
    """A process with a thread on each pipe, so that a full pipe or a silence cannot hang us."""

    def __init__(self, command: tuple[str, ...]) -> None:
        try:
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            raise OddsError("program", f"cannot start {quoted(command[0])}: {error}") from None
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._wanted: SimpleQueue[int] = SimpleQueue()
        self._inbox: SimpleQueue[bytes] = SimpleQueue()
        self._lines: deque[bytes] = deque()
        self._partial = b""
        Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()

    def exchange(self, lines: Sequence[str], timeout: float) -> Iterable[bytes]:
        self._outbox.put("".join(f"{line}\n" for line in lines).encode())
        while len(self._lines) < len(lines):
            self._receive(len(lines) - len(self._lines), timeout)
        if len(self._lines) > len(lines):
            detail = "wrote more lines than it was sent; print anything else to standard error"
            raise OddsError("program", detail)
        answers, self._lines = self._lines, deque()
        return answers

    def _receive(self, wanted: int, timeout: float) -> None:
        self._wanted.put(wanted)
        try:
            chunk = self._inbox.get(timeout=timeout)
        except Empty:
            detail = f"gave no answer for {timeout:g} s; it must flush its output after each line"
            raise OddsError("program", detail) from None
        if not chunk:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_SECONDS_TO_EXIT)
            status = self._process.returncode
            ending = "closed its output" if status is None else f"exited with status {status}"
            raise OddsError("program", f"{ending} before it had answered every line")
        *lines, self._partial = (self._partial + chunk).split(b"\n")
        if len(self._partial) > LONGEST_ANSWER:
            raise OddsError("program", f"wrote a line of more than {LONGEST_ANSWER} bytes")
        self._lines.extend(lines)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # The reading side reports a process that has gone.
            while (data := self._outbox.get()) is not None:
                pipe.write(data)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while wanted := self._wanted.get():  # On demand, so that a flood cannot fill memory.
                self._inbox.put(_gathered(cast(BufferedReader, pipe), wanted))

    def stop(self) -> None:
        self._outbox.put(None)
        try:
            self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._wanted.put(0)
