"""Says so where a built-in chart is played under rules that it was not made for."""

from odds.flip7.position import Position
from odds.flip7.strategies.named import read_data
from odds.stopping.strategy import Bitmap, BuiltInRules

_CHARTS = {"tally": BuiltInRules, "score_optimal": Bitmap}


def chart_notes(agent: object, position: Position) -> tuple[str, ...]:
    if not position.rules.in_one_round():
        return ()
    return tuple(
        f"{name} was made for the printed rules, and is played as it stands."
        for name, kind in _CHARTS.items()
        if isinstance(agent, kind) and agent == read_data(name)
    )
