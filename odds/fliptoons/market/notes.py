"""What market and solo advice take for granted about a turn."""

from collections.abc import Iterator

from odds.fliptoons.cards import CARDS
from odds.fliptoons.effects import Trade
from odds.fliptoons.market.moves import NEED_SPOTS
from odds.fliptoons.market.position import MarketPosition
from odds.fliptoons.market.turns import Line


def turn_assumptions(position: MarketPosition, lines: list[Line]) -> Iterator[str]:
    """`lines` are all the legal turns."""
    moves = [move for line in lines for move in line.moves]
    gained = {move.card for move in moves if move.action in ("hire", "take")}
    trades = {CARDS[card].trade for card in (*gained, *position.pending)}
    ranks = [CARDS[card].rank for card in position.market if card]
    if ranks != sorted(ranks):
        yield "The market is not in rank order, as a dealt one is. Prices follow the order given."
    if position.grid is None and position.face_up is None:
        yield "Neither grid nor face_up was given, so the dismiss action is left out."
    unplaced = [shown.id for shown in position.shown if shown.id in NEED_SPOTS and not shown.spot]
    if position.stage().victims:
        unplaced.remove("alligator")
    if names := ", ".join(dict.fromkeys(unplaced)):
        yield (
            f"Without grid, nothing is known of where cards lie. So for {names}, "
            "no discount or dismissal that depends on a place is counted."
        )
    if Trade.HIRE_REDRAW_MARKET in trades:
        yield (
            "A horse's redraw is valued at nothing: turns that hire one keep the market as it is, "
            "so they may be worth more. If you redraw, ask again with the new market."
        )
    if Trade.DISMISSAL_FREE_HIRE in {CARDS[m.card].trade for m in moves if m.action == "dismiss"}:
        yield (
            "No turn hires from a market that is yet to be refilled, as after a crow's free hire "
            "or the last action. Ask again once you see it."
        )
    alone = position.context.solo or position.context.player_count == 1
    if Trade.HIRE_FROM_DISMISSED in trades and not (alone or position.other_dismissed):
        yield "No other_dismissed was given: a raccoon takes only from the piles in the request."
