"""`flip-odds serve`."""

import os
from dataclasses import replace
from typing import Any

import click

from service.server import supervisor
from service.settings import Settings


@click.command()
@click.option("--host", help="The address to listen on. 127.0.0.1 by default; 0.0.0.0 is public.")
@click.option("--port", type=click.IntRange(1, 65535), help="8000 by default.")
@click.option("--workers", type=click.IntRange(1, 256), help="Processes to run. 1 by default.")
def serve(**options: Any) -> None:
    """Run the HTTP service. FLIP_ODDS_* environment variables hold its other settings."""
    given = {name: value for name, value in options.items() if value is not None}
    supervisor.serve(replace(Settings.read(os.environ), **given))
