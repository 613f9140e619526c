"""Each player's chance to win the Final Flip."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from odds.answer import Answer
from odds.cards import Cards, CardsLike, check_copies
from odds.errors import OddsError, within
from odds.fliptoons.rules.cards import MOST_PLAYERS, SUPPLY
from odds.fliptoons.rules.context import Context, read_context, read_deck
from odds.fliptoons.solver.fame_counts import SEED, too_many_flips
from odds.fliptoons.solver.tie_breaks import Finalist, TieBreaks, cards_held, simplifications_for
from odds.method import Estimate, Method, Value
from odds.reading.inputs import read_list, set_fields, switch, whole_number

FEWEST_PLAYERS = 2
FLIPS_SAMPLED = 200_000  # Shared among the players.
_LONGEST_FRACTION_BITS = 13_000  # Python refuses to write, or read, much longer numbers.


@dataclass(frozen=True, slots=True)
class Player:
    """One seat: the deck, and the dismissed pile and button if a card reads them."""

    deck: CardsLike
    dismissed: CardsLike | None = None
    button_face_down: bool | None = None


@dataclass(frozen=True, slots=True, init=False)
class Table:
    """2 to 8 players, and the seat that holds Critic's Choice. `context` gives what they share."""

    players: tuple[Player, ...]
    critics_choice: int | None
    context: Context

    def __init__(
        self,
        players: Sequence[Player],
        *,
        critics_choice: int | None = None,
        context: Context | None = None,
    ) -> None:
        context = read_context(context)
        _check_shared(context)
        players = read_list(players, "players", "players", least=FEWEST_PLAYERS, most=MOST_PLAYERS)
        if critics_choice is not None:
            critics_choice = whole_number(critics_choice, "critics_choice", 0, len(players) - 1)
        read = tuple(_read_player(player, seat, context) for seat, player in enumerate(players))
        set_fields(self, players=read, critics_choice=critics_choice, context=context)
        piles = {}
        for seat, player in enumerate(self.finalists()):
            piles[f"players.{seat}.deck"] = player.deck
            piles[f"players.{seat}.dismissed"] = player.dismissed
        check_copies(SUPPLY, piles | context.piles())

    def finalists(self) -> list[Finalist]:
        return [
            Finalist(_cards(player.deck), _cards(player.dismissed), bool(player.button_face_down))
            for player in self.players
        ]


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's chance to win."""

    seat: int
    win: Value


@dataclass(frozen=True, slots=True)
class FinalFlip(Answer):
    players: tuple[Seat, ...]
    method: Method
    position: Table

    main_table = "players"


def final_flip(table: Table | Sequence[Player], *, exact: bool = False) -> FinalFlip:
    """Each seat's chance to win, with ties flipped again until one player leads.

    >>> answer = final_flip(Table([Player("starter"), Player("starter")]))
    >>> answer.players[0].win
    Fraction(1, 2)
    """
    table = table if isinstance(table, Table) else Table(table)
    players, tie_breaks = table.finalists(), TieBreaks(table.context)
    simplified = simplifications_for(players)
    notes = [*simplified, *_context_assumptions(table)]
    exact = switch(exact, "exact")
    chances = tie_breaks.exact(players, table.critics_choice)
    wins: Sequence[Value]
    trials = None
    if chances is None:
        if exact:
            raise too_many_flips()
        trials = FLIPS_SAMPLED // len(players)
        counts = tie_breaks.sampled(players, table.critics_choice, trials)
        wins = [
            _estimate(n, *tied, trials) for n, tied in zip(counts, tie_breaks.shared, strict=True)
        ]
        notes.append("Counting every shuffle would take too long, so this answer is sampled.")
    elif any(map(is_too_long, chances)):
        wins = [float(chance) for chance in chances]
        notes.append("The fractions run to thousands of digits, so only their values are given.")
    else:
        wins = chances
    if tie_breaks.endless:
        notes.append("Players whose tie is never broken share the win equally.")
    method = Method("model" if simplified else "exact", tuple(notes))
    if trials:
        method = Method("estimate", tuple(notes), SEED, trials)
    return FinalFlip(tuple(map(Seat, range(len(players)), wins)), method, table)


def _context_assumptions(table: Table) -> list[str]:
    notes = []
    finalists = table.finalists()
    held = cards_held(finalists)
    for seat, (player, own) in enumerate(zip(table.players, finalists, strict=True)):
        context = table.context.replace(
            opponents=table.context.opponents,
            seen=table.context.seen + held - own.deck - own.dismissed,
            dismissed=player.dismissed,
            button_face_down=player.button_face_down,
        )
        notes += [f"Seat {seat}: {note}" for note in context.assumptions(own.deck)]
    return notes


def _check_shared(context: Context) -> None:
    for key in ("dismissed", "button_face_down"):
        if getattr(context, key):
            raise OddsError(f"context.{key}", "belongs to one player; give it in `players`")
    if context.solo:
        raise OddsError("context.solo", "a solo game has no Final Flip")
    refuse_seats_in(context)


def refuse_seats_in(context: Context) -> None:
    """Where every player is listed, the context may not speak of them too."""
    if context.critics_choice:
        raise OddsError("context.critics_choice", "give the holder's seat as `critics_choice`")
    if any(context.opponents):
        raise OddsError("context.opponents", "the opponents are the other `players`")


def _read_player(player: Player, seat: int, context: Context) -> Player:
    with within(f"players.{seat}"):
        if not isinstance(player, Player):
            raise OddsError("", "must be a fliptoons.Player")
        own = Context(dismissed=player.dismissed, button_face_down=player.button_face_down)
        deck = read_deck(player.deck, Context(seasons=context.seasons))
    dismissed = None if player.dismissed is None else own.dismissed
    return Player(deck, dismissed, player.button_face_down)


def _cards(cards: object) -> Cards:
    return cards if isinstance(cards, Cards) else Cards()


def _estimate(wins: float, share: float, undecided: int, trials: int) -> Estimate:
    """The interval allows for losing, or for winning, every game that was left tied."""
    decided = round(wins - share)
    worst, best = (Estimate.of_chance(count, trials) for count in (decided, decided + undecided))
    return Estimate(wins / trials, worst.low, best.high)


def is_too_long(chance: Fraction) -> bool:
    return chance.denominator.bit_length() > _LONGEST_FRACTION_BITS
