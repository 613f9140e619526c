"""`flip-odds vengeance`: hit or stay, where to aim an action, strategies and whole games."""

import click

from odds.vengeance.game.aiming import Targets, Use
from odds.vengeance.game.edition import EDITION
from service.cli.asking import question_command
from service.cli.stopping_reports import describe_odds, describe_thresholds
from service.cli.text import columns, method_lines
from service.cli.verify import verify_command
from service.cli.whole_games.arena import arena_command
from service.cli.whole_games.game import game_command
from service.cli.whole_games.game_review import review_command
from service.cli.whole_games.replay import replay_command
from service.vengeance.game import GAME
from service.vengeance.odds import ODDS
from service.vengeance.targets import TARGETS
from service.vengeance.thresholds import THRESHOLDS
from service.vengeance.verify import VERIFY

_USES_SHOWN = 12


class _OddsByDefault(click.Group):
    """Cards or options where a subcommand belongs are a question for `odds`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_named = not args or args[0] in (*self.commands, *ctx.help_option_names)
        return super().parse_args(ctx, args if is_named else ["odds", *args])


def _use_row(use: Use) -> tuple[str, ...]:
    cards = f"seat {use.seat}'s {use.card}"
    if use.other_card:
        cards += f" for seat {use.other_seat}'s {use.other_card}"
    notes = [f"busts seat {seat}" for seat in use.busts]
    notes += [f"Flip 7 for seat {seat}" for seat in use.flip7]
    changes = " ".join(f"{change:+.2f}" for change in use.changes)
    return cards, f"{use.gain:+.2f}", changes, ", ".join(notes)


def _describe_targets(result: Targets) -> str:
    action, uses = str(result.position.action_card).title(), result.targets
    rows = [(action, "Gain", "Change for each seat", ""), *map(_use_row, uses[:_USES_SHOWN])]
    text = columns(rows) if uses else f"{action} has nothing to act on."
    if len(uses) > _USES_SHOWN:
        text += f"\n{len(uses) - _USES_SHOWN} more with --json"
    return f"{text}\n\n{method_lines(result.method)}"


_arena = arena_command(
    EDITION, "With a Vengeance", "flip-odds vengeance arena one_step stay_at:25 cautious --brutal"
)
_arena.params.append(click.Option(["--brutal"], is_flag=True, help="Play Brutal Mode."))

vengeance = _OddsByDefault(
    "vengeance",
    help="Flip 7: With a Vengeance. With cards and no command, it runs odds.",
    commands=[
        question_command(
            ODDS,
            "odds",
            describe_odds,
            words="hand",
            examples="flip-odds vengeance 3 10 lucky13 -4\n"
            "flip-odds vengeance zero 12 div2 --actions self --brutal",
        ),
        question_command(
            TARGETS,
            "targets",
            _describe_targets,
            examples="flip-odds vengeance targets --action-card steal "
            """--players '[{"hand": "3 5 9"}, {"hand": "12 5 -4"}]'""",
        ),
        question_command(
            THRESHOLDS,
            "thresholds",
            describe_thresholds,
            words="hand",
            examples="flip-odds vengeance thresholds --actions self",
        ),
        verify_command(VERIFY, "flip-odds vengeance verify strategy.json --max-loss 0.1"),
        game_command(
            GAME,
            'flip-odds vengeance game "120: 3 9" "150: 12 9 4" --action-card swap --table swap',
        ),
        review_command("vengeance", "flip-odds vengeance game-review game.json"),
        replay_command("vengeance", 'flip-odds vengeance replay "5 12 steal @0" --players 3'),
        _arena,
    ],
)
