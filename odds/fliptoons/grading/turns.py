"""The turns of a record, and each one beside the best that could have been made."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from odds.checkpoints import checkpoint
from odds.fliptoons.game.evaluator import candidates_in
from odds.fliptoons.game.market.plays import seated
from odds.fliptoons.game.rating import RatedTurn, place_of, rate_courses, rate_turns
from odds.fliptoons.game.redraws import Course, courses_of
from odds.fliptoons.game.sampler import Sample
from odds.fliptoons.grading.views import view_of
from odds.fliptoons.records.record import follow_record
from odds.fliptoons.rules.market import AFTER_MARKET, ON_LEAST_FAME, TurnState, options
from odds.fliptoons.rules.referee.referee import Referee
from odds.fliptoons.rules.referee.seat import numbered
from odds.fliptoons.rules.turns import NO_ACTION, Line, in_words
from odds.fliptoons.rules.view import View
from odds.kernels.compiled import Floats
from odds.lazy import lazy_property

_HANG_ON_THE_GRID = AFTER_MARKET | ON_LEAST_FAME


class MadeTurn(NamedTuple):
    """A seat's `moves` until its turn ends, cards are dealt, or anything else comes between.

    `referee` and `view` are from before them, and `line` is the same moves as the advisor has them.
    """

    referee: Referee
    seat: int
    view: View
    moves: tuple[str, ...]
    line: Line

    @property
    def words(self) -> str:
        words = in_words(seated(self.line.moves, self.seat, len(self.referee.seats)), self.seat)
        is_whole = self.line.end.closed and not self.view.state.closed
        return words if is_whole else words.removesuffix(NO_ACTION)


def awaits_a_turn(referee: Referee) -> bool:
    """What a card such as a donkey did in an unknown grid is a report, and no choice."""
    if referee.due is None or referee.due.step not in ("turn", "effect"):
        return False
    _, seat, card = referee.due
    return referee.seats[seat].outcome is not None or card not in _HANG_ON_THE_GRID


def turn_at(referee: Referee, moves: Iterable[object]) -> MadeTurn:
    """The turn that `moves` begin with, where one is awaited. It may be empty."""
    assert referee.due
    seat, later, made = referee.due.seat, referee.copy(), list[str]()
    view, chooser = view_of(referee, seat), referee.chooser(seat)
    chooser = chooser._replace(rules=replace(chooser.rules, market_waits=view.rules.market_waits))
    line, least_fame = Line((), chooser.state), chooser.state.fame
    for move in moves:
        if not (isinstance(move, str) and awaits_a_turn(later) and later.due):
            break
        while len(choices := chooser.choices()) == 1 and chooser.state.due:
            [forced] = choices.values()
            line, chooser = line.then(*forced[1:]), chooser._replace(state=forced.after)
        choice = choices.get(move) or chooser.meant_by(move, choices)
        if later.due.seat != seat or not choice:
            break
        line, chooser = line.then(*choice[1:]), chooser._replace(state=choice.after)
        least_fame = min(least_fame, line.end.fame)
        made.append(move)
        later.apply(move)
        if line.end.awaits_cards or line.end.closed != view.state.closed:
            break
    if not chooser.rules.sees_grid:
        unspent = least_fame if referee.seats[seat].may_spend_any else 0
        shown = [step.card for step in line.moves if step.action == "dismiss"]
        view = view._replace(state=_as_far_as_known(view.state, shown, unspent))
        line = line._replace(end=_as_far_as_known(line.end, (), unspent))
    return MadeTurn(referee.copy(), seat, view, tuple(made), line)


def _as_far_as_known(state: TurnState, face_up: Iterable[str], unspent: int) -> TurnState:
    return state._replace(
        grid=numbered((card, None) for card in face_up if card in state.deck),
        fame=state.fame - unspent,
        due=tuple(card for card in state.due if card.id not in _HANG_ON_THE_GRID),
    )


def walk(record: Mapping[str, object]) -> Iterator[tuple[int, Referee, MadeTurn | None]]:
    """A clean record before each move and after the last, with the turn that begins there.

    Each comes with the number of moves made. The referee moves on, so copy one that is to be kept.
    """
    moves, turn_ends = record["moves"], 0
    assert isinstance(moves, list)
    game = follow_record({**record, "moves": [], "rounds": None})
    for made in range(len(moves) + 1):
        checkpoint()
        game.referee.events.clear()  # Each copy would carry them all.
        turn = None
        if made >= turn_ends and awaits_a_turn(game.referee):
            turn = turn_at(game.referee, map(moves.__getitem__, range(made, len(moves))))
            turn_ends = made + len(turn.moves)
        yield made, game.referee, turn
        if made < len(moves):
            game.apply(moves[made])


class Comparison:
    """A turn and the best one, on the same shuffles. Where a turn breaks off, it goes on at best.

    `wins` has every seat's chance with the best turn, and then with the one that was made.
    """

    def __init__(self, turn: MadeTurn) -> None:
        self._candidates, self._seat = candidates_in(turn.view), turn.seat
        played = [self._played_on(turn.line)] if turn.moves else []
        rated = rate_turns(self._candidates, played)
        self.best = turn_at(turn.referee, turn.referee.moves_of(rated[0].line.moves))
        differs = played and turn.moves != self.best.moves
        self._rated = rated[0], rated[place_of(played[0], rated) if differs else 0]
        self.wins = np.array([self._by_seat(each) for each in self._rated])
        self.cost = float(self.wins[0, turn.seat] - self.wins[1, turn.seat])
        if self._rated[0] is self._rated[1]:
            self.best = turn

    def _played_on(self, line: Line) -> Line:
        end = line.end
        if (end.awaits_cards and not end.closed) or not options(end, self._candidates.view.rules):
            return line
        return rate_turns(self._candidates.after(end))[0].line

    def _by_seat(self, turn: RatedTurn) -> Floats:
        return np.roll(np.array([float(win) for win in turn.wins]), self._seat)

    @lazy_property
    def _courses(self) -> list[Course]:
        return courses_of(self._candidates, list({turn.line: None for turn in self._rated}))

    def wins_on(self, sample: Sample) -> Floats:
        """As `wins`, for the same two turns on other shuffles."""
        rated = rate_courses(self._candidates, self._courses, sample, intervals=False)
        return np.array([self._by_seat(rated[place_of(each.line, rated)]) for each in self._rated])
