"""An outside program that answers one line of JSON for each line that it is sent."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from functools import lru_cache
from io import BufferedReader
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Self, cast

from odds.errors import OddsError, quoted
from odds.stopping.crashes import note_crash

LONGEST_ANSWER = 1 << 16
_SECONDS_TO_EXIT = 1.0
_SECONDS_TO_GATHER = 0.02
_LAST_WORDS = 4000  # Characters of standard error.

_WINDOWS_WORD = re.compile(r"""'([^']*)'(?!\S)|((?:\\[\\"]|"(?:\\[\\"]|[^"])*+"|[^\s"])++)|(")""")


class Program:
    """A bot in any language. It reads lines on standard input and answers each, in order.

    It is started, without a shell, at the first question, and stopped by `close` or at the end
    of a `with` block. `timeout` is how many seconds it may be silent. A pickled copy starts a
    process of its own. With `hand_only`, `verify` does not tell it about the draw pile, and so
    asks far fewer questions. With `counts_cards`, it is always sent `draw_pile` and `discards`.
    """

    is_quiet = False  # Whether its standard error is kept from ours.

    def __init__(
        self,
        command: str | Sequence[str],
        *,
        hand_only: bool = False,
        timeout: float = 10.0,
        counts_cards: bool = False,
    ) -> None:
        if hand_only and counts_cards:
            raise OddsError("program", "cannot both count cards and see only its hand")
        self.command = _words(command)
        self.hand_only, self.counts_cards = hand_only, counts_cards
        self.timeout = timeout
        self._running: _Running | None = None

    def ask(self, question: object) -> object:
        """Send one JSON value, and return the answer: a JSON value, or else the line's text."""
        return self.ask_lines([json.dumps(question, separators=(",", ":"))])[0]

    def ask_lines(self, lines: Sequence[str]) -> list[object]:
        """Send many lines of JSON without waiting in between, and return an answer for each."""
        if self._running is None:
            self._running = _Running(self.command, self.is_quiet)
        running = self._running
        try:
            return [_parsed(line) for line in running.exchange(lines, self.timeout)]
        except BaseException as error:
            self.close()
            if isinstance(error, OddsError) and running.answered < len(lines):
                note_crash(error, lines[running.answered])
                if running.last_words:
                    error.add_note(f"Its standard error ended:\n{running.last_words}")
            raise

    def close(self) -> None:
        """Stop the process, if there is one."""
        running, self._running = self._running, None
        if running is not None:
            running.stop()

    def quiet_copy(self) -> Self:
        """For a trial: a process of its own, whose failure is no news to the user."""
        own = copy(self)
        own.is_quiet = True
        return own

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_running": None}

    def __repr__(self) -> str:
        return f"Program({shlex.join(self.command)!r})"


def _words(command: str | Sequence[str]) -> tuple[str, ...]:
    try:
        split = windows_words if os.name == "nt" else shlex.split
        words = split(command) if isinstance(command, str) else command
    except ValueError as error:
        raise OddsError("program", f"cannot split {quoted(command)}: {error}") from None
    if not words:
        raise OddsError("program", "needs a command to run")
    return tuple(map(str, words))


def windows_words(command: str) -> list[str]:
    r"""Split as Windows does: a backslash escapes only a quote. 'This' is one word too.

    >>> windows_words(r'"C:\Program Files\node.exe" --name="my bot"')
    ['C:\\Program Files\\node.exe', '--name=my bot']
    """

    def unquoted(match: re.Match[str]) -> str:
        pairs, is_escaped = divmod(len(match[1]), 2)
        return "\\" * pairs + '"' * is_escaped

    words = _WINDOWS_WORD.findall(command)
    if any(unclosed for _, _, unclosed in words):
        raise ValueError("No closing quotation")
    return [literal or re.sub(r'(\\*)"', unquoted, word) for literal, word, _ in words]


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

    def __init__(self, command: tuple[str, ...], is_quiet: bool) -> None:
        try:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        except (OSError, ValueError) as error:
            raise OddsError("program", f"cannot start {quoted(command[0])}: {error}") from None
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._wanted: SimpleQueue[int] = SimpleQueue()
        self._inbox: SimpleQueue[bytes] = SimpleQueue()
        self._lines: deque[bytes] = deque()
        self._partial = b""
        Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()
        self.last_words = ""
        self._echo = Thread(
            target=self._pass_on, args=(self._process.stderr, is_quiet), daemon=True
        )
        self._echo.start()

    @property
    def answered(self) -> int:
        """How many lines of an unfinished exchange have their answers."""
        return len(self._lines)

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

    def _pass_on(self, pipe: BufferedReader, is_quiet: bool) -> None:
        """A notebook or a remote worker would not show an inherited standard error."""
        with pipe:
            while text := pipe.readline(LONGEST_ANSWER).decode(errors="replace"):
                self.last_words = (self.last_words + text)[-_LAST_WORDS:]
                if not is_quiet:
                    with suppress(OSError, ValueError):
                        print(text, end="", file=sys.stderr, flush=True)

    def stop(self) -> None:
        self._outbox.put(None)
        try:
            self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._wanted.put(0)
        self._echo.join(_SECONDS_TO_EXIT)
