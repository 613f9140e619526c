"""The rest of a round: a pass through the draw pile, and others through the reshuffled discards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import lcm
from typing import TypeAlias

import numpy as np

from odds.flip7.position import Position
from odds.flip7.rules.cards import SECOND_CHANCE
from odds.flip7.rules.draws import BUST, FLIP7, effect_on
from odds.flip7.rules.scoring import TOP_SCORE, points, score
from odds.flip7.solver.backward import Ties
from odds.flip7.solver.hands import Scoring
from odds.flip7.solver.pile_pass import (
    NO_FLOATS,
    NO_TIES,
    Ends,
    ForcedDraws,
    HitChances,
    PilePass,
    RunOut,
)
from odds.kernels.compiled import Bytes, Floats
from odds.kernels.modular import residue
from odds.kernels.simd import WIDTH
from odds.stopping.chances import ExactChances
from odds.stopping.objective import Objective, ScaledUtility, scaled_utility
from odds.stopping.outcomes import Outcomes

# For each pile pass, [decision][row][set]: a bit for each lane, 1 for hit.
Policy: TypeAlias = Sequence[Bytes]

_BYTES_PER_VALUE = 8


@dataclass(frozen=True)
class Chances:
    """The rest of a random policy, whose bits say only where it can hit.

    It chooses afresh after a blank, so its round needs `visible_blanks`.
    """

    by_pile: Sequence[HitChances]
    exact: ExactChances

    def in_pile(self, index: int, modulus: int = 0) -> HitChances:
        tables, table_of = self.by_pile[index]
        return HitChances(self.exact.residues(tables, modulus), table_of)


@dataclass(frozen=True)
class BackwardResult:
    """A backward pass. Values are scaled: `ScaledUtility.value` gives them their unit."""

    value: float
    after: dict[str, float]  # For each next card, if the round was made with `next_cards`.
    policy: Policy
    ties: Sequence[Ties]
    advantages: Sequence[Floats]  # For each pile pass, [decision][row][set][lane]: hit less stay.
    gains: Sequence[Floats]  # For each pile pass: see `Pass.gains`.


@dataclass(frozen=True)
class ForwardResult:
    """A forward pass. `scores` has busts at 0, and leaves out what cannot occur."""

    scores: dict[int, float]
    bust: float
    flip7: float
    visits: Sequence[Floats]  # For each pile pass, [decision][row][set][lane].

    @property
    def outcomes(self) -> Outcomes:
        """Of a pass in floating point."""
        return Outcomes.of_chances(self.scores, self.bust, self.flip7)


class Round:
    """What follows a hit from `position`; or with `decide_first`, a decision where one is due.

    `visible_blanks` keeps handed-on action cards in the state, for a policy that counts them.
    Another `scoring` gives the round as a faulty simulator plays it.
    """

    def __init__(
        self,
        position: Position,
        *,
        decide_first: bool = False,
        next_cards: bool = False,
        visible_blanks: bool = False,
        scoring: Scoring = points,
    ) -> None:
        if not position.can_hit:
            raise ValueError("the round is over for this hand")
        owed = position.forced_draws or int(not decide_first)
        self._forced = ForcedDraws(owed, position.freeze_pending)
        pile = position.next_pile
        finals = {card: _final_score(position, card) for card in pile} if next_cards else {}
        self._final_cards = {card: final for card, final in finals.items() if final is not None}
        pile_pass = partial(
            PilePass,
            flip7_bonus=position.rules.bonus,
            visible_blanks=visible_blanks,
            scoring=scoring,
        )
        self.first = first = pile_pass(
            position.hand,
            pile,
            position.actions,
            [self._forced],
            next_cards=[card for card, final in finals.items() if final is None],
        )
        self.pile_passes = [first]
        # By whether a Second Chance is held when the pile runs out, the index of the next one.
        self.reshuffles: dict[bool, int] = {}
        run_outs = first.run_outs if position.draw_pile else []
        for protected in sorted({run_out.has_second_chance for run_out in run_outs}):
            self.reshuffles[protected] = len(self.pile_passes)
            all_forced = [end.forced for end in run_outs if end.has_second_chance == protected]
            pile = position.discards + first.spent_cards(protected)
            hand = first.full_hand(protected)
            self.pile_passes.append(pile_pass(hand, pile, first.actions, all_forced))

    @property
    def work(self) -> int:
        """The states that one pass computes."""
        return sum(pile_pass.work for pile_pass in self.pile_passes)

    @property
    def memory(self) -> int:
        """The bytes of value arrays that one pass needs."""
        return max(pile_pass.value_count for pile_pass in self.pile_passes) * _BYTES_PER_VALUE

    @property
    def denominator(self) -> int:
        """A multiple of the denominator of every chance in this round."""
        return self.first.orders * lcm(*(each.orders for each in self.pile_passes[1:]))

    def denominator_with(self, chances: Chances | None) -> int | None:
        """The same under a policy. None if its chances are not known as fractions."""
        each = chances.exact.denominator if chances else 1
        decisions = 1 + self.first.most_draws
        decisions += max((later.most_draws for later in self.pile_passes[1:]), default=0)
        return each and int(self.denominator * each**decisions)

    @property
    def can_run_dry(self) -> bool:
        """Whether the last pile can run out too, which ends the round (ruling R8)."""
        return any(pile_pass.run_outs for pile_pass in self._last_passes)

    def backward(
        self,
        utility: ScaledUtility,
        policy: Policy | None = None,
        *,
        advantages: bool = False,
        visits: Sequence[Floats] = (),
        kept: Sequence[int] = (),
        values_only: bool = False,
        ties: Sequence[Ties] | None = None,
        modulus: int = 0,
    ) -> BackwardResult:
        """Value the round under `policy`, or under best play, in which a tie is a stay.

        `values_only` is quicker, and gives no policy, ties or advantages. Only best play has
        `advantages`. A policy has `gains`: the sums of its advantages, each times its `visits`.
        With `kept`, the first pile has either for just those decisions.
        """
        chooses = policy is None
        if policy is None:
            policy = [
                np.zeros(0 if values_only else each.policy_shape, np.uint8)
                for each in self.pile_passes
            ]
            sizes = NO_TIES._replace(lowest_worth=float(utility.floats.min()), floor=utility.floor)
            ties = [sizes._replace(marks=np.zeros(hits.size, np.uint8)) for hits in policy]
        ties = ties or [NO_TIES] * len(self.pile_passes)
        margins, steps = self._per_decision(advantages), [p.plan.steps for p in self.pile_passes]
        if kept:
            margins[0], steps[0] = margins[0][: len(kept)], self.first.plan.steps_keeping(kept)
        gains = [each.room_for_gains() if visits else NO_FLOATS for each in self.pile_passes]
        table = utility.table(modulus)
        worth = (table.astype(np.int64) if modulus else table).item
        reshuffled: dict[RunOut, float] = {}
        for index, pile_pass in reversed(list(enumerate(self.pile_passes))):
            run_outs = reshuffled
            if pile_pass in self._last_passes:
                run_outs = {
                    end: worth(score(pile_pass.full_hand(end.has_second_chance)))
                    for end in pile_pass.run_outs
                }
            values = pile_pass.backward(
                table,
                run_outs,
                policy[index],
                chooses=chooses,
                ties=ties[index],
                per_decision=(visits or margins)[index],
                modulus=modulus,
                steps=steps[index],
                gains=gains[index].reshape(-1),
            )
            protected = SECOND_CHANCE in pile_pass.hand
            reshuffled.update((RunOut(protected, forced), v) for forced, v in values.starts.items())
        after = values.after | {card: worth(final) for card, final in self._final_cards.items()}
        return BackwardResult(values.starts[self._forced], after, policy, ties, margins, gains)

    def visits_within(
        self, policy: Policy, new_numbers: int, chances: Chances | None
    ) -> Sequence[Floats]:
        """`forward`'s visits, but perhaps only for hands that have added so many numbers."""
        if self.first.can_run_out:
            return self.forward(policy, chances, visits=True).visits
        layers = min(new_numbers + 1, self.first.hands.layers)
        sets = self.first.hands.lattice.layer_starts[layers]
        seen = np.zeros((*self.first.policy_shape[:2], sets, WIDTH))
        self.first.forward(
            {self._forced: 1},
            policy[0],
            visits=seen,
            modulus=0,
            most_layers=layers,
            chances=chances.in_pile(0) if chances else None,
        )
        return [seen]

    def common_gains(
        self, utility: ScaledUtility, before: Policy, policy: Policy
    ) -> BackwardResult:
        """`policy`, with its gains where `before` leads but for two more Second Chances.

        With one deck, that leaves out three quarters of the visits, and about one round in 100.
        It is only for a pile that cannot run out.
        """
        kept, steps = self.first.plan.common
        seen = np.zeros((len(kept), *self.first.hands.shape))
        self.first.forward({self._forced: 1}, before[0], visits=seen, modulus=0, steps=steps)
        return self.backward(utility, policy, visits=[seen], kept=kept)

    def forward(
        self,
        policy: Policy,
        chances: Chances | None = None,
        *,
        visits: bool = False,
        modulus: int = 0,
    ) -> ForwardResult:
        """Where `policy` ends the round, and with `visits`, how often it meets each decision."""
        seen = self._per_decision(visits)

        def follow(index: int, starts: Mapping[ForcedDraws, float]) -> Ends:
            shares = chances.in_pile(index, modulus) if chances else None
            return self.pile_passes[index].forward(
                starts, policy[index], visits=seen[index], modulus=modulus, chances=shares
            )

        ends = [first := follow(0, {self._forced: 1})]
        for protected, index in self.reshuffles.items():
            starts = {
                run_out.forced: residue(chance, modulus)
                for run_out, chance in first.run_outs.items()
                if run_out.has_second_chance == protected
            }
            ends.append(follow(index, starts))

        banked = np.sum([end.banked for end in ends], axis=0)
        scores = banked.sum(axis=0).tolist()
        bust = sum(end.bust for end in ends)
        scores[0] += bust
        for pile_pass, end in zip(self._last_passes, ends[1:] or ends, strict=True):
            for run_out, chance in end.run_outs.items():
                scores[score(pile_pass.full_hand(run_out.has_second_chance))] += chance
        if modulus:
            scores = [chance % modulus for chance in scores]
        possible = {banks: chance for banks, chance in enumerate(scores) if chance}
        flip7 = sum(banked[1].tolist())
        return ForwardResult(possible, residue(bust, modulus), residue(flip7, modulus), seen)

    @property
    def _last_passes(self) -> list[PilePass]:
        return self.pile_passes[1:] or self.pile_passes

    def _per_decision(self, wanted: bool) -> list[Floats]:
        return [
            np.zeros((*pile_pass.policy_shape, WIDTH)) if wanted else NO_FLOATS
            for pile_pass in self.pile_passes
        ]


def utility_of(objective: Objective, origin: Fraction | int | None = None) -> ScaledUtility:
    """The objective over every score that a hand can bank."""
    return scaled_utility(objective, range(TOP_SCORE + 1), origin)


def _final_score(position: Position, card: str) -> int | None:
    """What the hand banks if `card` ends its round, by a bust or a Flip 7."""
    effect = effect_on(position.hand, card)
    if effect == FLIP7:
        return score(position.hand + {card: 1}, position.rules.bonus)
    return 0 if effect == BUST else None
