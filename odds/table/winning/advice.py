"""Advice for winning, at a table of either edition."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from odds.reading.inputs import read_include, switch
from odds.stopping.strategy import Choice
from odds.table.edition import Edition
from odds.table.records.moves import spellings
from odds.table.referee import codes
from odds.table.referee.codes import HIT, STAY, GameState
from odds.table.referee.referee import Referee
from odds.table.winning import rollouts
from odds.table.winning.answers import GameAdvice, Rollout, Round, Standing, Target
from odds.table.winning.choices import Options, decide, value_options, value_with_best_play
from odds.table.winning.evaluation import Evaluation, method_of
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.lookahead import needs_deeper_look
from odds.table.winning.position import GamePosition, position_of
from odds.table.winning.seat_order import SeatOrder
from odds.table.winning.what_if import at_turn_of, without_the_card

INCLUDES = ("fractions", "round", "rollout")


def advise_with(
    edition: Edition, asked: object, me: object, include: Iterable[str], exact: bool
) -> GameAdvice:
    wanted, exact = read_include(include, INCLUDES), switch(exact, "exact")
    position = position_of(edition, asked, me)
    fractions, guesses = "fractions" in wanted, position.table.guesses()
    found = _Findings(
        Evaluator(edition, fractions=fractions, exact=exact, guesses=guesses), position
    )
    return GameAdvice(
        position.table,
        found.method,
        *found.advice(found.me),
        players=tuple(map(found.standing, range(len(position.table.players)))),
        targets=tuple(map(found.target, found.uses)),
        round=found.round() if "round" in wanted else None,
        rollout=found.rollout() if "rollout" in wanted else None,
        warnings=position.warnings,
    )


@dataclass(frozen=True, slots=True)
class _Decision:
    """For each move, the state that it leads to and that state's value; and the best move."""

    states: dict[int, GameState]
    values: Options
    best: int
    value: Evaluation


class _Findings:
    """The values in an answer: the table's, and those of each advised seat's moves."""

    def __init__(self, evaluator: Evaluator, position: GamePosition) -> None:
        self.evaluator, self.edition = evaluator, evaluator.edition
        self.table, self.me = position.table, position.table.my_seat
        referee = Referee(self.edition, self.table, for_advice=True)
        referee.end_if_won()
        state, aimed = referee.state, [each for each in referee.events() if each.kind == "aims"]
        if position.state:
            state, aimed = np.frombuffer(position.state, codes.Game.dtype).copy(), []
        self.now, awaits = self._decision(state), state["awaits"][0]
        has_turns = position.has_choice and awaits != codes.NOTHING
        self.turns = dict(self._turns(state)) if has_turns else {}
        self.has_one_use = bool(aimed and self.table.action_card)  # The referee has played it.
        self.uses: dict[int, tuple[GameState, Evaluation]] = {}
        if self.has_one_use:
            self.uses = {codes.aim_at(aimed[0].target or 0): (state, self.now.value)}
        elif position.has_targets and awaits in (codes.TARGET, codes.PICK):
            self.uses = {
                each: (self.now.states[each], self.now.values[each]) for each in self._ranked()
            }
        self.unplayed = self.now.value
        if self.uses:
            self.unplayed = evaluator.evaluate(without_the_card(self.edition, self.table))
        moves = (value for turn in self.turns.values() for value in turn.values.values())
        uses = (value for _, value in self.uses.values())
        shown = [self.now.value, *moves, *uses, self.unplayed]
        self.method = method_of(shown, *self.table.guesses())

    def _decision(self, state: GameState) -> _Decision:
        if state["awaits"][0] not in codes.CHOICES:
            return self._no_choice(state, HIT)
        values = {
            move: value
            for move, value in value_options(self.evaluator, state).items()
            if move < codes.FIRST_AIM or self.table.may_aim_at(move - codes.FIRST_AIM)
        }
        states = {move: self.edition.after(state, move) for move in values}
        return _Decision(states, values, *decide(self.edition, state, values))

    def _no_choice(self, state: GameState, move: int) -> _Decision:
        value = value_with_best_play(self.evaluator, state)
        return _Decision({move: state}, {move: value}, move, value)

    def _turns(self, now: GameState) -> Iterator[tuple[int, _Decision]]:
        """Each advised seat's moves, as if it were its turn."""
        for seat in self.table.seats_from(self.table.dealer + 1):
            if self.table.me not in ("all", seat):
                continue
            if _is_to_choose(now, seat) and not self.table.action_card:
                yield seat, self.now
            elif (state := at_turn_of(self.edition, self.table, seat)) is None:
                continue
            elif _is_to_choose(state, seat):
                yield seat, self._decision(state)
            else:
                is_to_draw = self.table.players[seat].forced_draws or state["seat"][0] == seat
                must_hit = is_to_draw and state["awaits"][0] < codes.BANKING
                yield seat, self._no_choice(state, HIT if must_hit else STAY)

    def _ranked(self) -> list[int]:
        """Among equals, it is surer to carry a card out oneself."""
        is_carried_out = self.table.action_card in self.edition.carried_out_cards
        own, values = codes.aim_at(self.me) if is_carried_out else None, self.now.values
        return sorted(values, key=lambda move: (-values[move].wins[self.me], move != own))

    def _chance(self, evaluation: Evaluation, seat: int) -> Fraction | float:
        return evaluation.shown(seat, is_exact=self.method.kind == "exact")

    def advice(
        self, seat: int
    ) -> tuple[Choice | None, Fraction | float | None, Fraction | float | None]:
        """The better move, and the chances after a stay and after a hit."""
        if not (turn := self.turns.get(seat)):
            return None, None, None
        chances = {move: self._chance(value, seat) for move, value in turn.values.items()}
        return "hit" if turn.best == HIT else "stay", chances.get(STAY), chances.get(HIT)

    def standing(self, seat: int) -> Standing:
        player, win = self.table.players[seat], self._chance(self.now.value, seat)
        facts = seat, player.id, player.status, self.table.points(seat), win
        advice = self.advice(seat) if self.table.me == "all" else (None, None, None)
        next_card, in_three = self.table.bust_odds(seat)
        return Standing(*facts, next_card, in_three, *advice)

    def target(self, move: int) -> Target:
        (state, value), reader = self.uses[move], self.edition.reader
        win = self._chance(value, self.me)
        gain = win - self._chance(self.unplayed, self.me)
        gain = gain if isinstance(gain, Fraction) else round(gain, 12) + 0.0  # Never -0.0.
        moves = [] if self.has_one_use else [move]
        if move < codes.FIRST_PICK or state["first_pick"][0]:
            moves += self._my_picks(state)
        seat, card = move - codes.FIRST_AIM, None
        if move >= codes.FIRST_PICK:
            seat, index = codes.picked(move)
            card = reader.ids[index]
        spelled = tuple(spellings(reader)[each] for each in moves)
        return Target(seat, self.table.players[seat].id, win, gain, card, spelled)

    def _my_picks(self, state: GameState) -> list[int]:
        """The best cards to pick for the card that I gave myself, the lower seat's first."""
        is_mine = state["waiting"]["target"][0, 0] == self.me  # Not one that waited behind it.
        if state["awaits"][0] != codes.PICK or state["seat"][0] != self.me or not is_mine:
            return []
        order = SeatOrder(self.edition, state)
        effort = self.evaluator.effort / len(order.seats)
        picks = [self.evaluator.best_move(order.state, effort)]
        if (half := self.edition.after(order.state, picks[0]))["first_pick"][0]:
            picks.append(self.evaluator.best_move(half, effort))
        return sorted(map(order.original_pick, picks))

    def round(self) -> Round:
        start = self.now.states[self.now.best]
        is_careful = bool(needs_deeper_look(start) or self.evaluator.predicted_states(start))
        return rollouts.round_odds(self.evaluator, start, is_careful=is_careful)

    def rollout(self) -> Rollout:
        start = self.now.states[self.now.best]
        moves = self.turns[self.me].states if self.me in self.turns else {}
        targets = [state for state, _ in self.uses.values()]
        return rollouts.roll_out(self.evaluator, self.me, start, moves, targets)


def _is_to_choose(state: GameState, seat: int) -> bool:
    return bool(state["awaits"][0] == codes.CHOICE and state["seat"][0] == seat)
