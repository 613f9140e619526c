"""The last turn before the Final Flip, counted over all refills, shuffles and tie-breaks."""

from fractions import Fraction

from odds.fliptoons.game.final_flip import is_too_long
from odds.fliptoons.game.next_markets import next_markets
from odds.fliptoons.rules.cards import CARDS, LOOKS_ELSEWHERE, MOST_WHO_DISCARD_ENDS, any_trader
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.dealing import DISCARDS_A_ROUND
from odds.fliptoons.rules.effects import Trade
from odds.fliptoons.rules.market import DEAL_MID_TURN, ON_DISMISSAL, Pile, TurnState, cards_of
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View
from odds.fliptoons.solver.fame_counts import MOVES_A_COUNT
from odds.fliptoons.solver.run import Budget
from odds.fliptoons.solver.tie_breaks import Finalist, TieBreaks

_OVERRUN = 3  # Counting stops once it has used this many times its share so far.


def needs_more_cards(view: View, lines: list[Line]) -> bool:
    """Whether toon cards other than the refill's could matter, which `exact_wins` leaves out."""
    decks = [rival.deck for rival in view.rivals] + [line.end.deck for line in lines]
    cards = {card for deck in decks for card in deck}
    return any_trader(cards) or _hangs_on_a_deal(lines, not cards.isdisjoint(LOOKS_ELSEWHERE))


def exact_wins(view: View, ends: list[TurnState], moves: int) -> list[tuple[Fraction, ...]] | None:
    """Every seat's chance after each turn, or None if that cannot be counted in `moves`."""
    budget, found = Budget(moves), []
    tie_breaks: dict[Pile, TieBreaks] = {}
    for done, end in enumerate(ends, 1):
        players = _finalists(view, end)
        wins = [Fraction()] * len(players)
        for market, chance in _final_markets(view, end, players):
            table = tie_breaks.setdefault(
                market, TieBreaks(Context(market=cards_of(market)), budget)
            )
            budget.moves -= MOVES_A_COUNT
            if not (chances := table.exact(players, view.critics_choice)) or table.endless:
                return None
            wins = [sum_ + chance * each for sum_, each in zip(wins, chances, strict=True)]
        is_hopeless = moves - budget.moves > moves * (1 / _OVERRUN + _OVERRUN * done / len(ends))
        if is_hopeless or any(map(is_too_long, wins)):
            return None
        found.append(tuple(wins))
    return found


def _hangs_on_a_deal(lines: list[Line], market_counts: bool) -> bool:
    """A horse, a crow or a pig can change the last market; a crow that goes late hires from it."""
    for move in (move for line in lines for move in line.moves):
        if move.card in (DEAL_MID_TURN & ON_DISMISSAL) and move.by and move.action == "dismiss":
            return True
        if market_counts and (
            move.card in DEAL_MID_TURN or CARDS[move.card].trade is Trade.CHANGE_DECKS
        ):
            return True
    return False


def _finalists(view: View, end: TurnState) -> list[Finalist]:
    players = [Finalist(cards_of(end.deck), cards_of(end.dismissed))]
    for seat, rival in enumerate(view.rivals, 1):
        pig = [end.given.card] if end.given and end.given.seat == seat else []
        pile = (card for owner, card in end.rival_piles if owner == seat)
        players.append(Finalist(cards_of((*rival.deck, *pig)), cards_of(pile)))
    return players


def _final_markets(
    view: View, end: TurnState, players: list[Finalist]
) -> tuple[tuple[Pile, Fraction], ...]:
    refill = min(end.market.count(None), view.toons_left)
    ends = min(DISCARDS_A_ROUND, view.toons_left - refill)
    draws = refill, ends if len(players) <= MOST_WHO_DISCARD_ENDS else None
    cards = [card for player in players for card in player.deck]
    return next_markets(filter(None, end.market), view.toons, cards, draws)
