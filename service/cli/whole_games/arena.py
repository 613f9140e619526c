"""`flip-odds arena`: play strategies against each other."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from odds.errors import OddsError, quoted, within
from odds.table.arena.lineup import Entrant, read_player
from odds.table.arena.matches import Match, Record
from odds.table.cards import TARGET
from odds.table.edition import Edition
from odds.table.records.replay import replay_with
from odds.tournament import GAMES_A_TASK, Results, can_be_sent
from service.cli.text import echo
from service.cli.tournaments import describe_results, executor, executor_options
from service.cli.user_code import running_a_bot
from service.cli.verify import is_request, player_in
from service.cli.whole_games.story import describe_replay


def _help(edition: Edition, title: str) -> str:
    names = fill(", ".join(edition.named), 52).replace("\n", "\n" + " " * 25)
    return f"""Play whole games of {title}, with the seats rotated, and report win rates.

\b
Each of PLAYERS is one of:
  a name                 {names}
  a name and a limit     sum_at:23, cautious:0.3
  rules or a bitmap      strategy.json, or the JSON itself
  a Python function      my_bot.py:choose
  any program            "program:node bot.js" (it answers JSON lines)
"""


def _entrant(edition: Edition, text: str) -> Entrant:
    player = player_in(text, field="")
    entrant = read_player(edition, player["strategy"] if is_request(player) else player)
    return entrant if player == text or text.startswith("program:") else Entrant(text, entrant.bot)


def _wants_processes(lineup: list[Entrant], games: int, workers: int | None) -> bool:
    """Unlike the library, the command knows that a function is fresh from its file."""
    is_slow = games > GAMES_A_TASK and any(each.bot.ask for each in lineup)
    return (is_slow or workers is not None) and can_be_sent(lineup)


def _read_game(text: str) -> int | None:
    """None for the worst."""
    if text.strip().casefold() == "worst":
        return None
    if not text.strip().lstrip("-").isdecimal() or len(text) > 20:
        raise OddsError("--replay", f"must be a game's number, or worst, not {quoted(text)}")
    return int(text)


def _describe_record(edition: Edition, record: Record) -> str:
    seats = "\n".join(f"Seat {seat}: {name}" for seat, name in enumerate(record.seats))
    return f"{seats}\n\n{describe_replay(replay_with(edition, record.record))}"


def _save(record: Record, path: Path) -> None:
    try:
        path.write_text(json.dumps(record.record) + "\n", encoding="utf-8")
    except OSError as error:
        raise OddsError("--save", f"cannot write {quoted(str(path))}: {error.strerror}") from None


def arena_command(edition: Edition, title: str, example: str) -> click.Command:
    """The `arena` command of either edition."""

    @click.command(help=_help(edition, title), epilog=f"\b\n{example}")
    @click.argument("players", nargs=-1, required=True)
    @click.option("--games", default=1000, show_default=True, help="How many games to play.")
    @click.option(
        "--seed", default=0, show_default=True, help="The same seed gives the same games."
    )
    @click.option("--deck-count", type=int, help="1 or 2. By default 2 only past 18 players.")
    @click.option("--target", default=TARGET, show_default=True, help="The total that ends a game.")
    @executor_options
    @click.option(
        "--replay",
        metavar="GAME",
        help="Print one game card by card: its number from 0, or worst, the first player's.",
    )
    @click.option(
        "--save", type=click.Path(path_type=Path), help="Write that game's record to a file."
    )
    @click.option("--json", "as_json", is_flag=True, help="Print JSON.")
    def arena(
        players: tuple[str, ...],
        games: int,
        workers: int | None,
        dask: str | None,
        replay: str | None,
        save: Path | None,
        as_json: bool,
        **rules: Any,
    ) -> None:
        if save and replay is None:
            raise OddsError("--save", "needs --replay GAME, to say which game")
        with running_a_bot(is_remote=dask is not None):
            lineup = []
            for index, text in enumerate(players):
                with within(f"players.{index}"):
                    lineup.append(_entrant(edition, text))
            match = Match(edition, lineup, **rules)
            game = None if replay is None else _read_game(replay)
            outcome: Record | Results
            if game is not None:
                outcome = match.replay(game)
            else:
                with executor(dask, workers, _wants_processes(lineup, games, workers)) as pool:
                    play = match.play if replay is None else partial(match.worst_game, 0)
                    outcome = play(games, pool, True)
        if isinstance(outcome, Results):
            report = describe_results(outcome)
        else:
            report = _describe_record(edition, outcome)
            if game is None:
                report += f"\nThat is game {outcome.game}, {lineup[0].name}'s worst of {games:,}."
            if save:
                _save(outcome, save)
        echo(json.dumps(asdict(outcome)) if as_json else report)

    return arena
