"""`flip-odds arena`: play Flip 7 strategies against each other."""

import json
import re
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from itertools import groupby
from typing import Any

import click

from odds.errors import OddsError, quoted, within
from odds.flip7 import arena as library
from odds.flip7.arena.lineup import BUILT_IN, Entrant, read_player
from odds.flip7.rules.cards import TARGET
from odds.flip7.rules.referee import Event
from odds.play.tournament import can_be_sent
from odds.stopping import Program
from service.cli.text import columns, method_lines, number, percent
from service.cli.verify import imported_bot, read_bytes, running_a_bot
from service.formats.json_text import read_json

_HELP = f"""Play whole games of Flip 7, with the seats rotated, and report win rates.

\b
Each of PLAYERS is one of:
  a name                 {", ".join(list(BUILT_IN)[:4])},
                         {", ".join(list(BUILT_IN)[4:])}
  a name and a limit     stay_at:23, aggressive:0.3
  rules or a bitmap      strategy.json, or the JSON itself
  a Python function      my_bot.py:choose
  any program            "program:node bot.js" (it answers JSON lines)
"""


def _entrant(text: str) -> Entrant:
    if text.startswith("program:"):
        return read_player(Program(text.removeprefix("program:")))
    player: object
    if text.lstrip().startswith("{"):
        player = read_json(text, "")
    elif text.lower().endswith(".json"):
        player = read_json(read_bytes(text, ""), "")
    elif re.fullmatch(r".+:[^\W\d][\w.]*", text) and text.partition(":")[0] not in BUILT_IN:
        player = imported_bot(text.removeprefix("python:"))
    else:
        return read_player(text)
    if isinstance(player, dict) and "strategy" in player:  # A whole request for `verify`.
        player = player["strategy"]
    return Entrant(text, read_player(player).agent)


@contextmanager
def _executor(dask: str | None, workers: int | None) -> Iterator[Executor | None]:
    if dask is None:
        if workers is None:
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


def _describe_results(results: library.Results) -> str:
    rows = [(each.name, f"{each.wins:,}", percent(each.win_rate)) for each in results.players]
    table = columns([("Player", "Wins", "Win rate (95% interval)"), *rows])
    return f"{table}\n\nRounds a game: {number(results.rounds, 2)}\n{method_lines(results.method)}"


def _describe_event(event: Event) -> str:
    words = [event.kind.replace("_", " "), event.card, event.points]
    words += [] if event.target is None else ["at seat", event.target]
    return f"  seat {event.seat} " + " ".join(str(word) for word in words if word is not None)


def _describe_record(record: library.Record) -> str:
    lines = [f"Seat {seat}: {name}" for seat, name in enumerate(record.seats)]
    for round_number, events in groupby(record.events, key=lambda event: event.round):
        lines += [f"Round {round_number}", *map(_describe_event, events)]
    totals = ", ".join(map(str, record.totals))
    return "\n".join([*lines, f"Totals: {totals}. Seat {record.winner} wins."])


@click.command(help=_HELP, epilog="\b\nflip-odds arena advisor one_step stay_at:23 --games 2000")
@click.argument("players", nargs=-1, required=True)
@click.option("--games", default=1000, show_default=True, help="How many games to play.")
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same games.")
@click.option("--deck-count", type=int, help="1 or 2. By default 2 only past 18 players.")
@click.option("--target", default=TARGET, show_default=True, help="The total that ends a game.")
@click.option("--workers", type=click.IntRange(1, 256), help="Processes. By default one a core.")
@click.option("--dask", metavar="ADDRESS", help="Play on this Dask scheduler, or on 'local'.")
@click.option("--replay", type=int, metavar="GAME", help="Print one game, from 0, card by card.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def arena(
    players: tuple[str, ...],
    games: int,
    workers: int | None,
    dask: str | None,
    replay: int | None,
    as_json: bool,
    **match: Any,
) -> None:
    with running_a_bot():
        lineup = []
        for index, text in enumerate(players):
            with within(f"players.{index}"):
                lineup.append(_entrant(text))
        if replay is not None:
            record = library.replay(lineup, game=replay, **match)
            data, report = asdict(record), _describe_record(record)
        else:
            with _executor(dask, workers if dask or can_be_sent(lineup) else None) as pool:
                results = library.play(lineup, games=games, executor=pool, progress=True, **match)
            data, report = asdict(results), _describe_results(results)
    click.echo(json.dumps(data) if as_json else report)
