"""A whole table, as scoring apps and bot runners hold it, checked and in canonical form."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple, Self

from odds.cards import Cards, CardsLike
from odds.errors import ImpossiblePosition, OddsError, quoted, within
from odds.reading.inputs import read_list, read_object, set_fields, switch, whole_number
from odds.stopping.position import no_cards_left
from odds.table.cards import MOST_PLAYERS, TARGET, read_deck_count
from odds.table.house_rules import HouseRules, Rulebook, RulesLike
from odds.table.player import Player
from odds.table.referee.codes import NONE

HIGHEST_TARGET = 1000
_OLD_DISCARDS = (
    "discards: they stay out of this round; under rules.shuffle each_round, leave out those of "
    "earlier rounds"
)
_DEALT_BEHIND_A_TIE = (
    "holds cards though it is behind a tie, so nobody sits this round out; if it does under "
    "rules.ties tied_play_on, leave out its cards"
)


class WaitingCard(NamedTuple):
    """A card that is still to be played, or played out. `field` is where the table says so."""

    card: str
    field: str
    drawer: int
    target: int = NONE
    draws: int = 0


class BustOdds(NamedTuple):
    next_card: Fraction | None = None
    in_three: Fraction | None = None


@dataclass(frozen=True, slots=True, init=False)
class Table(ABC):
    """The players in seat order, and where the other cards are.

    A player is a `Player` or its fields. `me` is a seat, or `"all"`. By default it is my turn and
    the last seat deals. `table` holds face-up cards in nobody's hand. `action_card` is one that I
    must play; it removes nothing from the draw pile, so list it in `table` too. `reshuffled` says
    that this round has had its one reshuffle. `rules` are the table's house rules.
    """

    players: tuple[Player, ...]
    me: int | Literal["all"]
    turn: int
    dealer: int
    action_card: str | None
    table: Cards
    discards: Cards
    draw_pile: Cards
    deck_count: int
    target: int
    reshuffled: bool
    rules: HouseRules

    player_type: ClassVar[type[Player]]
    rulebook: ClassVar[Rulebook]

    def __init__(
        self,
        players: Iterable[Player | Mapping[str, object]],
        *,
        me: int | str = 0,
        turn: int | None = None,
        dealer: int | None = None,
        action_card: str | None = None,
        table: CardsLike = (),
        discards: CardsLike = (),
        draw_pile: CardsLike | None = None,
        deck_count: int = 1,
        target: int = TARGET,
        reshuffled: bool = False,
        brutal: bool = False,
        rules: RulesLike = None,
    ) -> None:
        reader = self.player_type.reader
        set_fields(self, deck_count=read_deck_count(deck_count))
        set_fields(self, rules=self.rulebook.read(rules, self.deck_count))
        set_fields(self, players=_read_players(players, self.player_type))
        self._set_seats(me, turn, dealer)
        card = None if action_card is None else reader.card(action_card, "action_card")
        self._set_places(table, discards, draw_pile)
        set_fields(self, action_card=card, reshuffled=switch(reshuffled, "reshuffled"))
        set_fields(self, target=whole_number(target, "target", 1, HIGHEST_TARGET))
        self._set_brutal(switch(brutal, "brutal"))
        self._check()
        self._check_rules()
        if card and self.has_flip7:
            raise ImpossiblePosition("action_card", "a Flip 7 has ended the round")

    def _set_seats(self, me: object, turn: object, dealer: object) -> None:
        """By default it is my turn; or with `all`, the first active seat's."""
        last = len(self.players) - 1
        set_fields(self, dealer=last if dealer is None else whole_number(dealer, "dealer", 0, last))
        set_fields(self, me=read_me(me, len(self.players)))
        if turn is None:
            order = self.seats_from(self.dealer + 1)
            active = (seat for seat in order if self.players[seat].status == "active")
            turn = next(active, order[0]) if self.me == "all" else self.me
        set_fields(self, turn=whole_number(turn, "turn", 0, last))

    def _set_places(self, table: object, discards: object, draw_pile: object) -> None:
        """The draw pile is by default all that is listed nowhere else."""
        read = self.player_type.reader.read
        places = {"table": read(table, "table"), "discards": read(discards, "discards")}
        if draw_pile is not None:
            places["draw_pile"] = read(draw_pile, "draw_pile")
        hands = {f"players.{seat}.hand": player.hand for seat, player in enumerate(self.players)}
        self.rulebook.check_places(self.deck_count, self.rules, hands | places)
        unlisted = self.deck - sum((hands | places).values(), Cards())
        set_fields(self, **{"draw_pile": unlisted} | places)

    def _check_rules(self) -> None:
        for seat, player in enumerate(self.players):
            if player.score is not None:
                with within(f"players.{seat}"):
                    player.check_score(self.rules.bonus)
        is_dealt_alike = len(deck := self.deck) == 1 < deck.size == len(self.players)
        if is_dealt_alike and self.rules.ties != "shared":
            detail = "leaves each seat one and the same card, so no tie is ever broken"
            raise ImpossiblePosition("rules.missing", detail)

    def with_playoff_seated(self) -> Self:
        """A table as a user gives it, with those who sit out a playoff marked as `left`."""
        players = list(self.players)
        behind = behind_a_playoff(players, self.target, self.rules)
        if not behind or self._dealt_behind_a_tie():
            return self
        for seat in behind:
            players[seat] = self.player_type(
                players[seat].total, id=players[seat].id, status="left"
            )
        turn = next(seat for seat in self.seats_from(self.turn) if players[seat].status != "left")
        return replace(self, players=tuple(players), turn=turn)

    def _dealt_behind_a_tie(self) -> list[int]:
        """Seats that would sit out, but play. A total corrected in mid-round can cause that."""
        behind = behind_a_playoff(self.players, self.target, self.rules)
        return [
            seat
            for seat in behind
            if (each := self.players[seat]).hand or each.score or each.forced_draws
        ]

    def points(self, seat: int) -> int:
        """What the seat would bank now."""
        return self.players[seat].points(self.brutal, self.rules.bonus)

    @property
    def brutal(self) -> bool:
        return False

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is legal, but seldom meant."""
        warnings = no_cards_left(self, self.deck, *(player.hand for player in self.players))
        is_dealt = self.table or any(player.hand or player.score for player in self.players)
        if self.rules.shuffle == "each_round" and self.discards and not is_dealt:
            warnings += (_OLD_DISCARDS,)
        for seat in self._dealt_behind_a_tie():
            warnings += (f"players.{seat}: {_DEALT_BEHIND_A_TIE}",)
        return warnings

    @property
    def my_seat(self) -> int:
        """The seat that the main answer is for: with `me="all"`, the one whose turn it is."""
        return self.turn if self.me == "all" else self.me

    @property
    def has_flip7(self) -> bool:
        return any(player.status == "flip7" for player in self.players)

    @property
    def next_cards(self) -> Cards:
        """The cards from which the next one comes: the discards, if the pile is empty."""
        return self.draw_pile or (Cards() if self.reshuffled else self.discards)

    def seats_from(self, first: int) -> list[int]:
        """Every seat, going round the table."""
        return [(first + step) % len(self.players) for step in range(len(self.players))]

    @property
    def deck(self) -> Cards:
        """Every card in the game."""
        return self.rulebook.deck(self.deck_count, self.rules)

    @abstractmethod
    def _set_brutal(self, brutal: bool) -> None: ...

    @abstractmethod
    def _check(self) -> None:
        """Refuse what the edition's rules cannot lead to."""

    @abstractmethod
    def waiting_cards(self) -> Iterator[WaitingCard]:
        """The next to be played is first."""

    @abstractmethod
    def as_turn_of(self, seat: int) -> Self | None:
        """The table if this seat were to move, with no card to play. None if it gets no advice."""

    @abstractmethod
    def bust_odds(self, seat: int) -> BustOdds: ...

    def check_waiting_cards(self) -> None:
        """Refuse more than the deck has. A record's start is spared this: it is stored data."""
        used = Counter[str]()
        for card, field, *_ in sorted(self.waiting_cards(), key=lambda w: w.field != "action_card"):
            used[card] += 1
            if used[card] > self.deck[card]:
                decks = "one deck has" if self.deck_count == 1 else "two decks have"
                decks = "rules.missing leaves" if card in self.rules.missing else decks
                taken = f"this table takes {used[card]} copies of {card} or more"
                raise ImpossiblePosition(field, f"{taken}, and {decks} {self.deck[card]}")

    def drawing_seat(self) -> int | None:
        """The seat whose forced draws are under way, if no waiting card accounts for them."""
        return None

    def may_aim_at(self, seat: int) -> bool:
        """False where the table shows that my card cannot go to a seat that could take one."""
        return True

    def guesses(self) -> tuple[str, ...]:
        """What must be assumed in playing this table on."""
        return ()


def _read_players(players: object, kind: type[Player]) -> tuple[Player, ...]:
    seated: list[Player] = []
    listed = read_list(players, "players", "players", least=1, most=MOST_PLAYERS)
    for index, player in enumerate(listed):
        with within(f"players.{index}"):
            if isinstance(player, Mapping):
                player = kind(**read_object(player, field_names(kind), required=0))
            if not isinstance(player, kind):
                detail = f"must be this edition's Player, or its fields, not {quoted(player)}"
                raise OddsError("", detail)
            if player.id is not None and any(other.id == player.id for other in seated):
                raise OddsError("id", f"{quoted(player.id)} is also an earlier seat's id")
            if player.status == "flip7" and any(other.status == "flip7" for other in seated):
                raise ImpossiblePosition("status", "the first Flip 7 ends the round")
        seated.append(player)
    if all(player.status == "left" for player in seated):
        raise ImpossiblePosition("players", "somebody must be left in the game")
    return tuple(seated)


def behind_a_playoff(players: Sequence[Player], target: int, rules: HouseRules) -> list[int]:
    """Under `tied_play_on`, the seats that trail a tie at the target and have not left."""
    totals = {seat: each.total for seat, each in enumerate(players) if each.status != "left"}
    best = max(totals.values())
    behind = [seat for seat, total in totals.items() if total < best]
    is_playoff = rules.ties == "tied_play_on" and best >= target and len(totals) - len(behind) > 1
    return behind if is_playoff else []


def field_names(kind: type[Player] | type[Table]) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def read_me(me: object, players: int) -> int | Literal["all"]:
    """Read a seat, or `all`."""
    if not isinstance(me, str):
        return whole_number(me, "me", 0, players - 1)
    if me.strip().casefold() != "all":
        raise OddsError("me", f'must be a seat number from 0, or "all", not {quoted(me)}')
    return "all"
