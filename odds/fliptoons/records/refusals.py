"""Says why a move is illegal: what was awaited, and what would be legal."""

from odds.errors import IllegalMove, OddsError
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.market import dismiss_cost
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.state import STEPS, UNKNOWN_FAME

_MOST_LISTED = 30
_AWAITED = {
    "market": "a card must be dealt to the market",
    "set_up": "a discard of the set-up must be named, or the rest left with skip",
    "flip": "seat {seat} must flip a card",
    "dismiss_top": "seat {seat}'s snake takes the deck's top card",
    "dismiss_bottom": "seat {seat}'s mongoose takes the deck's bottom card",
    "gain": "seat {seat} must draw a toon card",
    "turn": "it is seat {seat}'s turn",
    "effect": "seat {seat} must choose for its {card}",
    "fame": "seat {seat}'s fame must be given",
    "others": "the others buy",
    "award": "the record must say who scored most",
    "least": "the record must say who alone scored least",
}


def outlook(referee: Referee) -> str:
    """What is awaited, with the legal moves."""
    if referee.due is None:
        winner = referee.winner
        return "the game is " + ("lost" if winner is None else f"over, and seat {winner} has won")
    *others, last = referee.legal()
    if len(others) >= _MOST_LISTED:
        others, last = others[:_MOST_LISTED], "another"
    legal = f"{', '.join(others)} or {last}" if others else last
    return f"{_AWAITED[referee.due.step].format(**referee.due._asdict())} ({legal})"


def check_a_turn_is_awaited(referee: Referee) -> None:
    """Refuse to advise, or to ask a bot, unless a seat with known fame has a move to choose."""
    due = referee.due
    if due is None or due.step not in ("turn", "effect"):
        raise IllegalMove("", f"nobody has a choice: {outlook(referee)}")
    if referee.seats[due.seat].may_spend_any:
        raise OddsError("", f"seat {due.seat}'s fame is not known, so nor is what it can buy")


def refusal(referee: Referee, move: str) -> IllegalMove:
    if referee.due is None:
        return IllegalMove("", f"{outlook(referee)}; only a correction can follow")
    cause = _cause(referee, move)
    return IllegalMove("", f"{cause or f'{move} is not legal here'}; {outlook(referee)}")


def _cause(referee: Referee, move: str) -> str | None:
    assert referee.due
    step, seat, _ = referee.due
    if move in CARDS and STEPS[step] == "card":
        if (season := CARDS[move].season) not in referee.set_up.seasons:
            return f"the {move} is of season {season}, which the record's season leaves out"
        is_own = step in ("flip", "dismiss_top", "dismiss_bottom")
        return f"no {move} is left in " + (f"seat {seat}'s deck" if is_own else "the toon deck")
    if move == UNKNOWN_FAME and referee.is_final_flip:
        return "a Final Flip's fame must be known"
    verb, _, rest = move.partition(" ")
    card = rest.partition(":")[0]
    if any(each.startswith(f"{move}{sign}") for each in referee.legal() for sign in ": "):
        return f"{move} could mean more than one move"
    if step != "turn" or verb not in ("hire", "dismiss"):
        return None
    if not referee.seats[seat].cards.actions:
        return f"seat {seat} has no action left"
    return (_why_not_hire if verb == "hire" else _why_not_dismiss)(referee, seat, card)


def _why_not_hire(referee: Referee, seat: int, card: str) -> str | None:
    if card not in (market := referee.dealer.market):
        return f"no {card} is on sale"
    price, fame = referee.set_up.prices[market.index(card)], referee.seats[seat].cards.fame
    return f"the {card} costs {price}, and seat {seat} has {fame}" if price > fame else None


def _why_not_dismiss(referee: Referee, seat: int, card: str) -> str | None:
    player = referee.seats[seat]
    grid, fame, at_best = player.cards.grid, player.cards.fame, player.outcome is None
    costs = [dismiss_cost(each, grid, at_best=at_best) for each in grid if each.id == card]
    if not costs:
        return f"no {card} is face up in seat {seat}'s grid"
    if None in costs:
        return f"the {card} cannot be dismissed"
    if (cost := min(each or 0 for each in costs)) > fame:
        return f"to dismiss the {card} costs {cost}, and seat {seat} has {fame}"
    size = len(player.cards.deck)
    is_small = size <= referee.view(seat).rules.smallest_deck
    return f"a deck of {size} is too small for a dismissal" if is_small else None
