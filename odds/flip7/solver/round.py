"""The rest of a round: a leg on the draw pile, and further legs on the reshuffled discards."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import lcm
from typing import TypeAlias

import numpy as np

from odds.cards import Cards
from odds.flip7.cards import FLIP7_NUMBERS, NUMBERS, SECOND_CHANCE
from odds.flip7.position import Position
from odds.flip7.scoring import numbers_in, score
from odds.flip7.solver.backward import Ties
from odds.flip7.solver.hands import Floats
from odds.flip7.solver.lanes import WIDTH
from odds.flip7.solver.leg import NO_FLOATS, NO_TIES, Bits, Demand, Ends, Leg, RunOut
from odds.flip7.solver.weights import residue
from odds.flip7.solver.worths import Worths

# For each leg, [decision][row][set]: a bit for each lane, 1 for hit.
Policy: TypeAlias = Sequence[Bits]

_BYTES_PER_VALUE = 8


@dataclass(frozen=True)
class Solution:
    """A backward pass. Values are scaled: `Worths.value` gives them their unit."""

    value: float
    after: dict[str, float]  # For each next card, if the round was made with `next_cards`.
    policy: Policy
    ties: Sequence[Ties]
    false_ties: Sequence[int]
    advantages: Sequence[Floats]  # For each leg, [decision][row][set][lane]: hit less stay.


@dataclass(frozen=True)
class Spread:
    """A forward pass. `scores` has busts at 0, and leaves out what cannot occur."""

    scores: dict[int, float]
    bust: float
    flip7: float
    visits: Sequence[Floats]  # For each leg, [decision][row][set][lane].


class Round:
    """What follows a hit from `position`; or with `decide_first`, a decision where one is due.

    `visible_blanks` keeps handed-on action cards in the state, for a policy that counts them.
    """

    def __init__(
        self,
        position: Position,
        *,
        decide_first: bool = False,
        next_cards: bool = False,
        visible_blanks: bool = False,
    ) -> None:
        if not position.can_hit:
            raise ValueError("the round is over for this hand")
        owed = position.forced_draws or int(not decide_first)
        self._demand = Demand(owed, position.freeze_pending)
        pile = position.next_pile
        finals = {card: _final_score(position.hand, card) for card in pile} if next_cards else {}
        self._final_cards = {card: final for card, final in finals.items() if final is not None}
        first = Leg(
            position.hand,
            pile,
            position.actions,
            [self._demand],
            next_cards=[card for card, final in finals.items() if final is None],
            visible_blanks=visible_blanks,
        )
        self.legs = [first]
        # By whether a Second Chance is held when the pile runs out, the index of the next leg.
        self.reshuffles: dict[bool, int] = {}
        run_outs = first.run_outs if position.draw_pile else []
        for held in sorted({run_out.held for run_out in run_outs}):
            self.reshuffles[held] = len(self.legs)
            demands = [run_out.demand for run_out in run_outs if run_out.held == held]
            pile = position.discards + first.spent_cards(held)
            hand = first.full_hand(held)
            self.legs.append(Leg(hand, pile, first.actions, demands, visible_blanks=visible_blanks))

    @property
    def work(self) -> int:
        """The states that one pass computes."""
        return sum(leg.work for leg in self.legs)

    @property
    def memory(self) -> int:
        """The bytes of slabs that one pass needs."""
        return max(leg.slab_values for leg in self.legs) * _BYTES_PER_VALUE

    @property
    def denominator(self) -> int:
        """A multiple of the denominator of every chance in this round."""
        return self.legs[0].orders * lcm(*(leg.orders for leg in self.legs[1:]))

    @property
    def can_run_dry(self) -> bool:
        """Whether the last pile can run out too, which ends the round (ruling R8)."""
        return any(leg.run_outs for leg in self._last_legs)

    def backward(
        self,
        worths: Worths,
        policy: Policy | None = None,
        *,
        advantages: bool = False,
        values_only: bool = False,
        ties: Sequence[Ties] | None = None,
        modulus: int = 0,
    ) -> Solution:
        """Value the round under `policy`, or under best play, in which a tie is a stay.

        `values_only` is quicker, and gives no policy, ties or advantages.
        """
        chooses = policy is None
        if policy is None:
            policy = [
                np.zeros(0 if values_only else leg.policy_shape, np.uint8) for leg in self.legs
            ]
            lowest = float(worths.floats.min())
            ties = [
                NO_TIES._replace(marks=np.zeros(hits.size, np.uint8), lowest_worth=lowest)
                for hits in policy
            ]
        ties = ties or [NO_TIES] * len(self.legs)
        margins = self._per_decision(advantages)
        table = worths.table(modulus)
        worth = (table.astype(np.int64) if modulus else table).item
        false_ties = [0] * len(self.legs)
        reshuffled: dict[RunOut, float] = {}
        for index, leg in reversed(list(enumerate(self.legs))):
            run_outs = reshuffled
            if leg in self._last_legs:
                run_outs = {end: worth(score(leg.full_hand(end.held))) for end in leg.run_outs}
            values = leg.backward(
                table,
                run_outs,
                policy[index],
                chooses=chooses,
                ties=ties[index],
                advantages=margins[index],
                modulus=modulus,
            )
            false_ties[index] = values.false_ties
            held = SECOND_CHANCE in leg.hand
            reshuffled.update((RunOut(held, demand), v) for demand, v in values.starts.items())
        after = values.after | {card: worth(final) for card, final in self._final_cards.items()}
        return Solution(values.starts[self._demand], after, policy, ties, false_ties, margins)

    def forward(self, policy: Policy, *, visits: bool = False, modulus: int = 0) -> Spread:
        """Where `policy` ends the round, and with `visits`, how often it meets each decision."""
        seen = self._per_decision(visits)
        first = self.legs[0].forward({self._demand: 1}, policy[0], visits=seen[0], modulus=modulus)
        ends: list[Ends] = [first]
        for held, index in self.reshuffles.items():
            starts = {
                run_out.demand: residue(chance, modulus)
                for run_out, chance in first.run_outs.items()
                if run_out.held == held
            }
            leg = self.legs[index]
            ends.append(leg.forward(starts, policy[index], visits=seen[index], modulus=modulus))

        banked = np.sum([end.banked for end in ends], axis=0)
        scores = banked.sum(axis=0).tolist()
        bust = sum(end.bust for end in ends)
        scores[0] += bust
        for leg, end in zip(self._last_legs, ends[1:] or ends, strict=True):
            for run_out, chance in end.run_outs.items():
                scores[score(leg.full_hand(run_out.held))] += chance
        if modulus:
            scores = [chance % modulus for chance in scores]
        possible = {points: chance for points, chance in enumerate(scores) if chance}
        flip7 = sum(banked[1].tolist())
        return Spread(
            possible,
            residue(bust, modulus),
            residue(flip7, modulus),
            seen,
        )

    @property
    def _last_legs(self) -> list[Leg]:
        return self.legs[1:] or self.legs

    def _per_decision(self, wanted: bool) -> list[Floats]:
        return [np.zeros((*leg.policy_shape, WIDTH)) if wanted else NO_FLOATS for leg in self.legs]


def busts(hand: Cards, card: str) -> bool:
    """Whether receiving `card` busts `hand`."""
    return card in NUMBERS and card in hand and SECOND_CHANCE not in hand


def _final_score(hand: Cards, card: str) -> int | None:
    """What `hand` banks if `card` ends its round, by a bust or a Flip 7."""
    if busts(hand, card):
        return 0
    if card in NUMBERS and card not in hand and len(numbers_in(hand)) == FLIP7_NUMBERS - 1:
        return score(hand + {card: 1})
    return None
