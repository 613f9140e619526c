"""The advisor's win rates, and where they come from: `python -m benchmarks.flip7_arena`.

The default is a quick look. A thousand games a figure take over a minute of processor time.
"""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache
from itertools import product
from typing import Any

import click
from odds.flip7.arena.bots import BUILT_IN
from odds.flip7.game.advisor import Flip7Advisor

from odds.flip7 import arena
from odds.method import Estimate
from odds.table.arena import advisor
from odds.table.arena.lineup import Entrant
from odds.table.arena.loop import ASKED, NO_WISH, Bot
from odds.table.referee.codes import CHOICE, HIT, STAY
from odds.table.referee.referee import Referee
from odds.vengeance import arena as vengeance
from odds.vengeance.arena import bots as vengeance_bots

SEED = 2026  # Tuning used other seeds.
TARGETS = {1: 0.60, 2: 0.46, 3: 0.36}  # By the number of rivals.
OPPONENTS = [name for name in BUILT_IN if name != "advisor"]
ABLATION_OPPONENT = "sum_at"


@cache
def _judge() -> Flip7Advisor:
    return Flip7Advisor()


def forgetful(referee: Referee[Any], record: Any) -> int:
    """Sees the table, but plays as if the discards were still in the pile."""
    state = referee.state.copy()
    state["pile"] += state["discards"]
    state["discards"], state["pile_size"] = 0, state["pile"].sum()
    return _judge().best_move(state, advisor.effort_for(state))


def for_points(referee: Referee[Any], record: Any) -> int:
    """Aims as the advisor does, but hits for the most points in the round."""
    if referee.awaits == CHOICE:
        return HIT if _judge().hits_for_points(referee.state) else STAY
    return AS_IT_IS(referee, record)


def plain_aim(referee: Referee[Any], record: Any) -> int:
    """Hits as the advisor does, but aims as the bots do."""
    return AS_IT_IS(referee, record) if referee.awaits == CHOICE else NO_WISH


AS_IT_IS = advisor.AskJudge(Flip7Advisor)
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
            for count, name in product(rivals, list(vengeance_bots.BUILT_IN)[1:]):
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
