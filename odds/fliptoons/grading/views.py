"""What the evaluator is shown of a game, where a record leaves things unknown."""

from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.set_up import OTHERS
from odds.fliptoons.rules.view import Rival, View

ON_UNKNOWN_GRIDS = (
    "Where a flip is given as its fame, the turn is set against turns that dismiss only cards "
    "which it dismissed. If the fame is not known either, they spend no more than it spent. Such "
    "a turn may have cost more than is shown. Effects that hang on that grid count as luck."
)
ON_UNRECORDED = (
    "The rivals' cards are not recorded, so each rival is taken to hold a deck like the recorded "
    "player's at that moment. That player's costs are those against such equals. The chances say "
    "little of who was ahead, and the rivals' play counts as luck."
)


def view_of(referee: Referee, seat: int) -> View:
    view = referee.view(seat)
    if not referee.set_up.unrecorded:
        return view
    own, waits = referee.seats[0].cards, not referee.seats[OTHERS].cards.closed
    return view._replace(
        state=view.state._replace(deck=own.deck, dismissed=own.dismissed),
        rivals=tuple(Rival(own.deck, own.dismissed, rival.fame, waits) for rival in view.rivals),
    )


def view_before_flip(referee: Referee) -> tuple[View, list[int]]:
    """With the seats that it shows, which in a tie-break are not all."""
    seats = [number for number, seat in enumerate(referee.seats) if not seat.sits_out]
    view, holder = view_of(referee, seats[0]), referee.critics_choice
    has_award = referee.is_final_flip and holder is not None and holder in seats
    return view._replace(
        rivals=tuple(view.rivals[seat - seats[0] - 1] for seat in seats[1:]),
        is_last_round=referee.is_final_flip,
        critics_choice=seats.index(holder or 0) if has_award else None,
    ), seats
