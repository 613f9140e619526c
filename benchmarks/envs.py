"""The speed and memory of the environments, on one core: `python -m benchmarks.envs`."""

import resource
from typing import Any

import gymnasium
import numpy as np

from benchmarks.yardstick import Report, cpu_ms
from odds.envs import aec_env

GAMES, CALLS, REPEATS = 1024, 300, 7
SHARE_OF_CARTPOLE = 1 / 5
LONG_RUN, MOST_GROWTH = 100_000_000, 1.02


class Stepper:
    """Steps a vector environment, and counts the steps that are not restarts."""

    def __init__(self, name: str, **options: Any) -> None:
        self.envs = gymnasium.make_vec(name, num_envs=GAMES, **options)
        self.observations, self.info = self.envs.reset(seed=0)
        self.limit, self.steps = 0 if "CartPole" in name else 25, 0

    def run(self) -> None:
        for _ in range(CALLS):
            actions = (self.observations[:, 1] < self.limit).astype(np.int64)  # Stay at 25.
            if (masks := self.info.get("action_mask")) is not None:
                others = np.flatnonzero(masks[:, 1] == 0)
                actions[others] = masks[others].argmax(axis=1)
            self.observations, _, terminated, truncated, self.info = self.envs.step(actions)
            self.steps += GAMES - np.count_nonzero(terminated | truncated)

    def rate(self) -> float:
        before, ms = self.steps, cpu_ms(self.run)
        return 1000 * (self.steps - before) / ms


def up_to_25(observation: Any, mask: Any) -> Any:
    return observation[1] < 25 if mask[1] else mask.argmax()


def play_single(env: Any, steps: int) -> None:
    observation, info = env.reset(seed=0)
    for _ in range(steps):
        observation, _, has_ended, _, info = env.step(up_to_25(observation, info["action_mask"]))
        if has_ended:
            observation, info = env.reset()


def play_self(env: Any, steps: int) -> None:
    env.reset(seed=0)
    for _ in range(steps):
        seen, _, has_ended, _, _ = env.last()
        if has_ended:
            env.reset()
        else:
            env.step(up_to_25(seen["observation"], seen["action_mask"]))


def peak_memory() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main() -> None:
    report, ours = Report(), Stepper("odds.envs:Flip7-v0", opponents=["one_step"])
    peaks = []  # First, so that nothing else has raised the peak.
    for steps in (LONG_RUN // 100, LONG_RUN):
        while ours.steps < steps:
            ours.run()
        peaks.append(peak_memory())
    growth = peaks[1] / peaks[0]
    case = f"Peak memory after {LONG_RUN:,} steps, over that after a hundredth"
    report.figure(case, f"{growth:.3f}", f"{MOST_GROWTH}", growth <= MOST_GROWTH)

    steppers = {
        "Flip 7, heads-up": ours,
        "CartPole": Stepper("CartPole-v1"),
        "Flip 7, four players": Stepper("odds.envs:Flip7-v0", opponents=["one_step"] * 3),
        "Vengeance, heads-up": Stepper("odds.envs:Vengeance-v0"),
    }
    rates = np.max([[each.rate() for each in steppers.values()] for _ in range(REPEATS)], axis=0)
    for case, rate in zip(steppers, rates, strict=True):
        report.figure(f"{GAMES:,} games: {case}", f"{rate:,.0f} steps a second")
    share = rates[0] / rates[1]
    case = "Flip 7 heads-up, as a share of CartPole's speed"
    report.figure(case, f"{share:.2f}", f"{SHARE_OF_CARTPOLE}", share >= SHARE_OF_CARTPOLE)

    for case, play, env, steps in (
        ("One game", play_single, gymnasium.make("odds.envs:Flip7-v0"), 2000),
        ("One game, with costs", play_single, gymnasium.make("Flip7-v0", costs=True), 200),
        ("Self-play, heads-up", play_self, aec_env("flip7"), 2000),
    ):
        ms = cpu_ms(lambda: play(env, steps), repeats=3)  # noqa: B023
        report.figure(case, f"{1000 * steps / ms:,.0f} steps a second")


if __name__ == "__main__":
    main()
