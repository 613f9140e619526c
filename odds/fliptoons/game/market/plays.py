"""Turns as answers give them, and the list of all that are legal."""

from dataclasses import dataclass, field

from odds.cards import Cards
from odds.fliptoons.game.candidates import MOST_TURNS
from odds.fliptoons.game.market.position import MarketPosition
from odds.fliptoons.rules.grid import Held, Spot
from odds.fliptoons.rules.market import Market, Move, Rules, TurnState, cards_of
from odds.fliptoons.rules.turns import Line, in_words, legal_turns, too_many_turns, turns_to_a_deal
from odds.method import Method


@dataclass(frozen=True, slots=True)
class Resume:
    """The rest of a turn that has stopped for new cards, which go to the positions `to_deal`."""

    fame: int
    actions_left: int
    pending: tuple[str, ...]
    to_deal: tuple[int, ...]
    grid: tuple[tuple[Spot, tuple[Held, ...]], ...] | None
    face_up: Cards | None

    @staticmethod
    def of(state: TurnState) -> "Resume":
        gaps = tuple(at for at, card in enumerate(state.market) if not card)
        spots = dict.fromkeys(card.spot for card in state.grid if card.spot)
        grid = tuple((at, tuple(Held(c.id) for c in state.grid if c.spot == at)) for at in spots)
        return Resume(
            fame=state.fame,
            actions_left=state.actions,
            pending=tuple(card.id for card in state.due),
            to_deal=state.redrawn or gaps,
            grid=grid or None,
            face_up=None if grid else cards_of(card.id for card in state.grid),
        )


def seated(moves: tuple[Move, ...], me: int, seats: int) -> tuple[Move, ...]:
    """With the seats numbered as at the table, where mine is `me`."""
    return tuple(
        move if move.seat is None else move._replace(seat=(me + move.seat) % seats)
        for move in moves
    )


@dataclass(frozen=True, slots=True)
class Play:
    """A turn's steps, and the cards that they leave. A turn that `passes` uses no action.

    If a game was asked about, `moves` has the turn as its record spells it.
    """

    summary: str
    actions: tuple[Move, ...]
    passes: bool
    spent: int
    deck: Cards
    dismissed: Cards
    market: Market
    resume: Resume | None
    moves: tuple[str, ...] | None = field(default=None, kw_only=True)

    @staticmethod
    def parts(
        line: Line, me: int = 0, seats: int | None = None
    ) -> tuple[str, tuple[Move, ...], bool, int, Cards, Cards, Market, Resume | None]:
        """With `seats`, they are numbered as at the table, where mine is `me`."""
        end = line.end
        moves = seated(line.moves, me, seats) if seats else line.moves
        market = tuple(None if at in end.redrawn else card for at, card in enumerate(end.market))
        summary = in_words(moves, me) + ("; then see what is dealt" if line.goes_on else "")
        return (
            *(summary, moves, not (line.actions_used or line.goes_on), line.spent),
            *(cards_of(end.deck), cards_of(end.dismissed), market),
            Resume.of(end) if line.goes_on else None,
        )


@dataclass(frozen=True, slots=True)
class LegalTurns:
    turns: tuple[Play, ...]
    method: Method
    position: MarketPosition


def list_turns(position: MarketPosition) -> LegalTurns:
    """Every legal result once, the simplest first; and then the turns that stop for new cards."""
    context, start = position.context, position.stage()
    count = 1 if context.alone else context.player_count
    rivals = tuple(range(1, count)) if count else (None,)
    rules = Rules(position.prices, position.smallest_deck, rivals)
    toons = context.replace(market=cards_of(position.market)).toon_cards(position.deck)
    lines = legal_turns(start, rules) + turns_to_a_deal(start, rules, toons.size)
    if len(lines) > 2 * MOST_TURNS:
        raise too_many_turns()
    return LegalTurns(tuple(Play(*Play.parts(line)) for line in lines), Method("exact"), position)
