"""Whether the FlipToons advisors' intervals hold what a far larger sample gives.

    python -m benchmarks.fliptoons_intervals

It also shows what choosing by samples costs, and how much it flatters the turn that is chosen.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, islice

import numpy as np

from benchmarks.yardstick import Report
from odds.fliptoons.arena.bots import greedy
from odds.fliptoons.arena.loop import SeededGame
from odds.fliptoons.game.evaluator import candidates_in
from odds.fliptoons.game.rating import SAMPLE, rate_turns
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.rules.turns import Line
from odds.fliptoons.rules.view import View
from odds.method import Estimate

POSITIONS, LARGE = 60, Sample(16 * SAMPLE.trials, seed=0xFFFFF)


def views(players: int) -> Iterator[View]:
    """Every third turn of greedy games on hard, in both seasons."""
    found: list[View] = []

    def watched(view: View) -> Line:
        found.append(view)
        return greedy(view)

    for seed in count():
        found.clear()
        game = SeededGame((1 + seed % 2,), seed, players=players, difficulty="hard")
        game.play(*[watched] * players)
        yield from found[seed % 3 :: 3]


def outcomes(positions: Iterable[View]) -> dict[str, list[float]]:
    """For each kind of figure, whether each interval held. Every position has its own seed."""
    found = defaultdict(list)
    for number, view in enumerate(positions):
        candidates = candidates_in(view)
        turns = rate_turns(candidates, (), SAMPLE._replace(seed=100 * number + 1), intervals=True)
        if not any(isinstance(turn.wins[0], Estimate) for turn in turns):
            continue
        truths = {truth.line: truth for truth in rate_turns(candidates, (), LARGE)}
        best = float(truths[turns[0].line].wins[0])
        for turn in turns:
            truth, kind = truths[turn.line], "redraw" if turn.line.goes_on else "win"
            pairs = {
                kind: (turn.wins[0], truth.wins[0]),
                "cost": (turn.cost, best - float(truth.wins[0])),
                "chance of 30": (turn.reach, truth.reach),
                "mean": (turn.mean, truth.mean),
            }
            for name, (stated, value) in pairs.items():
                if isinstance(stated, Estimate) and value is not None:
                    found[name].append(float(stated.low <= float(value) <= stated.high))
                    found[f"{name}: width"].append(stated.high - stated.low)
        found["best turn: stated too high by"].append(float(turns[0].wins[0]) - best)
        found["best turn: loses"].append(float(truths[turns[0].line].cost))
    return found


def main() -> None:
    report = Report()
    for players in (1, 3):
        for name, values in sorted(outcomes(islice(views(players), POSITIONS)).items()):
            report.figure(f"{players} playing, {name}", f"{np.mean(values):.4f} of {len(values)}")


if __name__ == "__main__":
    main()
