"""`flip-odds fliptoons arena` and `simulate`: whole games between bots, or alone."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from odds.errors import within
from odds.executors import can_be_sent
from odds.fliptoons import replay as replay_record
from odds.fliptoons.arena.bots import PLAYERS
from odds.fliptoons.arena.lineup import Entrant, read_player
from odds.fliptoons.arena.match import Match
from odds.fliptoons.arena.simulator import simulation_of
from odds.tournament import Mistake, PlayedGame, Results
from service.cli.fliptoons.replay import DIFFICULTY, SEASONS, describe_replay
from service.cli.text import echo, method_lines, percent
from service.cli.tournaments import (
    Request,
    as_json,
    describe_grades,
    describe_results,
    executor,
    executor_options,
    game_options,
)
from service.cli.user_code import running_a_bot
from service.cli.verify import player_in

_A_PLAYER = f"""\b
A player is one of:
  a name              {", ".join(PLAYERS)}
  a Python function   buyer.py:choose
  any program         "program:node buyer.js" (it answers JSON lines)
"""


def _options(command: Callable[..., Any]) -> Callable[..., Any]:
    options = (
        click.option("--season", "seasons", type=SEASONS, help="1, or both past 4 players."),
        click.option("--difficulty", type=DIFFICULTY, default="normal", help="For one player."),
        click.option("--games", default=100, show_default=True, help="How many games to play."),
        click.option("--seed", default=0, show_default=True, help="The first game's."),
        executor_options,
        game_options,
        click.option("--json", "wants_json", is_flag=True, help="Print JSON."),
    )
    for option in reversed(options):
        command = option(command)
    return command


def _entrant(text: str, field: str) -> Entrant:
    with within(field):
        entrant = read_player(player_in(text, field=""), "")
    return entrant._replace(name=text) if callable(entrant.player) else entrant


def _where(mistake: Mistake) -> str:
    return f"round {mistake.round}, {mistake.table.players[mistake.seat].to_spend} to spend"


def _run(
    players: dict[str, str],
    report: Callable[[Match, Results], str],
    *,
    games: int,
    workers: int | None,
    dask: str | None,
    grade: bool,
    replay: str | None,
    save: Path | None,
    wants_json: bool,
    **rules: Any,
) -> None:
    """`players` has each one's text, under the name of its field."""
    asked = Request(grade, replay, save)
    with asked.keepers() as keepers, running_a_bot(is_remote=dask is not None):
        match = Match([_entrant(text, field) for field, text in players.items()], **rules)
        outcome: PlayedGame | Results
        if asked.game is not None:
            outcome = match.replay(asked.game)
        else:
            with executor(dask, workers, workers is not None and can_be_sent(match)) as pool:
                if replay is None:
                    outcome = match.play(games, pool, True, keepers, grade=grade)
                else:
                    outcome = match.worst_game(games, pool, True)
        for keep in keepers if isinstance(outcome, PlayedGame) else ():
            keep(outcome)  # type: ignore[arg-type]
    if isinstance(outcome, Results):
        echo(report(match, outcome))
    elif wants_json:
        echo(as_json(outcome))
    else:
        worst = f"\nThat is game {outcome.game}, {match.lineup[0].name}'s worst of {games:,}."
        echo(describe_replay(replay_record(outcome.record)) + worst * (asked.game is None))


@click.command(
    short_help="Play whole games between bots.",
    help=f"Play 1 to 8 PLAYERS by the full rules, with the seats rotated.\n\n{_A_PLAYER}",
    epilog="\b\nflip-odds fliptoons arena buyer.py:choose greedy --save games.jsonl",
)
@click.argument("players", nargs=-1, required=True)
@_options
def arena(players: tuple[str, ...], **given: Any) -> None:
    write = as_json if given["wants_json"] else partial(describe_results, describe_table=_where)
    fields = {f"players.{place}": text for place, text in enumerate(players)}
    _run(fields, lambda _, results: write(results), **given)


@click.command(
    short_help="Measure a solo player's win rate.",
    help=f"Play seeded solo games, and print the win rate with its 95% interval.\n\n{_A_PLAYER}",
    epilog="\b\nflip-odds fliptoons simulate --player buyer.py:choose --replay worst",
)
@click.option("--player", default="advisor", show_default=True, help="Who plays.")
@_options
def simulate(player: str, **given: Any) -> None:
    def report(match: Match, results: Results) -> str:
        result = simulation_of(match, results)
        won = f"{result.player} won {result.wins:,} of {result.games:,} games"
        grades = describe_grades(results.players, _where)
        blocks = f"{won}: {percent(result.win_rate)}", *grades, method_lines(result.method)
        text = ("\n\n" if grades else "\n").join(blocks)
        return as_json(result) if given["wants_json"] else text

    _run({"player": player}, report, **given)
