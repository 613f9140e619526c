"""What the arenas' commands share: their options, where the games run, and what they print."""

import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import click

from odds.answer import Answer
from odds.cards import Cards
from odds.errors import OddsError, quoted
from odds.play.records import HasRecord
from odds.table.house_rules import HouseRules
from odds.tournament import Mistake, PlayedGame, Results, Score
from service.cli.saving import saving
from service.cli.text import columns, method_lines, number, percent

_MISTAKES_SHOWN = 3  # For each player.
_NOT_RECORDS = (".py", ".js", ".csv", ".gz", ".zip")  # A bot's own file, or a format we lack.
_COMPACT = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def executor_options(command: Callable[..., Any]) -> Callable[..., Any]:
    workers = click.option(
        "--workers", type=click.IntRange(1, 256), help="Processes. By default, every core is used."
    )
    dask = click.option(
        "--dask", metavar="ADDRESS", help="Play on this Dask scheduler, or on 'local'."
    )
    return workers(dask(command))


@contextmanager
def executor(dask: str | None, workers: int | None, processes: bool) -> Iterator[Executor | None]:
    """None, without `dask` or `processes`, leaves the choice to the library."""
    if dask is None:
        if not processes:
            yield None
            return
        with ProcessPoolExecutor(workers) as pool:
            yield pool
        return
    try:
        from distributed import Client
    except ImportError:
        raise OddsError("--dask", 'needs Dask: pip install "flip-odds[dask]"') from None
    local = {"n_workers": workers, "threads_per_worker": 1, "dashboard_address": None}
    try:
        client = Client(**local) if dask == "local" else Client(dask)
    except (OSError, ValueError) as error:
        raise OddsError("--dask", f"cannot reach {quoted(dask)}: {error}") from None
    with client:
        yield client.get_executor(pure=False)


def game_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """The options that make a `Request`."""
    grade = click.option(
        "--grade", is_flag=True, help="Take the luck out of the win rates, and find the mistakes."
    )
    replay = click.option(
        "--replay",
        metavar="GAME",
        help="Print one game card by card: its number from 0, or worst, the first player's.",
    )
    save = click.option(
        "--save",
        type=click.Path(path_type=Path, readable=False),
        help="Write every game's record to a .jsonl file; or with --replay, that game's.",
    )
    return grade(replay(save(command)))


@dataclass(frozen=True)
class Request:
    """What is asked of a run, besides its win rates."""

    grade: bool
    replay: str | None
    save: Path | None

    def __post_init__(self) -> None:
        if self.grade and self.replay is not None:
            detail = "is for a whole run; for one game, --save it and run game-review"
            raise OddsError("--grade", detail)
        if self.save and self.replay is None and self.save.suffix.lower() == ".json":
            detail = "needs --replay GAME, to say which game; to save them all, end it in .jsonl"
            raise OddsError("--save", detail)
        if self.save and self.save.suffix.lower() in _NOT_RECORDS:
            detail = f"writes JSON, not {self.save.suffix}; end it in .jsonl, or .json for one game"
            raise OddsError("--save", detail)

    @property
    def game(self) -> int | None:
        """The number of the game to replay. None for the worst, as for none."""
        text = self.replay
        if text is None or text.strip().casefold() == "worst":
            return None
        if not text.strip().removeprefix("-").isdecimal() or len(text) > 20:
            raise OddsError("--replay", f"must be a game's number, or worst, not {quoted(text)}")
        return int(text)

    @contextmanager
    def keepers(self) -> Iterator[Sequence[Callable[[HasRecord], object]]]:
        """What to give each game that is to be saved. The file changes only if all goes well."""
        if self.save is None:
            yield ()
            return
        with saving(self.save, "--save") as write:
            yield [lambda game: write(_COMPACT.encode(game.record) + "\n")]


def as_json(outcome: Answer | PlayedGame) -> str:
    data = asdict(outcome, dict_factory=_with_rules_as_echoed)  # type: ignore[arg-type]
    return json.dumps(data, default=Cards.elements)


def _with_rules_as_echoed(parts: list[tuple[str, Any]]) -> dict[str, Any]:
    data = dict(parts)
    if rules := HouseRules(**data.pop("rules", {})).as_data():
        data["rules"] = rules
    return data


def describe_results(results: Results, describe_table: Callable[[Mistake], str]) -> str:
    """`describe_table` says in a few words where a mistake was made."""
    rows = [
        (each.name, f"{round(each.wins, 2):,}", percent(each.win_rate)) for each in results.players
    ]
    blocks = [columns([("Player", "Wins", "Win rate (95% interval)"), *rows])]
    blocks += describe_grades(results.players, describe_table)
    if len(results.seats) > 1:
        seats = [
            (each.seat, f"{round(each.wins, 2):,}", percent(each.win_rate))
            for each in results.seats
        ]
        blocks.append(columns([("Seat", "Wins", "Win rate (seat 0 goes first)"), *seats]))
    length = f"Rounds a game: {number(results.rounds, 2)}"
    return "\n\n".join([*blocks, f"{length}\n{method_lines(results.method)}"])


def describe_grades(
    players: Sequence[Score], describe_table: Callable[[Mistake], str]
) -> list[str]:
    if not players[0].given_away:
        return []
    kinds = [each.name for each in fields(players[0].given_away)]
    adjusted = [(each.name, percent(each.adjusted_win_rate or 0)) for each in players]
    lost = [(p.name, *(percent(getattr(p.given_away, kind)) for kind in kinds)) for p in players]
    titles = (kind.replace("_", " ").capitalize() for kind in kinds[1:])
    return [
        columns([("Player", "Adjusted win rate, with luck taken out"), *adjusted]),
        columns([("Player", "Given away a game", *titles), *lost]),
        *_mistakes(players, describe_table),
    ]


def _mistakes(players: Sequence[Score], describe_table: Callable[[Mistake], str]) -> list[str]:
    rows = [
        (player.name, m.game, m.number, m.move, m.best, f"{m.cost:.1%}", describe_table(m))
        for player in players
        for m in (player.mistakes or ())[:_MISTAKES_SHOWN]
    ]
    titles = ("Costliest mistakes", "Game", "Move", "Chose", "Best", "Cost", "Table")
    return [columns([titles, *rows])] if rows else []
