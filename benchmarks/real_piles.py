"""Verifying and comparing over real piles: how long it takes, and how often an interval holds.

python -m benchmarks.real_piles [--coverage]
"""

import sys
from functools import partial

import numpy as np

from benchmarks.stopping import STAY_AT_25, STAY_AT_RISK, stay_at_25
from benchmarks.yardstick import Report, cpu_ms
from odds.flip7 import compare, verify
from odds.flip7.strategies.checking.piles import FEWEST_PILES, MOST_PILES, PILES
from odds.method import Estimate

TARGET_MS = 10_000
SAMPLES = 100


def loss_over(piles: int, seed: int) -> Estimate:
    loss = verify(STAY_AT_25, piles=piles, seed=seed, most_mistakes=0).loss
    assert isinstance(loss, Estimate)
    return loss


def measure_coverage(report: Report) -> None:
    truth = float(np.mean([loss_over(MOST_PILES, seed).value for seed in (SAMPLES, SAMPLES + 1)]))
    report.figure(f"What stay at 25 loses, over {2 * MOST_PILES:,} piles", f"{truth:.3f}")
    for piles in (FEWEST_PILES, 30):
        losses = [loss_over(piles, seed) for seed in range(SAMPLES)]
        share = sum(each.low <= truth <= each.high for each in losses) / SAMPLES
        case = f"Intervals from {piles} piles that hold it, of {SAMPLES}"
        report.figure(case, f"{share:.0%}", "91%, to allow for chance", share >= 0.91)


def main() -> None:
    report = Report()
    verify("optimal", piles=FEWEST_PILES)
    if "--coverage" in sys.argv:
        return measure_coverage(report)
    for name, strategy, target in (
        ("stay at 25", STAY_AT_25, TARGET_MS),
        ("stay at a bust chance of 25%", STAY_AT_RISK, TARGET_MS),
        ("`tally`, which is 31 rules", "tally", TARGET_MS),
        ("stay at 25 as a Python function", stay_at_25, None),
    ):
        ms = cpu_ms(partial(verify, strategy, piles=PILES), repeats=1)
        report.time(f"Verify {name}, over {PILES} piles", ms, target)
    three = partial(compare, [STAY_AT_25, STAY_AT_RISK, "tally"], piles=PILES)
    report.time(f"Compare the first three, over {PILES} piles", cpu_ms(three, repeats=1))


if __name__ == "__main__":
    main()
