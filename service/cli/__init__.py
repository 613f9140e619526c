"""The `flip-odds` command. Each subcommand is imported only when it is run."""

import io
import sys
from pkgutil import resolve_name

import click

from service import VERSION
from service.registry import COMMANDS


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from odds.errors import did_you_mean

            if not ctx.resilient_parsing:
                ctx.fail(f"No such command {cmd_name!r}{did_you_mean(cmd_name, COMMANDS) or '.'}")
            return None
        command: click.Command = resolve_name(f"{__name__}.{COMMANDS[cmd_name][0]}")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> object:
        from odds.errors import OddsError
        from service.problems import Problem

        try:
            return super().invoke(ctx)
        except (OddsError, Problem) as error:
            raise _Refusal(str(error)) from None


class _Refusal(click.ClickException):
    exit_code = 2


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="flip-odds")
def main() -> None:
    """Exact odds for Flip 7, FlipToons and Zip Deck."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can show ×.
