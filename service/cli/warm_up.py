"""`flip-odds warm-up`."""

import os
import time
from concurrent.futures import ProcessPoolExecutor, as_completed
from pkgutil import resolve_name

import click

from service.registry import WARM_UPS, WARM_UPS_OF_THE_LIBRARY

_MOST_PROCESSES = 4  # A compiler takes several hundred megabytes.


@click.command()
def warm_up() -> None:
    """Compile every game's kernels, in parallel, so that no later start or question waits."""
    with ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES)) as pool:
        groups = WARM_UPS | WARM_UPS_OF_THE_LIBRARY
        names = {pool.submit(_timed, function): name for name, function in groups.items()}
        for done in as_completed(names):
            click.echo(f"The {names[done]} kernels are ready, after {done.result():.0f} s.")


def _timed(function: str) -> float:
    start = time.monotonic()
    resolve_name(function)()
    return time.monotonic() - start
