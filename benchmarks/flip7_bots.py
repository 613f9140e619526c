"""Finds each built-in bot's best setting, in both editions: `python -m benchmarks.flip7_bots`.

Every setting meets the same deals, on a seed that no published win rate uses.
"""

from dataclasses import replace

import click

from odds.flip7 import arena as flip7
from odds.flip7.bots import aiming
from odds.flip7.bots.built_in import BUILT_IN
from odds.flip7.strategies.named import score_optimal_bitmap
from odds.table.arena.lineup import Entrant
from odds.table.arena.loop import BITMAP, Bot
from odds.vengeance import arena as vengeance

TUNING_SEED = 1
RISKS = (0.1, 0.2, 0.225, 0.25, 0.275, 0.3)


def stay_at_score(limit: int) -> dict[str, object]:
    rules = [{"if": {"second_chance": False, "points": {"min": limit}}, "then": "stay"}]
    return {"rules": rules, "otherwise": "hit"}


def named(names: list[str]) -> dict[str, object]:
    return dict(zip(names, names, strict=True))


ONE_STEP = BUILT_IN["one_step"]
AIMS = {
    **{f"by risk {at}": Entrant("", replace(ONE_STEP, aim_limit=at)) for at in (0.65, 0.7, 0.8)},
    "by numbers": Entrant("", replace(ONE_STEP, aim=aiming.BY_NUMBERS)),
}
LIMITS = {
    **named([f"sum_at:{limit}" for limit in (21, 23, 25, 27)]),
    **{f"stay at a score of {limit}": stay_at_score(limit) for limit in (23, 25, 27, 29)},
    **named([f"{bot}:{at}" for bot in ("aggressive", "probabilistic", "cautious") for at in RISKS]),
    "score_optimal": "score_optimal",
    "score_optimal, as published": Entrant(
        "", Bot(BITMAP, strategy=score_optimal_bitmap(uses_second_chance=False))
    ),
}
VENGEANCE = named([*(f"sum_at:{n}" for n in range(24, 36, 2)), *(f"cautious:{at}" for at in RISKS)])
SWEEPS = {"aims": (flip7, AIMS), "limits": (flip7, LIMITS), "vengeance": (vengeance, VENGEANCE)}


@click.command()
@click.option("--games", default=200_000, show_default=True)
@click.option("--only", type=click.Choice(list(SWEEPS)))
def main(games: int, only: str | None) -> None:
    """Play each setting against one copy of the one-step bot, and against three."""
    print("| Sweep | Setting | Wins against one | Against three |\n|---|---|---|---|")
    for sweep in [only] if only else SWEEPS:
        arena, settings = SWEEPS[sweep]
        for name, bot in settings.items():
            lineups = ([bot, *["one_step"] * rivals] for rivals in (1, 3))
            played = (arena.play(lineup, games=games, seed=TUNING_SEED) for lineup in lineups)
            rates = (results.players[0].win_rate for results in played)
            shown = " | ".join(f"{rate.value:.1%} ± {rate.high - rate.value:.1%}" for rate in rates)
            print(f"| {sweep} | {name} | {shown} |", flush=True)


if __name__ == "__main__":
    main()
