"""The game record: stored data, whose format docs/fliptoons-records.md states."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any

from odds.checkpoints import checkpoint
from odds.errors import OddsError, TooLarge, quoted, within
from odds.fliptoons.records.corrections import correct, read_fields
from odds.fliptoons.records.moves import MOST_CORRECTIONS, MOST_MOVES, list_moves, read_move
from odds.fliptoons.records.refusals import outlook, refusal
from odds.fliptoons.records.start import start_from
from odds.fliptoons.records.table import as_start, table_of
from odds.fliptoons.rules.cards import CARDS, MOST_AT_A_SMALL_TABLE, MOST_PLAYERS, SEASONS
from odds.fliptoons.rules.dealing import DIFFICULTIES
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.set_up import SetUp
from odds.play.claims import check_round_count, check_scores, read_claims
from odds.play.records import Id, check_version, in_move, read_ids, record_of
from odds.reading.inputs import choice_in, one_of, read_list, read_object, switch, whole_number

VERSION, GAME, BOTH = 1, "fliptoons", "both"
_SETTINGS = ("season", "difficulty", "first_player", "starters", "unrecorded", "start")
_FIELDS = ("players", "moves", "game", "version", *_SETTINGS, "rounds")
_SEASONS = {"1": (1,), "2": (2,), BOTH: (1, 2), "mixed": (1, 2)}


@dataclass(slots=True)
class Recorder:
    """A referee, and the record of its game. `head` is all of the record but its moves."""

    referee: Referee
    ids: tuple[Id, ...]
    head: dict[str, Any]
    moves: list[object] = field(default_factory=list)
    corrections: int = 0

    @classmethod
    def at_the_start(
        cls, referee: Referee, ids: tuple[Id, ...], *, has_start: bool = False
    ) -> "Recorder":
        """The clean form leaves out settings at their defaults, but for season and difficulty."""
        set_up = referee.set_up
        usual = SetUp.usual(set_up.seasons, set_up.players)
        head = {
            "version": VERSION,
            "game": GAME,
            "players": list(ids) if any(id is not None for id in ids) else len(ids),
            "season": BOTH if len(set_up.seasons) > 1 else set_up.seasons[0],
            "difficulty": set_up.is_solo and set_up.difficulty,
            "first_player": not has_start and referee.first,
            "starters": set_up.starters != usual.starters and list(set_up.starters),
            "unrecorded": set_up.unrecorded,
            "start": has_start and as_start(table_of(referee, ids)),
        }
        referee.go_on()
        return cls(referee, ids, {name: value for name, value in head.items() if value})

    @property
    def record(self) -> dict[str, Any]:
        moves = deepcopy(self.moves) if self.corrections else self.moves.copy()
        return {**deepcopy(self.head), "moves": moves}

    def copy(self) -> "Recorder":
        return replace(self, referee=self.referee.copy(), moves=self.moves.copy())

    def apply(self, move: object) -> None:
        """Make a move or a correction. If it is refused, nothing changes."""
        if len(self.moves) == MOST_MOVES:
            raise TooLarge("", f"a game has at most {MOST_MOVES:,} moves")
        if isinstance(move, Mapping):
            if self.corrections == MOST_CORRECTIONS:
                raise TooLarge("", f"a record has at most {MOST_CORRECTIONS} corrections")
            referee = self.referee.copy()
            self.moves.append(correct(referee, move))
            self.referee, self.corrections = referee, self.corrections + 1
        elif made := self.referee.apply(text := read_move(move, self.ids)):
            self.moves.append(made)
        else:
            raise refusal(self.referee, text)


def follow_record(record: object) -> Recorder:
    """The game after a record's last move."""
    if isinstance(record := record_of(record), Mapping):
        check_version(record.get("version"), VERSION)
        if record.get("game") is not None and not choice_in(record["game"], [GAME]):
            raise OddsError("game", f"is {quoted(record['game'])}, but this is {GAME}")
    given = read_object(record, _FIELDS, required=1)
    given = {name: value for name, value in given.items() if value is not None}
    ids = tuple(read_ids(given["players"], MOST_PLAYERS))
    referee = Referee.before_the_deal(_read_set_up(given, len(ids)))
    referee.first = read_fields(given, referee.set_up).get("first_player", 0)
    if "start" in given:
        with within("start"):
            start_from(referee, given["start"])
        if "season" not in given:
            _check_the_default_season(referee)
    moves = list_moves(given.get("moves", ()))
    claimed = read_claims(given.get("rounds"), MOST_PLAYERS)
    game, fault = Recorder.at_the_start(referee, ids, has_start="start" in given), None
    try:
        for move in moves:
            checkpoint()
            game.apply(move)
    except OddsError as error:
        fault = error
    referee = game.referee
    check_scores(claimed or (), referee.rounds, lambda number, seat: None)
    if fault:
        where = {"round": referee.round, "seat": referee.due.seat} if referee.due else {}
        raise in_move(len(game.moves), fault).knowing(**where, legal=tuple(referee.legal()))
    if claimed is not None:
        check_round_count(claimed, referee.rounds, partial(outlook, referee))
    return game


def referee_of(given: object) -> Referee:
    """That of a record, or a copy of that of a `Game` or a `Turn`, which is quicker."""
    referee = getattr(given, "_referee", None)
    return referee.copy() if isinstance(referee, Referee) else follow_record(given).referee


def read_seasons(season: object, players: int, field: str = "season") -> tuple[int, ...]:
    """1, 2 or "both", or a list of seasons. By default it is 1, or both at a large table."""
    is_large = players > MOST_AT_A_SMALL_TABLE
    if season is None:
        return _SEASONS[BOTH if is_large else "1"]
    if isinstance(season, list | tuple):
        listed = read_list(season, field, "seasons", least=1, most=SEASONS)
        seasons = tuple(sorted({whole_number(each, field, 1, SEASONS) for each in listed}))
    elif isinstance(season, str):
        seasons = _SEASONS[one_of(season, field, tuple(_SEASONS))]
    else:
        seasons = (whole_number(season, field, 1, SEASONS),)
    if is_large and len(seasons) == 1:
        raise OddsError(field, f"more than {MOST_AT_A_SMALL_TABLE} players need both")
    return seasons


def _check_the_default_season(referee: Referee) -> None:
    """A start with another season's cards would else be dealt on from the wrong toon deck."""
    piles = (seat.cards.deck + seat.cards.dismissed for seat in referee.seats)
    for card in chain(filter(None, referee.dealer.market), referee.dealer.seen, *piles):
        if (season := CARDS[card].season) not in referee.set_up.seasons:
            raise OddsError("season", f"is required, as the start's {card} is of season {season}")


def _read_set_up(given: Mapping[str, Any], players: int) -> SetUp:
    seasons = read_seasons(given.get("season"), players)
    difficulty = one_of(given.get("difficulty", "normal"), "difficulty", DIFFICULTIES)
    unrecorded = switch(given.get("unrecorded", False), "unrecorded")
    if difficulty != "normal" and players > 1:
        raise OddsError("difficulty", "is for one player")
    if unrecorded and players == 1:
        raise OddsError("unrecorded", "needs 2 players or more: seat 0, and a seat for the others")
    set_up = SetUp.usual(seasons, players, difficulty)
    listed = given.get("starters", set_up.starters)
    listed = read_list(listed, "starters", "seasons", least=players, most=players)
    starters = tuple(whole_number(each, "starters", seasons[0], seasons[-1]) for each in listed)
    return set_up._replace(starters=starters, unrecorded=unrecorded)
