"""Can `/game` be trusted? `python -m benchmarks.table_odds CHECK`. Figures are points of chance."""

from collections import defaultdict
from typing import Any

import click
import numpy as np

from benchmarks.table_decisions import EDITIONS, SEED, Edition, decisions_in, sampled
from odds.method import Z_95
from odds.table.referee import codes
from odds.table.winning import rollouts
from odds.table.winning.choices import decide, value_options, value_with_best_play
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.playing_on import WIN

GAP_P99, GAP_WORST, MEAN_ERROR, CALIBRATION = 1, 3, 0.5, 1
TO_THE_END = 1000  # Rounds.
TRIALS = 1000  # With fewer, a large table's rollouts are noisier than the error that they measure.


def met(is_met: bool) -> str:
    return "yes" if is_met else "**no**"


def value_after(edition: Edition, record: dict[str, Any], move: str, seat: int) -> float:
    later = record | {"moves": [*record["moves"], move]}
    return float(edition.game.advise(later).players[seat].win)


def consistency(edition: Edition, seats: int, count: int) -> None:
    """A move's value, against what `/game` says once it is made; for a hit, over all its cards."""
    gaps = []
    for decision in sampled(edition, seats, count):
        record, answer = decision.record, edition.game.advise(decision.record)
        me, pile = answer.position.me, answer.position.draw_pile or answer.position.discards
        if decision.state["awaits"][0] == codes.CHOICE:
            drawn = sum(n * value_after(edition, record, card, me) for card, n in pile.items())
            gaps += [answer.hit - drawn / pile.size]
            gaps += [answer.stay - value_after(edition, record, "stay", me)]
        else:
            gaps += [
                t.win - value_after(edition, record, t.moves[0], me) for t in answer.targets[:4]
            ]
    gaps = 100 * np.abs(gaps)
    p99, worst = np.quantile(gaps, 0.99), gaps.max()
    figures = f"mean {gaps.mean():.2f}, p99 {p99:.2f}, worst {worst:.2f}"
    print(f"{len(gaps):,} moves: {figures}. Met: {met(p99 <= GAP_P99 and worst <= GAP_WORST)}")


def error(edition: Edition, seats: int, count: int) -> None:
    """The mover's chance, against rollouts to the game's end. Their own noise is left in."""
    errors, noise = [], []
    for number, decision in enumerate(sampled(edition, seats, count)):
        evaluator, state = Evaluator(edition.rules), decision.state
        seat = state["seat"][0]
        best, said = decide(edition.rules, state, value_options(evaluator, state))
        wins = rollouts.play_on(
            evaluator, edition.rules.after(state, best), TRIALS, TO_THE_END, seed=number
        )
        errors.append(100 * abs(said.wins[seat] - wins[:, WIN, seat].mean()))
        noise.append(100 * wins[:, WIN, seat].std() / TRIALS**0.5)
    figures = (
        f"mean {np.mean(errors):.2f}, p90 {np.quantile(errors, 0.9):.2f}, worst {max(errors):.2f}"
    )
    print(f"{count} tables: {figures}; a rollout's standard error {np.mean(noise):.2f}.", end=" ")
    print(f"Met: {met(np.mean(errors) < MEAN_ERROR)}")


def calibration(edition: Edition, seats: int, count: int) -> None:
    """By tenth of the stated chance: how often those seats won, less what was stated.

    Each table is played out once by the advisor, with the luck of the cards taken out.
    """
    misses = defaultdict(list)
    for number, decision in enumerate(sampled(edition, seats, count)):
        evaluator = Evaluator(edition.rules)
        said = np.array(value_with_best_play(evaluator, decision.state).wins)
        won = rollouts.play_on(evaluator, decision.state, 1, TO_THE_END, seed=SEED + number)[0, WIN]
        for seat, chance in enumerate(said):
            misses[min(int(10 * chance), 9)].append(100 * (won[seat] - chance))
    for tenth, missed in sorted(misses.items()):
        mean, margin = np.mean(missed), Z_95 * np.std(missed) / len(missed) ** 0.5
        figures = f"{mean:+.1f} ± {margin:.1f} of {len(missed):,}"
        print(f"  {10 * tenth}–{10 * tenth + 10}%: {figures}. Met: {met(abs(mean) <= CALIBRATION)}")


def exactness(edition: Edition, seats: int, count: int) -> None:
    """How the decisions of a game's last round are answered, over `count` games."""
    kinds = []
    for number in range(count):
        for decision in decisions_in(edition, ["advisor"] * seats, number):
            if decision.is_last_round:
                method = edition.game.advise(decision.record).method
                is_solved = not any("next few cards" in note for note in method.assumptions)
                kinds.append((method.kind == "exact", is_solved))
    exact, solved = np.mean(kinds, axis=0)
    print(f"{len(kinds):,} decisions: {exact:.1%} exact, {solved:.1%} solved to the round's end.")


CHECKS = {
    check.__name__: (check, count)
    for check, count in ((consistency, 400), (error, 40), (calibration, 3000), (exactness, 100))
}


@click.command()
@click.argument("checks", nargs=-1, required=True, type=click.Choice(list(CHECKS)))
@click.option("--edition", type=click.Choice(list(EDITIONS)), default="flip7", show_default=True)
@click.option("--players", multiple=True, default=[2, 4, 8], show_default=True)
@click.option("--count", type=int, help="How many tables, or for exactness games.")
def main(
    checks: tuple[str, ...], edition: str, players: tuple[int, ...], count: int | None
) -> None:
    for name in checks:
        check, usual = CHECKS[name]
        for seats in players:
            print(f"{name}, {seats} players:", flush=True)
            check(EDITIONS[edition], seats, count or usual)


if __name__ == "__main__":
    main()
