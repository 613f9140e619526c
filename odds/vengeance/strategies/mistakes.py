"""Where a strategy loses to best play, hand by hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from odds.cards import Cards
from odds.checkpoints import checkpoint
from odds.kernels.compiled import Bytes, Ints
from odds.method import tidy
from odds.stopping.features import Floats, Mask
from odds.stopping.results import Mistake
from odds.vengeance.rules.cards import STEAL, SWAP, UNLUCKY_7
from odds.vengeance.rules.draws import number_count
from odds.vengeance.solver.graphs import Choices
from odds.vengeance.solver.packing import hand_of
from odds.vengeance.solver.plan import START, Plan
from odds.vengeance.strategies.at_random import Flow, RandomRound
from odds.vengeance.strategies.policy import StrategyRound
from odds.vengeance.strategies.state import Decisions

_ALL = slice(None)


class RegretByHand:
    """Collects the wrong choices of `policy` while its forward pass goes by."""

    def __init__(self, round_: StrategyRound, policy: Sequence[Choices]) -> None:
        self._round, self._policy = round_, policy
        self._entries: list[tuple[Ints, Floats, Floats]] = []
        self.reached_in_main = np.zeros(round_.decisions[0].shape, np.bool_)

    def forward(self) -> Iterator[tuple[int, Floats]]:
        for place, chances in self._round.chances(self._policy, START):
            checkpoint()
            self._entries.append(self._wrong_choices(place, chances))
            if not place:
                self.reached_in_main = self._round.reached(chances)
            yield place, chances

    def _wrong_choices(self, place: int, all_chances: Floats) -> tuple[Ints, Floats, Floats]:
        """Hands (doubled, plus 1 for a hit), their chances, and chance times cost."""
        round_, decisions = self._round, self._round.decisions[min(place, 1)]
        differs = (self._policy[place].hits ^ round_.best_policy[place].hits)[decisions.nodes]
        rows, lanes = np.nonzero(_unpacked(differs))
        chances = all_chances[decisions.nodes[rows], lanes]
        rows, lanes, chances = rows[chances > 0], lanes[chances > 0], chances[chances > 0]
        gains = round_.advantages(place)[decisions.nodes[rows], lanes] if len(rows) else chances
        return _by_hand(decisions, rows, lanes, gains, chances, chances)

    def costliest(self, most: int) -> tuple[tuple[Mistake, ...], float]:
        """The `most` costliest mistakes, and the loss from all others."""
        round_ = self._round
        keys, met, losses = map(np.concatenate, zip(*self._entries, strict=True))
        keys, rows = np.unique(keys, return_inverse=True)
        met = np.bincount(rows, met)
        losses = np.bincount(rows, losses) * float(round_.utility.unit)
        top = np.argsort(-losses, kind="stable")[:most]

        mistakes = []
        for key, chance, loss in zip(keys[top].tolist(), met[top], losses[top], strict=True):
            hand, hit = key >> 1, key & 1
            reach, visits = self._wrong_hit(hand, chance) if hit else (min(chance, 1), chance)
            mistake = Mistake(
                hand=hand_of(hand),
                chosen="hit" if hit else "stay",
                best="stay" if hit else "hit",
                reach=tidy(reach),
                visits=tidy(visits),
                cost=tidy(loss / visits),
                loss=tidy(loss),
            )
            mistakes.append(mistake)
        return tuple(mistakes), tidy(float(np.delete(losses, top).sum()))

    def _wrong_hit(self, hand: int, chance: float) -> tuple[float, float]:
        """Its reach and its visits."""
        plan = self._round.plan
        can_recur = plan.position.actions == "self" or not plan.skips_blanks or bool(plan.model)
        reach = self._first_wrong_hit(hand) if can_recur else min(chance, 1)
        return reach, chance * (1 + _hidden_returns(plan, hand_of(hand)))

    def _first_wrong_hit(self, hand: int) -> float:
        """The chance of at least one wrong hit with `hand`: that of a stay put in its place."""
        round_ = self._round
        wrong = [self._wrong_hits(place, hand) for place in range(len(self._policy))]
        stopped = [
            replace(choices, hits=choices.hits ^ bits)
            for choices, bits in zip(self._policy, wrong, strict=True)
        ]
        if any(bits.any() for bits in wrong[1:]):
            reached = round_.chances(stopped, START)
            return sum(self._hitting(place, wrong[place], chances) for place, chances in reached)
        nodes = np.unique(np.nonzero(wrong[0])[0])
        chances = round_.plan.main.chances_at(nodes, START, self._as_passed(stopped[0]))
        return self._hitting(0, wrong[0], chances, nodes)

    def _as_passed(self, main: Choices) -> Choices:
        return main

    def _hitting(
        self, place: int, bits: Bytes, chances: Floats, nodes: Ints | slice = _ALL
    ) -> float:
        """The chance to hit in the lanes of `bits`, from `chances` to be at `nodes`."""
        lanes, shares = _unpacked(bits[nodes]), self._policy[place].chances
        return float((chances[lanes] * (shares[nodes][lanes] if len(shares) else 1)).sum())

    def _wrong_hits(self, place: int, hand: int) -> Bytes:
        """[node][block]: the lanes that hit with `hand` where a stay is better."""
        hits, best = self._policy[place].hits, self._round.best_policy[place].hits
        decisions = self._round.decisions[min(place, 1)]
        rows = decisions.with_numbers_of(hand)
        lanes = np.broadcast_to(decisions.hand[rows] == hand, (len(rows), 8 * hits.shape[1]))
        nodes, wrong = decisions.nodes[rows], np.zeros_like(hits)
        wrong[nodes] = np.packbits(lanes, axis=1, bitorder="little") & hits[nodes] & ~best[nodes]
        if wrong[nodes].any():  # Best play stays on a tie, where a hit is no mistake.
            is_worse = self._round.advantages(place)[nodes] < 0
            wrong[nodes] &= np.packbits(is_worse, axis=1, bitorder="little")
        return wrong


class RandomRegret(RegretByHand):
    """The same for a bot that answers with chances, where each choice is wrong in some share."""

    _round: RandomRound

    def __init__(self, round_: RandomRound, policy: Sequence[Choices]) -> None:
        super().__init__(round_, policy)
        self._firsts: Counter[int] = Counter()  # By key, the chance of a wrong choice in a restart.

    def forward(self) -> Iterator[tuple[int, Floats]]:
        for flow in self._round.flows(self._policy, START):
            checkpoint()
            self._entries.append(self._wrong_shares(flow))
            yield flow.place, flow.arrivals

    def _wrong_shares(self, flow: Flow) -> tuple[Ints, Floats, Floats]:
        decisions = self._round.decisions[min(flow.place, 1)]
        rows, lanes = np.nonzero((flow.visits[decisions.nodes] > 0) & decisions.is_choice)
        at = decisions.nodes[rows], lanes
        gains, hit = self._round.advantages(flow.place)[at], self._policy[flow.place].chances[at]
        visits, arrivals = flow.visits[at], flow.arrivals[at]
        wrong = np.where(gains < 0, hit, 1 - hit) * visits
        if flow.place:
            firsts = _by_hand(decisions, rows, lanes, gains, hit * arrivals, hit * arrivals)
            self._firsts.update(dict(zip(firsts[0].tolist(), firsts[1].tolist(), strict=True)))
        # A wrong hit that brings a blank has cost nothing yet.
        costly = np.where(gains < 0, wrong - (visits - arrivals), wrong)
        return _by_hand(decisions, rows, lanes, gains, wrong, costly)

    def _wrong_hit(self, hand: int, chance: float) -> tuple[float, float]:
        if self._wrong_hits(0, hand).any():
            return self._first_wrong_hit(hand), chance
        return self._firsts[2 * hand + 1], chance  # Only a blank leads back to a restart's hand.

    def _as_passed(self, main: Choices) -> Choices:
        return self._round.without_returns(main)[0]


def _by_hand(
    decisions: Decisions, rows: Ints, lanes: Ints, gains: Floats, wrong: Floats, costly: Floats
) -> tuple[Ints, Floats, Floats]:
    """Restarts hold one hand in all their lanes, and are many, so sum those now."""
    columns = decisions.shape[1]
    cases = 2 * (rows * columns + lanes % columns) + (gains < 0)
    met = np.bincount(cases, wrong * (gains != 0)).astype(float)
    losses = np.bincount(cases, costly * abs(gains)).astype(float)
    cases = np.flatnonzero(losses)
    return 2 * decisions.hand.ravel()[cases >> 1] + (cases & 1), met[cases], losses[cases]


def _unpacked(bits: Bytes) -> Mask:
    return np.unpackbits(bits, axis=1, bitorder="little").view(np.bool_)


def _hidden_returns(plan: Plan, hand: Cards) -> float:
    """How often a hit draws a blank and comes back, on average, if the solver skips blanks.

    The blanks fall evenly into the gaps between the other cards.
    """
    is_restart = plan.restarts and UNLUCKY_7 in hand
    if not (plan.skips_blanks or plan.model or is_restart):
        return 0.0
    pile = plan.position.next_pile
    alone = plan.position.actions == "self"
    blanks = pile[SWAP] + pile[STEAL] if alone else pile.size - number_count(pile)
    return blanks / (pile.size - blanks + 1)
