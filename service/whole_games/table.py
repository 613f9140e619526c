"""The fields of a whole table that both editions have."""

from odds.table.cards import MOST_PLAYERS, TARGET
from odds.table.player import HIGHEST_TOTAL
from odds.table.table import HIGHEST_TARGET
from service.questions.fields import Custom, DependentWhole, Switch, Whole, number_from_text
from service.questions.shapes import either, integer

TARGET_FIELD = Whole("The total that ends the game.", low=1, high=HIGHEST_TARGET, default=TARGET)
RESHUFFLED = Switch(
    "This round has had its one reshuffle, so the discards cannot come back in it.", default=False
)

_LAST_SEAT = MOST_PLAYERS - 1


def total_field(description: str, low: int) -> Whole:
    """A missing total is left missing, so that a score in its place is noticed."""
    return Whole(description, low=low, high=HIGHEST_TOTAL, default=0, fills_default=False)


class _Me(Custom):
    may_hold_cards = False

    def from_text(self, text: str, name: str) -> object:
        return number_from_text(text, name)


class TurnFields:
    me = _Me(
        "Your seat, counted from 0; or `all`, for every active seat's advice.",
        either(integer(0, _LAST_SEAT), {"type": "string", "enum": ["all"]}),
        default=0,
        fills_default=False,  # With a record, it is the awaited seat.
    )
    turn = DependentWhole(
        "The seat to move. By default yours; with `all`, the first active one after the dealer.",
        low=0,
        high=_LAST_SEAT,
        optional=True,
    )
    dealer = DependentWhole(
        "The dealer's seat, by default the last.", low=0, high=_LAST_SEAT, optional=True
    )
