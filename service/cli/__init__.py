"""The `flip-odds` command. Each subcommand is imported only when it is run."""

from pkgutil import resolve_name
from typing import Any

import click

from odds.errors import did_you_mean
from service import VERSION
from service.cli.failures import reporting_failures
from service.cli.streams import guard_streams
from service.registry import COMMANDS


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if not ctx.resilient_parsing:
                ctx.fail(f"No such command {cmd_name!r}{did_you_mean(cmd_name, COMMANDS) or '.'}")
            return None
        command: click.Command = resolve_name(f"{__name__}.{COMMANDS[cmd_name][0]}")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])

    def main(self, *args: Any, **options: Any) -> Any:
        guard_streams()
        return super().main(*args, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with reporting_failures():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with reporting_failures():
            return super().invoke(ctx)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="flip-odds")
def main() -> None:
    """Exact odds for Flip 7, FlipToons and Zip Deck."""
