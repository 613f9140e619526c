"""What a user's bot is shown."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from odds.cards import Cards
from odds.fliptoons.position import Position
from odds.fliptoons.records.record import Recorder
from odds.fliptoons.rules.context import Context
from odds.fliptoons.rules.market import Market, cards_of
from odds.fliptoons.rules.referee.choices import Option
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.state import STEPS
from odds.play.game import Awaited


class Seen(NamedTuple):
    """A player, as all see it. `fame` is this round's score."""

    deck: tuple[str, ...]
    dismissed: tuple[str, ...]
    fame: int | None


@dataclass(frozen=True, slots=True)
class Turn:
    """One step of a Market turn. A bot answers one of `legal`, or one of `options`.

    docs/fliptoons-bots.md says what each field means.
    """

    awaits: Awaited
    card: str | None
    legal: tuple[str, ...]
    options: tuple[Option, ...]
    fame: int
    actions_left: int
    deck: tuple[str, ...]
    face_up: tuple[str, ...]
    dismissed: tuple[str, ...]
    market: Market
    prices: tuple[int, ...]
    toon_deck: tuple[str, ...]
    toons_left: int
    me: int
    players: tuple[Seen, ...]
    round: int
    first_player: int
    last_round: bool
    critics_choice: int | None
    record: Mapping[str, Any] = field(repr=False, hash=False)
    _referee: Referee = field(repr=False, compare=False)

    def hand_position(self) -> Position:
        """The deck's next flip, which is what `analyze` takes."""
        return flip_position(self._referee)

    def as_line(self) -> dict[str, object]:
        """As a program is sent it."""
        line = {each.name: getattr(self, each.name) for each in fields(self) if each.repr}
        parts = ("options", "players")
        return line | {name: [each._asdict() for each in line[name]] for name in parts}


def turn_in(game: Recorder) -> Turn:
    """Where a step of a turn is awaited."""
    referee = game.referee
    assert referee.due
    step, me, card = referee.due
    cards, dealer = referee.seats[me].cards, referee.dealer
    return Turn(
        awaits=STEPS[step],
        card=card,
        legal=tuple(referee.legal()),
        options=tuple(referee.options()),
        fame=cards.fame,
        actions_left=cards.actions,
        deck=cards.deck,
        face_up=tuple(referee.seats[me].face_up or ()),
        dismissed=cards.dismissed,
        market=dealer.market,
        prices=referee.set_up.prices,
        toon_deck=tuple(dealer.toons.elements()),
        toons_left=dealer.left,
        me=me,
        players=tuple(Seen(s.cards.deck, s.cards.dismissed, s.fame) for s in referee.seats),
        round=referee.round,
        first_player=referee.first,
        last_round=referee.is_last_round,
        critics_choice=referee.critics_choice,
        record=game.record,
        _referee=referee.copy(),
    )


def flip_position(referee: Referee) -> Position:
    """The awaited seat's flip: the one under way, or else its next, beside the market as it is."""
    due, dealer, set_up = referee.due, referee.dealer, referee.set_up
    number = due.seat if due and set_up.follows(due.seat) else 0
    seat, is_flipping = referee.seats[number], referee.phase == "flip"
    deck, dismissed = cards_of(seat.cards.deck), cards_of(seat.cards.dismissed)
    toons = dealer.toons - referee.in_view if dealer.left else Cards()
    orders: dict[str, Any] = {}
    if is_flipping and seat.flip and seat.flip.cards:
        gained, lost = Counter(seat.flip.flip.gained), Counter(seat.flip.flip.dismissed)
        deck, dismissed, toons = deck + lost - gained, dismissed - lost, toons + gained
        for source, card in zip(seat.flip.sources, seat.flip.cards, strict=True):
            orders[source] = (*orders.get(source, ()), card)
    grids = [cards_of(grid) for grid in referee.grids_beside(number)]
    is_final = referee.is_final_flip if is_flipping else referee.is_last_round
    context = Context(
        market=cards_of(dealer.market),
        opponents=grids if is_flipping and any(grids) else None,
        dismissed=dismissed,
        toon_deck=toons,
        seasons=set_up.seasons,
        solo=set_up.is_solo,
        critics_choice=is_final and referee.critics_choice == number,
        player_count=set_up.players,
    )
    return Position(deck, context=context, **orders)
