"""The advisor's win rates, and where they come from: `python -m benchmarks.flip7_arena`.

The default is a quick look. A thousand games a figure take over a minute of processor time.
"""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial
from itertools import product
from typing import Any

import click

from odds.flip7 import arena
from odds.flip7.game.edition import EDITION as FLIP7
from odds.method import Estimate
from odds.table.arena import advisor
from odds.table.arena.lineup import Entrant
from odds.table.arena.loop import ASKED, NO_CHOICE, Bot
from odds.table.referee.codes import CHOICE, HIT, STAY, GameState
from odds.table.winning.evaluator import Evaluator
from odds.vengeance import arena as vengeance
from odds.vengeance.game.edition import EDITION as VENGEANCE

SEED = 2026  # Tuning used other seeds.
TARGETS = {1: 0.60, 2: 0.46, 3: 0.36}  # By the number of rivals.
OPPONENTS = [name for name in FLIP7.named if name != "stay_at" and name != "advisor"]
ABLATION_OPPONENT = "sum_at"


@cache
def _evaluator() -> Evaluator:
    return Evaluator(FLIP7)


def forgetful(state: GameState, record: Any) -> int:
    """Sees the table, but plays as if the discards were still in the pile."""
    state = state.copy()
    state["pile"] += state["discards"]
    state["discards"], state["pile_size"] = 0, state["pile"].sum()
    return _evaluator().best_move(state, advisor.effort_for(state))


def for_points(state: GameState, record: Any) -> int:
    """Aims as the advisor does, but hits for the most points in the round."""
    if state["awaits"][0] == CHOICE:
        return HIT if FLIP7.hits_for_points(state) else STAY
    return AS_IT_IS(state, record)


def plain_aim(state: GameState, record: Any) -> int:
    """Hits as the advisor does, but aims as the bots do."""
    return AS_IT_IS(state, record) if state["awaits"][0] == CHOICE else NO_CHOICE


AS_IT_IS = partial(advisor.ask_advisor, FLIP7)
ABLATIONS = {
    skill: Entrant(skill, Bot(ASKED, ask=ask))
    for skill, ask in (
        ("counting cards", forgetful),
        ("playing to win", for_points),
        ("targeting", plain_aim),
    )
}


def win_rate(player: object, opponent: str, rivals: int, games: int, pool: Executor) -> Estimate:
    lineup = [player, *[opponent] * rivals]
    return arena.play(lineup, games=games, seed=SEED, executor=pool).players[0].win_rate


def shown(rate: Estimate) -> str:
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"


@click.command()
@click.option("--games", default=200, show_default=True, help="For each figure.")
@click.option("--rivals", type=click.IntRange(1, 3), multiple=True, default=list(TARGETS))
@click.option("--only", type=click.Choice(["opponents", "ablations", "vengeance"]))
@click.option("--workers", type=int, help="By default, one a core.")
def main(games: int, rivals: tuple[int, ...], only: str | None, workers: int | None) -> None:
    """Play the advisor against copies of each opponent, then without each of its skills."""
    print(f"{games:,} games a figure, seed {SEED}, with 95% intervals.")
    with ProcessPoolExecutor(workers) as pool:
        if only in (None, "opponents"):
            print("\n| Opponent | Copies | Advisor wins | Target | Met |\n|---|---|---|---|---|")
            for count, name in ((count, name) for count in rivals for name in OPPONENTS):
                rate, target = win_rate("advisor", name, count, games, pool), TARGETS[count]
                met = "yes" if rate.value >= target else "**no**"
                print(f"| {name} | {count} | {shown(rate)} | {target:.0%} | {met} |", flush=True)
        if only in (None, "ablations"):
            print(f"\n| Without | Copies of {ABLATION_OPPONENT} | Advisor wins |\n|---|---|---|")
            for count, skill in ((count, skill) for count in rivals for skill in ABLATIONS):
                rate = win_rate(ABLATIONS[skill], ABLATION_OPPONENT, count, games, pool)
                print(f"| {skill} | {count} | {shown(rate)} |", flush=True)
        if only in (None, "vengeance"):
            print("\n| In Vengeance | Copies | Advisor wins | Beats it |\n|---|---|---|---|")
            for count, name in product(rivals, VENGEANCE.bots):
                lineup = ["advisor", *[name] * count]
                rate = (
                    vengeance.play(lineup, games=games, seed=SEED, executor=pool)
                    .players[0]
                    .win_rate
                )
                met = "yes" if rate.low > 1 / len(lineup) else "**no**"
                print(f"| {name} | {count} | {shown(rate)} | {met} |", flush=True)


if __name__ == "__main__":
    main()
