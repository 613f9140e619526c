"""Values a record's moves, for its review."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from odds.errors import OverBudget, TooLarge, within
from odds.executors import progress_bar
from odds.fliptoons.game.rating import SAMPLE
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.grading.chances import can_be_valued, chances_at, dealt_on, is_flipping
from odds.fliptoons.grading.turns import Comparison, MadeTurn, walk
from odds.fliptoons.grading.views import ON_UNKNOWN_GRIDS, ON_UNRECORDED
from odds.fliptoons.records.record import follow_record
from odds.fliptoons.rules.referee.referee import Referee
from odds.kernels.compiled import Floats
from odds.method import Method
from odds.play.game import RecordData
from odds.play.records import HasRecord, in_move
from odds.play.review import (
    MOST_MOVES,
    GameReview,
    Step,
    ValuedMove,
    mistakes_among,
    review_of,
    with_intervals,
)

MOST_POSITIONS = 1_000
# The spread of these small samples gives the intervals.
_PARTS = [Sample(128, SAMPLE.seed + number) for number in range(1, 11)]
_DEALS_A_PART = 8
_UNSEEN = 2 / SAMPLE.trials  # For flips of a kind that no sample held.
_ASSUMPTIONS = (
    "Chances are the advisor's: each deck's next flip is sampled, and a network that was fitted "
    "to self-play values the rest, as if everyone played to win from there on. The intervals "
    "cover that sampling, and not the network's errors.",
    "A turn is set against the best turn on the same shuffles. The luck of a flip or a deal is "
    "counted at its last card.",
)


@dataclass(frozen=True, slots=True)
class ToonStep(Step):
    """A turn's first move has all of its `cost`, and the `turn` and the `best` one in words.

    `best_moves` is the best one as a record spells it.
    """

    turn: str | None = None
    best_moves: tuple[str, ...] | None = None


_Place: TypeAlias = tuple[int, int | None]  # A move's round and seat.


class _Position(NamedTuple):
    referee: Referee
    turn: MadeTurn | None


def review(record: RecordData | HasRecord, *, progress: bool = False) -> GameReview:
    """The chances to win through a game, what each turn cost, and each seat's luck.

    >>> moves = "goat eagle bull rooster dog skip snail dragonfly bee" + " caterpillar" * 3
    >>> [mistake] = review({"players": 1, "moves": moves + " done"}).mistakes
    >>> mistake.number, mistake.turn
    (13, 'pass')
    """
    with within("record"):
        game = follow_record(record)
        if len(game.moves) > MOST_MOVES:
            raise TooLarge("moves", f"at most {MOST_MOVES:,} moves can be reviewed")
        places, positions = _outline(game.record)
        chances, words = _valued(positions, progress)
    *moves, end = _valued_moves([*game.record["moves"], ""], places, positions, chances)
    final = end.before
    winners = () if game.referee.winner is None else (game.referee.winner,)
    method = _method(positions)

    def on_sample(row: int) -> GameReview:
        sampled = [
            move._replace(
                before=move.before[row], chosen=None if move.chosen is None else move.chosen[row]
            )
            for move in moves
        ]
        warnings = (ON_UNRECORDED,) * game.referee.set_up.unrecorded
        return review_of(
            sampled, final[row], ids=game.ids, winners=winners, method=method, warnings=warnings
        )

    found = with_intervals(on_sample(0), list(map(on_sample, range(1, len(final)))), _UNSEEN)
    steps = tuple(_with_words(step, words.get(step.number - 1, {})) for step in found.moves)
    return replace(found, moves=steps, mistakes=mistakes_among(steps))


def _valued_moves(
    moves: Sequence[str | dict[str, object]],
    places: Sequence[_Place],
    positions: dict[int, _Position],
    chances: dict[int, Floats],
) -> Iterator[ValuedMove]:
    """Their chances are by sample and seat. Between positions, those stay as they were."""
    held, turn_ends = chances[0][0], 0
    for made, (move, (round, seat)) in enumerate(zip(moves, places, strict=True)):
        stages = chances.get(made, [held])
        before, held = stages[0], stages[-1]
        if made in positions and (turn := positions[made].turn):
            turn_ends = made + len(turn.moves)
        mover = seat if isinstance(move, str) else None
        yield ValuedMove(round, mover, move, before, chosen=held if made < turn_ends else None)


def _with_words(step: Step, words: dict[str, Any]) -> ToonStep:
    return ToonStep(**{each.name: getattr(step, each.name) for each in fields(step)} | words)


def _outline(record: dict[str, Any]) -> tuple[list[_Place], dict[int, _Position]]:
    """The place of each move and of the end, and the positions to value by the moves made."""
    places, positions = [], {}
    flip: tuple[int, int] | None = None
    for made, referee, turn in walk(record):
        places.append((referee.round, referee.due and referee.due.seat))
        is_fresh = not made or not isinstance(record["moves"][made - 1], str)
        before = flip
        flip = (referee.round, referee.tie_breaks) if is_flipping(referee) else None
        if not made or turn or not referee.due or (flip and (is_fresh or flip != before)):
            positions[made] = _Position(referee.copy(), turn)
        if len(positions) > MOST_POSITIONS:
            detail = f"at most {MOST_POSITIONS:,} turns, rounds and corrections can be reviewed"
            raise TooLarge("moves", detail)
    return places, positions


def _valued(
    positions: dict[int, _Position], progress: bool
) -> tuple[dict[int, Floats], dict[int, dict[str, object]]]:
    """Chances are by stage, sample and seat. A turn has a second stage, after its moves."""
    chances, words = {}, {}
    with progress_bar(len(positions), "position", progress) as bar:
        for made, (referee, turn) in positions.items():
            try:
                if turn:
                    comparison = Comparison(turn)
                    chances[made] = _resampled(comparison.wins, comparison.wins_on)
                    words[made] = _in_words(turn, comparison.best)
                else:
                    chances[made] = _between_turns(referee)
            except OverBudget:
                fault = TooLarge("", "there are too many ways to play this turn to review it")
                raise in_move(made, fault) from None
            bar.update()
    return chances, words


def _in_words(turn: MadeTurn, best: MadeTurn) -> dict[str, object]:
    return {"turn": turn.words, "best": best.words, "best_moves": best.moves} if turn.moves else {}


def _between_turns(referee: Referee) -> Floats:
    if can_be_valued(referee):
        whole = chances_at(referee, SAMPLE)[None]
        return _resampled(whole, lambda sample: chances_at(referee, sample)[None])
    random = Random(SAMPLE.seed)

    def after_a_deal(sample: Sample) -> Floats:
        return chances_at(dealt_on(referee, random, can_be_valued), sample)[None]

    parts = [np.mean([after_a_deal(part) for _ in range(_DEALS_A_PART)], axis=0) for part in _PARTS]
    return _beside(np.mean(parts, axis=0), parts, 1 / len(parts))


def _resampled(whole: Floats, value: Callable[[Sample], Floats]) -> Floats:
    return _beside(whole, list(map(value, _PARTS)), _PARTS[0].trials / SAMPLE.trials)


def _beside(whole: Floats, parts: Sequence[Floats], share: float) -> Floats:
    """`whole`, and then what other samples of its size might give. A part is a `share` of it."""
    errors = (np.array(parts) - np.mean(parts, axis=0)) * sqrt(share)
    return np.stack([whole, *(whole + errors)], axis=1)


def _method(positions: dict[int, _Position]) -> Method:
    turns = [turn for _, turn in positions.values() if turn]
    lacks_a_grid = any(turn.referee.seats[turn.seat].outcome is None for turn in turns)
    assumptions = [*_ASSUMPTIONS, *[ON_UNKNOWN_GRIDS] * lacks_a_grid]
    if positions[0].referee.set_up.unrecorded:
        assumptions.append("Each unrecorded rival holds a deck like seat 0's.")
    return Method("estimate", tuple(assumptions), SAMPLE.seed, SAMPLE.trials)
