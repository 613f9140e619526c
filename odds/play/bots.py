"""Asks a user's bot, a Python function or an outside program, for its move in any game."""

import json
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeAlias, TypeVar

from odds.stopping.crashes import note_crash
from odds.stopping.program import Program

Code: TypeAlias = Callable[[Any], object] | Program
Move = TypeVar("Move")


def toss(*key: int) -> float:
    """For a bot that answers with a chance: from 0 up to 1, by `key` alone, on any machine."""
    return Random(repr(key)).random()


def ask_code(
    code: Code,
    turn: Callable[[], object],
    line: Callable[[], Mapping[str, object]],
    read: Callable[[object], Move],
) -> Move:
    """A function is given `turn()`, and a program `line()`. `read` checks the answer.

    Whatever goes wrong is raised with a note of what the bot was given.
    """
    shown = line() if isinstance(code, Program) else turn()
    answer = code.ask(shown) if isinstance(code, Program) else None  # It notes its own failures.
    try:
        return read(answer if isinstance(code, Program) else code(shown))
    except (Exception, SystemExit) as error:
        note_crash(error, json.dumps(shown) if isinstance(code, Program) else shown)
        raise
