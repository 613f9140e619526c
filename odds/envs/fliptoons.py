"""The encoding of FlipToons."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import Any

import numpy as np

from odds import play
from odds.cards import Cards
from odds.envs.encoding import Bounds, Cost, Encoding, Observation
from odds.errors import OddsError, within
from odds.fliptoons import Game
from odds.fliptoons.arena.lineup import Entrant, read_player
from odds.fliptoons.grading.turns import Comparison, turn_at
from odds.fliptoons.records.record import referee_of
from odds.fliptoons.records.refusals import check_a_turn_is_awaited
from odds.fliptoons.rules.cards import CARDS, MOST_PLAYERS
from odds.fliptoons.rules.effects import Trade
from odds.fliptoons.rules.grid import SLOTS, Spot
from odds.fliptoons.rules.market import ACTIONS, cards_of
from odds.fliptoons.rules.referee.choices import DECLINE, DONE, PASS, Option, space_number
from odds.fliptoons.rules.referee.referee import MOST_ROUNDS, Referee

_FAME, _FLAG = (0, 99), (0, 1)
_ABOVE = SLOTS + 1  # One space stands for all the extra rows.


class FlipToonsEncoding(Encoding):
    settings = ("season", "difficulty")
    most_players = MOST_PLAYERS
    default_bot = "greedy"
    always_accepted = 1

    def __init__(self, players: int, settings: Mapping[str, Any]) -> None:
        super().__init__(players, settings)
        self._places = {name: place for place, name in enumerate(self.observation_names)}
        self._numbers = {name: number for number, name in enumerate(self.action_names)}
        self._space = self.observation_space()

    def new_game(self, players: int, settings: Mapping[str, Any]) -> Game:
        game = Game(players, **settings)
        self._set_up = set_up = referee_of(game).set_up
        supply = sum(map(set_up.deck_of, range(players)), set_up.toons)
        self._supply = cards_of(supply.elements())
        return game

    def observed(self) -> Bounds:
        supply, bounds = self._supply, dict[str, tuple[float, float]]()

        def pile(name: str, cards: Cards = supply) -> Bounds:
            return {f"{name}.{card}": (0, copies) for card, copies in cards.items()}

        for player in (f"players.{seat}" for seat in range(self.players)):
            bounds[f"{player}.fame"] = _FAME
            flags = "first_player", "done", "critics_choice"
            bounds |= {f"{player}.{flag}": _FLAG for flag in flags}
            bounds |= {**pile(f"{player}.deck"), **pile(f"{player}.dismissed")}
        for space in range(1, _ABOVE + 1):
            bounds |= pile(f"grid.{space}")
        for position in range(len(self._set_up.prices)):
            bounds |= {f"market.{position}.{card}": _FLAG for card in supply}
        return {
            **bounds,
            **pile("toon_deck", self._set_up.toons),
            **{f"effect.{card}": _FLAG for card in supply if CARDS[card].trade},
            "to_spend": _FAME,
            "actions_left": (0, ACTIONS + self._copies_with(Trade.HIRE_EXTRA_ACTION)),
            "toons_left": (0, self._set_up.toons.size),
            "round": (1, MOST_ROUNDS + 1),
            "last_round": _FLAG,
        }

    def _copies_with(self, trade: Trade) -> int:
        return sum(copies for card, copies in self._supply.items() if CARDS[card].trade is trade)

    def actions(self) -> list[str]:
        positions, seats = range(len(self._set_up.prices)), range(self.players)
        names = [PASS, *(f"hire {position}" for position in positions)]
        for card, copies in self._supply.items():
            names += (_dismissal(card, copy) for copy in range(copies))
        if self._copies_with(Trade.HIRE_REDRAW_MARKET):
            sizes = (size + 1 for size in positions)
            names += (_redraw(some) for size in sizes for some in combinations(positions, size))
        if self._copies_with(Trade.CHANGE_DECKS):
            names += ("give toon_deck", *(f"give @{seat}" for seat in seats))
        if self._copies_with(Trade.HIRE_FROM_DISMISSED):
            names += (f"take {card} @{seat}" for seat in seats for card in self._supply)
        return names

    def observation(self, game: play.Game, seat: int) -> Observation:
        row = np.zeros(len(self._places), np.float32)
        for name, count in _counts(self._referee_of(game), seat):
            row[self._places[name]] += count
        return row.clip(self._space.low, self._space.high)

    def _referee_of(self, game: play.Game) -> Referee:
        referee = referee_of(game)
        if referee.set_up._replace(difficulty=self._set_up.difficulty) != self._set_up:
            detail = "has another season or other starters than this encoding, or unrecorded rivals"
            raise OddsError("turn", detail)
        return referee

    def moves(self, game: play.Game) -> dict[int, str]:
        referee = self._referee_of(game)
        with within("turn"):
            check_a_turn_is_awaited(referee)
        return {self._numbers[_name(each, referee)]: each.move for each in referee.options()}

    def forced(self, game: play.Game) -> str | None:
        return DONE if game.legal() == [DONE] else None

    def points(self, game: play.Game, seat: int) -> int:
        return sum(fames[seat] or 0 for fames in game.rounds)

    def cost(self, game: play.Game, move: str) -> Cost:
        """In chance to win, if the rest of the turn is played at best."""
        return Cost(Comparison(turn_at(referee_of(game), [move])).cost, "estimate")

    def text(self, game: play.Game) -> str:
        referee = referee_of(game)
        market = zip(referee.dealer.market, self._set_up.prices, strict=True)
        lines = [f"Round {referee.round}  " + ", ".join(f"{c or '-'} {p}" for c, p in market)]
        for number, seat in enumerate(referee.seats):
            lines.append(f"Seat {number}  fame {seat.fame or 0:2}  {' '.join(seat.cards.deck)}")
        if game.awaits is None:
            lines.append(f"Seat {game.winner} has won" if game.winners else "The game is lost")
        elif game.awaits != "card":
            lines.append(f"Seat {game.seat} chooses: {', '.join(game.legal())}")
        return "\n".join(lines)

    def read_player(self, player: object) -> Entrant:
        return read_player(player, "")


def _counts(referee: Referee, me: int) -> Iterator[tuple[str, int]]:
    """What a seat sees, by name. The counts of a name that comes twice add up."""
    seats, dealer, own = len(referee.seats), referee.dealer, referee.seats[me].cards
    for number, seat in enumerate(referee.seats):
        player = f"players.{(number - me) % seats}"
        yield f"{player}.fame", seat.fame or 0
        yield f"{player}.first_player", number == referee.first
        yield f"{player}.done", seat.cards.closed
        yield f"{player}.critics_choice", number == referee.critics_choice
        yield from ((f"{player}.deck.{card}", 1) for card in seat.cards.deck)
        yield from ((f"{player}.dismissed.{card}", 1) for card in seat.cards.dismissed)
    for card in own.grid:
        if card.spot:
            yield f"grid.{min(space_number(card.spot), _ABOVE)}.{card.id}", 1
    yield from ((f"market.{at}.{card}", 1) for at, card in enumerate(dealer.market) if card)
    yield from ((f"toon_deck.{card}", copies) for card, copies in dealer.toons.items())
    if referee.due and referee.due.seat == me and referee.due.card:
        yield f"effect.{referee.due.card}", 1
    yield "to_spend", own.fame
    yield "actions_left", own.actions
    yield "toons_left", dealer.left
    yield "round", referee.round
    yield "last_round", referee.is_last_round


def _name(option: Option, referee: Referee) -> str:
    """The name of an option's action."""
    assert referee.due
    me = referee.due.seat
    if option.action in (DONE, DECLINE):
        return PASS
    if option.action == "hire":
        return f"hire {option.position}"
    if option.action == "dismiss":
        grid = referee.seats[me].cards.grid
        spots = sorted({card.spot for card in grid if card.id == option.card and card.spot})
        copy = spots.index(Spot(option.row or 0, option.column or 0)) if spots else 0
        return _dismissal(str(option.card), copy)
    if option.action == "redraw":
        market, cards = referee.dealer.market, Counter(option.cards)
        places = enumerate(market)
        return _redraw(at for at, card in places if card and market[:at].count(card) < cards[card])
    if option.seat is None:
        return option.move
    return f"{option.move.partition('@')[0]}@{(option.seat - me) % len(referee.seats)}"


def _dismissal(card: str, copy: int) -> str:
    return f"dismiss {card} #{copy + 1}" if copy else f"dismiss {card}"


def _redraw(positions: Iterable[int]) -> str:
    return "redraw " + "+".join(map(str, positions))
