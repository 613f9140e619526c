"""Verifying a strategy and finding thresholds, beside the simulation that they replace.

python -m benchmarks.stopping
"""

from functools import partial
from itertools import combinations, islice
from math import sqrt

from benchmarks.yardstick import Report, cpu_ms
from odds.flip7 import Position, check_sample, formulas, review, thresholds, verify
from odds.flip7.algebra.symbols import MOST_DRAWS
from odds.flip7.estimates.sampling import sample_hit
from odds.method import Z_95
from service.flip7.thresholds import THRESHOLDS

MARGIN = 0.01
TIMED_ROUNDS = 2_000_000

VERIFY_TARGETS_MS = {"give_away": 60, "self": 1000}
THRESHOLDS_TARGETS_MS = {"give_away": 1000, "self": 10_000}

STAY_AT_25 = {
    "rules": [
        {"if": {"second_chance": True}, "then": "hit"},
        {"if": {"points": {"min": 25}}, "then": "stay"},
    ],
    "otherwise": "hit",
}
STAY_AT_RISK = {
    "rules": [{"if": {"bust_next_card": {"min": 0.25}}, "then": "stay"}],
    "otherwise": "hit",
}


def stay_at_25(state):
    return state.second_chance or state.points < 25


def rounds_needed(position: Position) -> int:
    """For a 95% interval of ±MARGIN on the mean, from the strategy's exact variance."""
    scores = verify(STAY_AT_25, position).distribution
    variance = sum((score - scores.mean()) ** 2 * chance for score, chance in scores.items())
    return round((Z_95 * sqrt(variance) / MARGIN) ** 2)


def simulated_round_ms(position: Position) -> float:
    """One round on our compiled simulator, which looks its choices up in a table."""
    sample = partial(sample_hit, position)
    setup = cpu_ms(partial(sample, outcome_trials=1000), repeats=2)
    return (cpu_ms(partial(sample, outcome_trials=TIMED_ROUNDS)) - setup) / TIMED_ROUNDS


def main() -> None:
    report = Report()
    THRESHOLDS.read({"hand": [1, 2, 3, 4, 5], "chart": False}).body()
    for actions, target in VERIFY_TARGETS_MS.items():
        position = Position(actions=actions)
        simulation_ms = (rounds := rounds_needed(position)) * simulated_round_ms(position)
        for name, strategy, goal, repeats in (
            ("stay at 25", STAY_AT_25, target, 5),
            ("stay at a bust chance of 25%", STAY_AT_RISK, target, 3),
            ("stay at 25 as a Python function", stay_at_25, None, 1),
        ):
            ms = cpu_ms(partial(verify, strategy, position), repeats)
            report.time(f"Verify {name}, no cards, `{actions}`", ms, goal)
        case = f"Simulate one to ±{MARGIN} ({rounds / 1e6:.1f} million compiled rounds; scaled up)"
        report.time(f"{case}, `{actions}`", simulation_ms)

        asked = THRESHOLDS.read({"actions": actions})
        case = f"Thresholds with the chart, as JSON, no cards, `{actions}`"
        report.time(case, cpu_ms(asked.body, repeats=2), THRESHOLDS_TARGETS_MS[actions])
        answer = asked.result()
        rules = len(answer.stay_at) + len(answer.bust_chance)
        case = f"Simulate its {rules} simple rules, as long for each (scaled up), `{actions}`"
        report.time(case, rules * simulation_ms)
    time_other_questions(report)


def time_other_questions(report: Report) -> None:
    three, alone, scores = Position("3 7 10"), Position(actions="self"), {0: 3000, 28: 7000}
    log = [{"hand": hand, "decision": "hit"} for hand in islice(combinations(range(13), 3), 100)]
    cases = {
        "Verify stay at 25, three cards": partial(verify, STAY_AT_25, three),
        "Verify stay at 25, no cards, `self`, in fractions": partial(
            verify, STAY_AT_25, alone, include="fractions"
        ),
        "Thresholds with the chart, three cards": partial(thresholds, three),
        "Check a sample, three cards": partial(check_sample, STAY_AT_25, scores, three),
        "Check a sample, no cards, `self`": partial(check_sample, STAY_AT_25, scores, alone),
        "Review 100 different decisions": partial(review, log),
        "The same, `self`": partial(review, log, actions="self"),
    }
    for case, question in cases.items():
        report.time(case, cpu_ms(question, repeats=2))
    formulas(Position("12"), k=1)  # Imports sympy.
    for k in (3, MOST_DRAWS):
        report.time(f"Formulas within {k} cards", cpu_ms(partial(formulas, three, k=k)))


if __name__ == "__main__":
    main()
