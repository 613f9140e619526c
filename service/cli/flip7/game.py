"""`flip-odds game`, `challenge` and `arena`: whole games of Flip 7."""

from odds.flip7.game import ChallengeAdvice
from odds.flip7.game.edition import EDITION
from service.cli.asking import question_command
from service.cli.stopping_reports import paragraphs, warning_lines
from service.cli.text import columns, method_lines, percent
from service.cli.whole_games.arena import arena_command
from service.cli.whole_games.game import game_command, move_chance
from service.flip7.challenge import CHALLENGE
from service.flip7.game import GAME

game = game_command(
    GAME,
    'flip-odds game "185: 12 11 5" "196: 12 10 stayed"\n'
    'flip-odds game "90: 5" "150: 3" "120: 12 11 9" --action-card freeze --table freeze\n'
    "flip-odds game --record game.json --include round\n"
    "flip-odds game --file table.json --me all --json",
)


def _describe_challenge(answer: ChallengeAdvice) -> str:
    asked = answer.position
    rows = [
        ("Goal", f"{asked.need} more points, in round {asked.round} of {asked.rounds}"),
        ("Hand", f"{' '.join(asked.position.hand.elements()) or 'empty'} (score {answer.score})"),
        ("Bust on the next card", percent(answer.bust_next_card)),
        ("Stay", move_chance(answer.stay)),
        ("Hit", move_chance(answer.hit)),
        ("Advice", answer.advice or "none: the target is reached"),
    ]
    return paragraphs(columns(rows), warning_lines(answer.warnings), method_lines(answer.method))


challenge = question_command(
    CHALLENGE,
    "challenge",
    _describe_challenge,
    words="hand",
    examples="flip-odds challenge\nflip-odds challenge 12 11 9 --total 120 --round 4",
)


arena = arena_command(EDITION, "Flip 7", "flip-odds arena advisor one_step sum_at:23 --games 2000")
