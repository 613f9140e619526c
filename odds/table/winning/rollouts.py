"""Estimates from playing a table on: this round's outcomes, and a check on the chances to win."""

from dataclasses import dataclass

import numpy as np

from odds.intervals import sample_mean
from odds.kernels.compiled import Floats
from odds.method import Estimate, Method
from odds.table.referee import codes
from odds.table.referee.codes import GameState
from odds.table.winning.evaluator import Judge
from odds.table.winning.playing_on import SCORE, STATUS, WIN

SEED = 13
ROUND_MS, ROLLOUT_MS = 600, 2000  # About what each takes. The trials are chosen to fit.
_FEWEST_TRIALS, _MOST_TRIALS = 24, 20_000
_POINTS_A_ROUND = 20
_MOST_EVALUATIONS = 2000  # For one choice.
# For each seat squared, in milliseconds.
_QUICK_ROUND_MS, _CAREFUL_ROUND_MS, _LUCKLESS_ROUND_MS = 0.004, 0.025, 0.06

_PLAY = "Every seat plays to win by the network, looking one card ahead at most."
_LUCK = "Each card's luck, as the network sees it, is taken out. That narrows the intervals."


@dataclass(frozen=True, slots=True)
class RoundOdds:
    """How this round ends for one seat."""

    seat: int
    expected_score: Estimate
    bust: Estimate
    flip7: Estimate


@dataclass(frozen=True, slots=True)
class Round:
    players: tuple[RoundOdds, ...]
    method: Method


@dataclass(frozen=True, slots=True)
class Rollout:
    """The chances of the main answer, found again by playing on. `targets` are its first few."""

    stay: Estimate | None
    hit: Estimate | None
    players: tuple[Estimate, ...]
    targets: tuple[Estimate, ...]
    method: Method


def play_on(
    judge: Judge,
    state: GameState,
    trials: int,
    most_rounds: int,
    *,
    effort: float = 1,
    seed: int = SEED,
) -> Floats:
    """By [trial][WIN, SCORE or STATUS][seat]. A seed shuffles alike for any state of one pile."""
    order = judge.in_order(state)
    found, results = (
        np.zeros((trials, 3, seats)) for seats in (len(order.seats), state["players"][0])
    )
    judge.work["most_evaluations"], judge.work["effort_a_choice"] = _MOST_EVALUATIONS, effort
    judge.kernels.play_on(judge.work, order.state, seed, most_rounds, found)
    results[:, :, order.seats] = found
    return results


def seats_in_game(state: GameState) -> int:
    return int(state["present"][0]).bit_count()


def _chance(values: Floats) -> Estimate:
    mean = sample_mean(values)
    return Estimate(*(min(max(each, 0.0), 1.0) for each in (mean.value, mean.low, mean.high)))


def _trials(ms: float) -> int:
    return int(min(max(ms, _FEWEST_TRIALS), _MOST_TRIALS))


def round_odds(judge: Judge, state: GameState, *, is_careful: bool) -> Round:
    round_ms = (_CAREFUL_ROUND_MS if is_careful else _QUICK_ROUND_MS) * seats_in_game(state) ** 2
    trials = _trials(ROUND_MS / round_ms)
    results = play_on(judge, state, trials, 0, effort=is_careful)
    seats = (
        RoundOdds(
            seat,
            sample_mean(results[:, SCORE, seat]),
            *(
                Estimate.of_chance(
                    int(np.count_nonzero(results[:, STATUS, seat] == status)), trials
                )
                for status in (codes.BUSTED, codes.FLIPPED_7)
            ),
        )
        for seat in range(state["players"][0])
    )
    return Round(tuple(seats), Method("estimate", (_PLAY,), seed=SEED, trials=trials))


def targets_rolled_out(players: int) -> int:
    return 4 if players <= 8 else 1


def predicted_rollout_ms(players: int) -> float:
    """A large table takes longer even for the fewest trials of one round."""
    states = 2 + targets_rolled_out(players)
    return max(ROLLOUT_MS, 2 * _FEWEST_TRIALS * states * _LUCKLESS_ROUND_MS * players**2)


def roll_out(judge: Judge, states: list[GameState]) -> tuple[list[tuple[Estimate, ...]], Method]:
    """Each seat's chance from each state, on the same shuffles. Long games are cut short to fit."""
    game = states[0][0]
    round_ms = _LUCKLESS_ROUND_MS * seats_in_game(states[0]) ** 2 * len(states)
    seats = judge.in_order(states[0]).state["seats"]
    to_go = (
        2 + max(0, int(game["target"] - (seats["total"] + seats["score"]).max())) // _POINTS_A_ROUND
    )
    rounds = max(1, min(to_go, int(ROLLOUT_MS / _FEWEST_TRIALS / round_ms)))
    trials = _trials(ROLLOUT_MS / rounds / round_ms)
    rounds *= 3 if rounds == to_go else 1  # Nearly every game ends by then.
    wins = (play_on(judge, state, trials, rounds)[:, WIN].T for state in states)
    cut = f"A game that lasts {rounds} more rounds is valued by the network from there."
    method = Method("estimate", (_PLAY, _LUCK, cut), seed=SEED, trials=trials)
    return [tuple(map(_chance, seats)) for seats in wins], method
