"""Advice for winning, at a table of either edition."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from odds.reading.inputs import read_include, switch
from odds.table.records.moves import spellings
from odds.table.referee import codes
from odds.table.referee.codes import HIT, STAY, GameState
from odds.table.winning import rollouts
from odds.table.winning.advisor import Advisor
from odds.table.winning.answers import Standing, Target
from odds.table.winning.evaluation import Evaluation, method_of
from odds.table.winning.lookahead import needs_deeper_look
from odds.table.winning.position import GamePosition, position_of
from odds.table.winning.rollouts import Rollout, Round

INCLUDES = ("fractions", "round", "rollout")


def advise_with(
    kind: type[Advisor], asked: Any, me: object, include: Iterable[str], exact: bool
) -> Any:
    wanted = read_include(include, INCLUDES)
    advisor = kind(fractions="fractions" in wanted, exact=switch(exact, "exact"))
    moment = position_of(kind.referee_type, asked, me)
    found = _Findings(advisor, moment)
    return kind.answer_type(
        position=found.table,
        method=found.method,
        **found.advice(found.me),
        players=found.standings(),
        targets=tuple(map(found.target, found.uses)),
        round=found.round() if "round" in wanted else None,
        rollout=found.rollout() if "rollout" in wanted else None,
        warnings=moment.warnings,
    )


@dataclass(frozen=True, slots=True)
class _Options:
    """For each move, the state that it leads to and that state's value; and the best move."""

    states: dict[int, GameState]
    values: dict[int, Evaluation]
    best: int
    value: Evaluation


class _Findings:
    """The values in an answer: the table's, and those of each advised seat's moves."""

    def __init__(self, advisor: Advisor, moment: GamePosition) -> None:
        self.advisor, self.table, self.me = advisor, moment.table, moment.table.my_seat
        notes, referee = advisor.notes(self.table), advisor.set_up(self.table)
        referee.end_if_won()
        advisor.guesses = notes
        state = np.frombuffer(moment.state, codes.GAME).copy() if moment.state else referee.state
        self.now, is_over = self._options(state), state["awaits"][0] == codes.NOTHING
        self.turns = dict(self._turns(state)) if moment.has_choice and not is_over else {}
        aimed = [] if moment.state else [each for each in referee.events() if each.kind == "aims"]
        self.is_chosen = not (aimed and self.table.action_card)
        self.uses: dict[int, tuple[GameState, Evaluation]] = {}
        if not self.is_chosen:  # The referee had no choice to offer.
            self.uses = {codes.aim_at(aimed[0].target or 0): (state, self.now.value)}
        elif moment.has_targets and state["awaits"][0] in (codes.TARGET, codes.PICK):
            self.uses = {
                move: (self.now.states[move], self.now.values[move]) for move in self._ranked()
            }
        self.unplayed = (
            advisor.evaluate(advisor.without_the_card(self.table)) if self.uses else self.now.value
        )
        moves = (value for turn in self.turns.values() for value in turn.values.values())
        uses = (value for _, value in self.uses.values())
        self.method = method_of([self.now.value, *moves, *uses, self.unplayed], *notes)

    def _options(self, state: GameState) -> _Options:
        advisor = self.advisor
        if state["awaits"][0] not in codes.CHOICES:
            return self._no_choice(state, HIT)
        values = {
            m: value
            for m, value in advisor.options(state).items()
            if advisor.may_aim(self.table, m)
        }
        states = {move: advisor.after(state, move) for move in values}
        return _Options(states, values, *advisor.decide(state, values))

    def _no_choice(self, state: GameState, move: int) -> _Options:
        value = self.advisor.value(state)
        return _Options({move: state}, {move: value}, move, value)

    def _turns(self, now: GameState) -> Iterator[tuple[int, _Options]]:
        """Each advised seat's moves, as if it were its turn."""
        for seat in self.advisor.in_order(now).seats:
            player = self.table.players[seat]
            if self.table.me not in ("all", seat):
                continue
            if _is_to_choose(now, seat) and not self.table.action_card:
                yield seat, self.now
            elif (state := self.advisor.turn_of(self.table, seat)) is None:
                continue
            elif _is_to_choose(state, seat):
                yield seat, self._options(state)
            else:
                is_to_draw = player.forced_draws or state["seat"][0] == seat
                yield (
                    seat,
                    self._no_choice(
                        state, HIT if is_to_draw and state["awaits"][0] < codes.BANKING else STAY
                    ),
                )

    def _ranked(self) -> list[int]:
        """Among equals, it is surer to carry out a Steal or a Swap oneself."""
        own = codes.aim_at(self.me) if self.table.action_card in ("steal", "swap") else None
        values = self.now.values
        return sorted(values, key=lambda move: (-values[move].wins[self.me], move != own))

    def _chance(self, evaluation: Evaluation, seat: int) -> Fraction | float:
        return evaluation.shown(seat, is_exact=self.method.kind == "exact")

    def advice(self, seat: int) -> dict[str, Any]:
        if not (turn := self.turns.get(seat)):
            return dict.fromkeys(("advice", "stay", "hit"))
        chances = {move: self._chance(value, seat) for move, value in turn.values.items()}
        best = "hit" if turn.best == HIT else "stay"
        return {"advice": best, "stay": chances.get(STAY), "hit": chances.get(HIT)}

    def standings(self) -> tuple[Standing, ...]:
        found = []
        for seat, facts in enumerate(self.advisor.standings(self.table)):
            player, win = self.table.players[seat], self._chance(self.now.value, seat)
            facts |= self.advice(seat) if self.table.me == "all" else {}
            found.append(Standing(seat, player.id, player.status, win=win, **facts))
        return tuple(found)

    def target(self, move: int) -> Target:
        (state, value), reader = self.uses[move], self.advisor.referee_type.reader
        win = self._chance(value, self.me)
        gain = win - self._chance(self.unplayed, self.me)
        gain = gain if isinstance(gain, Fraction) else round(gain, 12) + 0.0  # Never -0.0.
        moves = [move] * self.is_chosen
        if move < codes.FIRST_PICK or state["first_pick"][0]:
            moves += self._my_picks(state)
        seat, card = move - codes.FIRST_AIM, None
        if move >= codes.FIRST_PICK:
            seat, card = codes.picked(move)[0], reader.ids[codes.picked(move)[1]]
        spelled = tuple(spellings(reader)[each] for each in moves)
        return Target(seat, self.table.players[seat].id, win, gain, card, spelled)

    def _my_picks(self, state: GameState) -> list[int]:
        """The best cards for a Steal or a Swap that I am to carry out, the lower seat's first."""
        is_mine = (
            state["waiting"]["target"][0, 0] == self.me
        )  # Not a Discard that waited behind it.
        if state["awaits"][0] != codes.PICK or state["seat"][0] != self.me or not is_mine:
            return []
        order = self.advisor.in_order(state)
        effort = self.advisor.effort / len(order.seats)
        picks = [self.advisor.best_move(order.state, effort)]
        if (half := self.advisor.after(order.state, picks[0]))["first_pick"][0]:
            picks.append(self.advisor.best_move(half, effort))
        return sorted(map(order.original_pick, picks))

    def round(self) -> Round:
        start = self.now.states[self.now.best]
        is_careful = bool(needs_deeper_look(start) or self.advisor.predicted_states(start))
        return rollouts.round_odds(self.advisor, start, is_careful=is_careful)

    def rollout(self) -> Rollout:
        start, moves = self.now.states[self.now.best], {}
        if self.me in self.turns:
            moves = self.turns[self.me].states
        count = rollouts.targets_rolled_out(rollouts.seats_in_game(start))
        targets = [state for state, _ in self.uses.values()][:count]
        states = {each.tobytes(): each for each in (start, *moves.values(), *targets)}
        found, method = rollouts.roll_out(self.advisor, list(states.values()))
        wins = dict(zip(states, found, strict=True))
        mine = {move: wins[state.tobytes()][self.me] for move, state in moves.items()}
        aimed = tuple(wins[state.tobytes()][self.me] for state in targets)
        return Rollout(mine.get(STAY), mine.get(HIT), wins[start.tobytes()], aimed, method)


def _is_to_choose(state: GameState, seat: int) -> bool:
    return bool(state["awaits"][0] == codes.CHOICE and state["seat"][0] == seat)
