"""What the game model takes for granted, in the words that its answers use."""

from odds.flip7.game.board import TARGET, Board
from odds.flip7.game.layout import LANES
from odds.flip7.game.outlook import FEWEST_CARDS

_PLAY = (
    "Everyone plays to win. Near the end, the mover and their chief rival react to each other's "
    "cards; otherwise players react only to the hands now on the table.",
    "Each player draws from this pile as if alone, and a later Flip 7 ends only its own hand.",
    "A Freeze or Flip Three yet to be drawn goes to the active rival with the highest total.",
    "After a player's next card, hands with the same score share their average odds, and a hand "
    f"gains at most {LANES - 2} points.",
)
_LATER_ROUNDS = (
    "Later rounds follow a table of two-player chances from a full deck, whoever deals, with leads "
    "discounted to fit self-play."
)
_FIELD = "Against several rivals, the two-player odds against a player are added up."
_TIE = "A tie for the lead counts as an even chance."
_LONG_RACE = f"That table is for a target of {TARGET}, and is stretched to fit this one."
_SHORT_PILE = "The pile is nearly out, so later cards come from a blend of it and the discards."
_STAND_IN = "An active seat with only a score holds common numbers that add up to it."


def of_model(board: Board) -> tuple[str, ...]:
    """The assumptions that bear on this table."""
    movers = board.movers()
    bearing = {
        **dict.fromkeys(_PLAY, bool(movers)),
        _LATER_ROUNDS: True,
        _LONG_RACE: board.target > TARGET,
        _FIELD: len(board.seats) > 2,
        _TIE: bool(movers),
        _SHORT_PILE: bool(movers) and 0 < sum(board.pile) < FEWEST_CARDS and any(board.discards),
        _STAND_IN: not all(board.seats[seat].recorded for seat in movers),
    }
    return tuple(assumption for assumption, bears in bearing.items() if bears)


def of_tie(chance: float) -> str:
    """The one assumption of a showdown that can end level."""
    likelihood = f"Its chance is at most {chance:.3g}." if chance else "Best play avoids one."
    return (
        "This round is solved exactly. Only a tie for the lead is modelled, as one more round from "
        f"a full deck in which equal totals have equal chances. {likelihood}"
    )
