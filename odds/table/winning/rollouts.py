"""Estimates from playing a table on: this round's outcomes, and a check on the chances to win."""

from collections.abc import Mapping, Sequence

import numpy as np

from odds.checkpoints import checkpoint
from odds.intervals import sample_mean
from odds.kernels.compiled import Floats
from odds.method import Estimate, Method
from odds.table.referee import codes
from odds.table.referee.codes import HIT, STAY, GameState
from odds.table.winning.answers import Rollout, Round, RoundOdds
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.playing_on import SCORE, STATUS, WIN
from odds.table.winning.seat_order import SeatOrder, seats_in_game

SEED = 13
_ROUND_MS, _ROLLOUT_MS = 600, 2000  # About what each takes. The trials are chosen to fit.
_FEWEST_TRIALS, _MOST_TRIALS = 24, 20_000
_MOVES_AT_ONCE = 20_000  # Between checkpoints, for each seat squared: a large table's are slow.
_POINTS_A_ROUND = 20
_MOST_EVALUATIONS = 2000  # For one choice.
_TARGETS, _MOST_SEATS_FOR_TARGETS = 4, 8  # A larger table has just its best target rolled out.
# For each seat squared, in milliseconds.
_QUICK_ROUND_MS, _CAREFUL_ROUND_MS, _LUCKLESS_ROUND_MS = 0.004, 0.025, 0.06

_PLAY = "Every seat plays to win by the network, looking one card ahead at most."
_LUCK = "Each card's luck, as the network sees it, is taken out. That narrows the intervals."


def play_on(
    evaluator: Evaluator,
    state: GameState,
    trials: int,
    most_rounds: int,
    *,
    effort: float = 1,
    seed: int = SEED,
) -> Floats:
    """By [trial][WIN, SCORE or STATUS][seat]. A seed shuffles alike for any state of one pile."""
    order, work = SeatOrder(evaluator.edition, state), evaluator.work
    work["most_evaluations"], work["effort_a_choice"] = _MOST_EVALUATIONS, effort
    work["pause_at_move"], work["is_paused"] = 2 + _MOVES_AT_ONCE // len(order.seats) ** 2, False
    found, done = np.zeros((trials, 3, len(order.seats))), 0
    kernel = evaluator.edition.kernels.play_on
    while done < trials:
        checkpoint()
        done += kernel(work, order.state, seed, done, most_rounds, found[done:])
    results = np.zeros((trials, 3, state["players"][0]))
    results[:, :, order.seats] = found
    return results


def _chance(values: Floats) -> Estimate:
    mean = sample_mean(values)
    return Estimate(*(min(max(each, 0.0), 1.0) for each in (mean.value, mean.low, mean.high)))


def _trials(wanted: float) -> int:
    return int(min(max(wanted, _FEWEST_TRIALS), _MOST_TRIALS))


def round_odds(evaluator: Evaluator, state: GameState, *, is_careful: bool) -> Round:
    round_ms = (_CAREFUL_ROUND_MS if is_careful else _QUICK_ROUND_MS) * len(
        seats_in_game(state)
    ) ** 2
    trials = _trials(_ROUND_MS / round_ms)
    results = play_on(evaluator, state, trials, 0, effort=is_careful)

    def chance_of(status: int, seat: int) -> Estimate:
        return Estimate.of_chance(int(np.count_nonzero(results[:, STATUS, seat] == status)), trials)

    seats = (
        RoundOdds(
            seat,
            sample_mean(scores),
            chance_of(codes.BUSTED, seat),
            chance_of(codes.FLIPPED_7, seat),
        )
        for seat, scores in enumerate(results[:, SCORE].T)
    )
    return Round(tuple(seats), Method("estimate", (_PLAY,), seed=SEED, trials=trials))


def roll_out(
    evaluator: Evaluator,
    me: int,
    start: GameState,
    moves: Mapping[int, GameState],
    targets: Sequence[GameState],
) -> Rollout:
    """Each seat's chance from `start`, and mine after each move and target, on equal shuffles."""
    targets = targets[: _TARGETS if len(seats_in_game(start)) <= _MOST_SEATS_FOR_TARGETS else 1]
    states = {each.tobytes(): each for each in (start, *moves.values(), *targets)}
    trials, rounds = _size(start, len(states))
    wins = {
        key: tuple(map(_chance, play_on(evaluator, state, trials, rounds)[:, WIN].T))
        for key, state in states.items()
    }
    mine = {move: wins[state.tobytes()][me] for move, state in moves.items()}
    aimed = tuple(wins[state.tobytes()][me] for state in targets)
    cut = f"A game that lasts {rounds} more rounds is valued by the network from there."
    method = Method("estimate", (_PLAY, _LUCK, cut), seed=SEED, trials=trials)
    return Rollout(mine.get(STAY), mine.get(HIT), wins[start.tobytes()], aimed, method)


def _size(start: GameState, states: int) -> tuple[int, int]:
    """The trials, and the most rounds of each. Long games are cut short to fit the time."""
    seats = start["seats"][0, seats_in_game(start)]
    round_ms = _LUCKLESS_ROUND_MS * len(seats) ** 2 * states
    points_to_go = int(start["target"][0] - (seats["total"] + seats["score"]).max())
    to_go = 2 + max(0, points_to_go) // _POINTS_A_ROUND
    rounds = max(1, min(to_go, int(_ROLLOUT_MS / _FEWEST_TRIALS / round_ms)))
    trials = _trials(_ROLLOUT_MS / rounds / round_ms)
    return trials, 3 * rounds if rounds == to_go else rounds  # Nearly every game ends by then.
