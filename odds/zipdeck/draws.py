"""The draw model of Rainbow Maker and Rainbow Rummy."""

from odds.errors import ImpossiblePosition
from odds.inputs import whole_number
from odds.zipdeck.deck import LARGEST_DECK

MOST_TURNS = 100


def draw_model(never_dealt: str) -> tuple[str, ...]:
    """The model's assumptions, in a game whose deal leaves out `never_dealt`."""
    return (
        "You draw only from the main pile, opponents do not move, and there is no reshuffle: "
        "if the pile runs out first, you have not finished.",
        "The hidden cards, in opponents' hands, are a uniformly random choice from the unseen "
        f"cards that could have been dealt: never {never_dealt}.",
    )


def read_turns(turns: object) -> int:
    """How many turns are still to come."""
    return whole_number(turns, "turns", 0, MOST_TURNS)


def read_hidden(hidden: object, dealable: int) -> int:
    """How many of the `dealable` unseen cards the opponents hold."""
    hidden = whole_number(hidden, "hidden", 0, LARGEST_DECK)
    if hidden > dealable:
        detail = f"{hidden} cards are hidden, but only {dealable} unseen ones could have been dealt"
        raise ImpossiblePosition("hidden", detail)
    return hidden
