"""Finds each known bot's best setting: `python -m benchmarks.flip7_bots`.

Every setting meets the same deals, on a seed that no published win rate uses.
"""

import click

from odds.flip7 import arena
from odds.flip7.arena import bots
from odds.flip7.arena.bots import ByNumbers, ByRisk

TUNING_SEED = 1

AIMS = [bots.OneStep(aim=aim) for aim in (*map(ByRisk, (0.65, 0.7, 0.8)), ByNumbers())]
SETTINGS = [
    *(bots.StayAt(limit) for limit in (21, 23, 25, 27)),
    *(bots.StayAt(limit, counts_modifiers=True) for limit in (23, 25, 27, 29)),
    *(bots.Aggressive(limit) for limit in (0.2, 0.225, 0.25, 0.275, 0.3)),
    *(bots.Probabilistic(limit) for limit in (0.2, 0.225, 0.25, 0.275, 0.3)),
    *(bots.Cautious(limit) for limit in (0.1, 0.225, 0.25, 0.275, 0.3)),
    *(bots.ScoreOptimal(uses_second_chance) for uses_second_chance in (False, True)),
]


@click.command()
@click.option("--games", default=10_000, show_default=True)
@click.option("--only", type=click.Choice(["aims", "limits"]))
def main(games: int, only: str | None) -> None:
    """Play each setting against the one-step bot."""
    trials = [(bot, rivals) for rivals in (1, 3) for bot in AIMS if only != "limits"]
    trials += [(bot, 1) for bot in SETTINGS if only != "aims"]
    print("| Setting | Rivals | Wins |\n|---|---|---|")
    for bot, rivals in trials:
        results = arena.play([bot, *["one_step"] * rivals], games=games, seed=TUNING_SEED)
        rate = results.players[0].win_rate
        print(f"| {bot} | {rivals} | {rate.value:.1%} ± {rate.high - rate.value:.1%} |", flush=True)


if __name__ == "__main__":
    main()
