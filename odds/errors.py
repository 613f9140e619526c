"""What the library raises when a question cannot be answered as it was asked."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from difflib import get_close_matches
from typing import Self

_LONGEST_QUOTE = 40


class OddsError(ValueError):
    """A refused question. `field` names the input at fault and `code` is a stable label."""

    code = "invalid_value"

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(field, detail)
        self.field = field
        self.detail = detail
        self.facts: dict[str, object] = {}

    def knowing(self, **facts: object) -> Self:
        """The same error, with what `detail` tells as data too."""
        self.facts |= facts
        return self

    def __str__(self) -> str:
        return f"{escaped(self.field)}: {self.detail}" if self.field else self.detail


class UnknownCard(OddsError):
    """A name that is no card of this game, or could be several."""

    code = "unknown_card"


class ImpossiblePosition(OddsError):
    """Real cards, in an arrangement that the rules cannot produce."""

    code = "impossible_position"


class IllegalMove(OddsError):
    """A record's move that the rules do not allow at that point."""

    code = "illegal_move"


class WrongScore(OddsError):
    """A score that a record claims, and that its moves do not lead to."""

    code = "wrong_score"


class TooLarge(OddsError):
    """An input that is longer than a stated limit."""

    code = "too_large"


class OverBudget(OddsError):
    """An exact answer would take more work than one question may."""

    code = "over_budget"


@contextmanager
def within(parent: str) -> Iterator[None]:
    """Report errors raised inside as belonging to `parent`, as in `players.2.hand`."""
    try:
        yield
    except OddsError as error:
        field = f"{parent}.{error.field}" if error.field else parent
        raise type(error)(field, error.detail).knowing(**error.facts) from None


def quoted(value: object) -> str:
    """Show a user's value in a message: short, and with control characters escaped."""
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
        return "a very large number"
    text = str(value) if isinstance(value, Decimal) else repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def escaped(text: str, keep: str = "") -> str:
    r"""Spell out what a terminal would obey or hide, except the characters in `keep`.

    >>> print(escaped("×2\x1b[2J\n"))
    ×2\x1b[2J\n
    """
    if text.isprintable():
        return text
    return "".join(
        each if each.isprintable() or each in keep else repr(each)[1:-1] for each in text
    )


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a hint to append to a message, or nothing if no choice is close.

    >>> did_you_mean("hnad", ["hand", "table"])
    "; did you mean 'hand'?"
    """
    matches = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(choices), n=1)
    return f"; did you mean {matches[0]!r}?" if matches else ""
