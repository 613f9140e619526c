"""What the arenas' commands share: where the games run, and the table of results."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

import click

from odds.errors import OddsError, quoted
from odds.tournament import Results
from service.cli.text import columns, method_lines, number, percent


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


def describe_results(results: Results) -> str:
    rows = [(each.name, f"{each.wins:,}", percent(each.win_rate)) for each in results.players]
    table = columns([("Player", "Wins", "Win rate (95% interval)"), *rows])
    return f"{table}\n\nRounds a game: {number(results.rounds, 2)}\n{method_lines(results.method)}"
