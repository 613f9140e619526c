"""`flip-odds flip7`: hit or stay."""

from service.cli.asking import question_command
from service.cli.stopping_reports import describe_odds
from service.flip7.odds import ODDS

flip7 = question_command(
    ODDS,
    "flip7",
    describe_odds,
    words="hand",
    examples="flip-odds flip7 3 7 10\n"
    'flip-odds flip7 12 x2 +4 SC --discards "12 12 5" --actions self\n'
    "flip-odds flip7 3 7 10 --objective reach:40 --json",
)
