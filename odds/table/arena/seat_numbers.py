"""Where a card must be aimed, 0 and 1 are seats. But a bot may know only stay and hit by them."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from typing import TypeAlias

from odds.errors import OddsError
from odds.stopping.chances import hit_chance, is_number, plain_answer
from odds.table.cards import MOST_PLAYERS

# A bot's answer to the same turn, with some fields changed.
AskAgain: TypeAlias = Callable[[Mapping[str, object]], object]

_NO_CARD: dict[str, object] = {"action_card": None, "targets": (), "picks": ()}
_FAR_SEAT = {"targets": (MOST_PLAYERS - 1,), "picks": ()}
_TRIES = 40  # A bot that tosses a coin of its own agrees with itself sooner.
_UNCLEAR = (
    "answers 0 or 1 both to hit or stay and when it has a card to play, so that could be a seat; "
    'aim as {"target": 1}, or leave the aim to us with {"action": 1}'
)


def watched(turn_type: type, read: set[str], **shown: object) -> object:
    """A turn that adds the names of what is read from it to `read`."""
    turn = _watching(turn_type)(**shown)
    object.__setattr__(turn, "_read", read)
    return turn


@cache
def _watching(turn_type: type) -> type:
    def attribute(self: object, name: str) -> object:
        object.__getattribute__(self, "_read").add(name)
        # So that it compares and copies as a plain turn.
        return turn_type if name == "__class__" else object.__getattribute__(self, name)

    def plain(self: object) -> object:
        return turn_type, tuple(getattr(self, each.name) for each in fields(turn_type))

    members = {"__slots__": ("_read",), "__getattribute__": attribute, "__reduce__": plain}
    return type(turn_type.__name__, (turn_type,), members)


def aims_by_reading(read: set[str], shown: Mapping[str, object]) -> bool | None:
    """Whether a function looked at the card or its targets. None if it may only have in passing."""
    if read.isdisjoint(_NO_CARD):
        return None if "record" in read else False
    return None if read.issuperset(shown) else True


def aims_on_trial(ask: AskAgain) -> bool:
    """Whether a bot has words for hit and stay, or else follows `targets` to a higher seat."""
    try:
        if not is_number(plain_answer(ask(_NO_CARD), "action")):
            return True
        hit_chance(ask(_FAR_SEAT))
    except Exception:  # A bot that ignores the card would have answered as it just did.
        return True
    return False


def check_ignores_the_card(ask: AskAgain) -> None:
    """Refuse a bot that passed for one that does not aim, if the card changes its answer."""
    if all(hit_chance(ask({})) != hit_chance(ask(_NO_CARD)) for _ in range(_TRIES)):
        raise OddsError("strategy", _UNCLEAR)
