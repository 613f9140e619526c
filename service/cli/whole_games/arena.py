"""`flip-odds arena`: play strategies against each other."""

import re
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from odds.errors import within
from odds.executors import can_be_sent
from odds.table.arena.lineup import Entrant, read_player
from odds.table.arena.matches import Match, Record
from odds.table.cards import TARGET
from odds.table.edition import Edition
from odds.table.records.replay import replay_with
from odds.tournament import GAMES_A_TASK, Mistake, Results
from service.cli.asking import rules_option
from service.cli.text import echo
from service.cli.tournaments import (
    Request,
    as_json,
    describe_results,
    executor,
    executor_options,
    game_options,
)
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


def _describe_record(edition: Edition, record: Record) -> str:
    seats = "\n".join(f"Seat {seat}: {name}" for seat, name in enumerate(record.seats))
    return f"{seats}\n\n{describe_replay(replay_with(edition, record.record))}"


def _describe_table(mistake: Mistake) -> str:
    """The chooser's total and hand, and those of the seat that the choice bears on most."""
    table, aimed = mistake.table, re.match(r"@(\d+)", mistake.best)
    rivals = table.seats_from(mistake.seat)[1:]
    leader = max(rivals, key=lambda n: table.players[n].total + table.points(n))
    other = int(aimed[1]) if aimed and int(aimed[1]) in rivals else leader
    me, rival = (
        f"{each.total} + [{' '.join(each.hand.elements())}]"
        for each in (table.players[mistake.seat], table.players[other])
    )
    card = f", playing {table.action_card}" if table.action_card else ""
    return f"Seat {mistake.seat}: {me}{card}. Seat {other}: {rival}, {table.players[other].status}"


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
    @game_options
    @click.option("--json", "wants_json", is_flag=True, help="Print JSON.")
    def arena(
        players: tuple[str, ...],
        games: int,
        workers: int | None,
        dask: str | None,
        grade: bool,
        replay: str | None,
        save: Path | None,
        wants_json: bool,
        **settings: Any,
    ) -> None:
        asked = Request(grade, replay, save)
        with asked.keepers() as keepers, running_a_bot(is_remote=dask is not None):
            lineup = []
            for index, text in enumerate(players):
                with within(f"players.{index}"):
                    lineup.append(_entrant(edition, text))
            match = Match(edition, lineup, **settings)
            outcome: Record | Results
            if asked.game is not None:
                outcome = match.replay(asked.game)
            else:
                with executor(dask, workers, _wants_processes(lineup, games, workers)) as pool:
                    if replay is None:
                        outcome = match.play(games, pool, True, keepers, grade=grade)
                    else:
                        outcome = match.worst_game(0, games, pool, True)
            if isinstance(outcome, Record):
                for keep in keepers:
                    keep(outcome)
        if isinstance(outcome, Results):
            report = describe_results(outcome, _describe_table)
        else:
            report = _describe_record(edition, outcome)
            if asked.game is None:
                report += f"\nThat is game {outcome.game}, {lineup[0].name}'s worst of {games:,}."
        echo(as_json(outcome) if wants_json else report)

    arena.params.append(rules_option())
    return arena
