"""What the choices of a game cost, by the chances of players who all play to win."""

from dataclasses import dataclass

from odds.method import Estimate
from odds.play.grading import Choice
from odds.table.edition import Edition
from odds.table.grading.steps import steps_of
from odds.table.records.moves import spellings
from odds.table.records.replay import replay_with
from odds.table.referee import codes
from odds.table.referee.codes import HIT, GameState
from odds.table.winning.choices import decide, value_options
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.lookahead import needs_deeper_look
from odds.tournament import GivenAway, Mistake, PlayedGame

_EFFORT_TO_PICK, _EFFORT_TO_PRICE = 24, 120  # For one seat, as the evaluator's is.
_DEEPENING = 2  # Near the end, or on a thin pile.


@dataclass(frozen=True, slots=True)
class TableGivenAway(GivenAway):
    """`aiming` is every choice of a seat or of a card."""

    hit_or_stay: Estimate
    aiming: Estimate


def choices_in(evaluator: Evaluator, opening: GameState, game: PlayedGame) -> list[Choice]:
    """One look picks the best move, and a deeper one prices it against the move that was made.

    So a cost can be below 0. If one look did both, its errors would all pass for losses.
    """
    edition, choices = evaluator.edition, []
    for number, state, seat, awaits, move in steps_of(edition, opening, game):
        if awaits == codes.CARD:
            continue
        share = (_DEEPENING if needs_deeper_look(state) else 1) / len(game.places)
        if (best := evaluator.best_move(state, max(1, _EFFORT_TO_PICK * share))) != move:
            if_best, if_made = (
                evaluator.look(edition.after(state, each), _EFFORT_TO_PRICE * share).wins[seat]
                for each in (best, move)
            )
            kind = "hit_or_stay" if awaits == codes.CHOICE else "aiming"
            choices.append(Choice(number, seat, kind, float(if_best - if_made)))
    return choices


def mistake_at(edition: Edition, opening: GameState, game: PlayedGame, number: int) -> Mistake:
    """The choice as `advise` judges it, with all its effort."""
    steps = steps_of(edition, opening, game)
    _, state, seat, _, move = next(step for step in steps if step.number == number)
    options = value_options(Evaluator(edition), state)
    best, _ = decide(edition, state, options)
    cost = round(float(options[best].wins[seat] - options[move].wins[seat]), 7)
    so_far = {name: each for name, each in game.record.items() if name != "rounds"}
    before = replay_with(edition, so_far | {"moves": so_far["moves"][: number - 1]})
    spelled = {**spellings(edition.reader), HIT: "hit"}
    return Mistake(
        game=game.game,
        number=number,
        round=len(before.rounds) + 1,
        seat=seat,
        move=spelled[move],
        best=spelled[best],
        cost=cost,
        table=before.table,
        record=before.record,
    )
