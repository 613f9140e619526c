"""Where a strategy loses to best play, hand by hand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from odds.flip7.cards import MODIFIERS, NUMBERS, SECOND_CHANCE
from odds.flip7.solver.hands import Floats, Ints
from odds.flip7.solver.lanes import WIDTH
from odds.flip7.solver.leg import Bits
from odds.flip7.solver.round import Policy, Solution
from odds.flip7.strategies.decisions import Decisions, packed
from odds.flip7.strategies.kernels import sum_regret
from odds.flip7.strategies.play import Play
from odds.flip7.strategies.state import SECOND_CHANCE_SHIFT, hand_of
from odds.method import tidy
from odds.stopping.results import Mistake

_NUMBER_BITS = (1 << len(NUMBERS)) - 1
_MODIFIER_BITS = (1 << SECOND_CHANCE_SHIFT) - 1 - _NUMBER_BITS


@dataclass(frozen=True)
class Ledger:
    """For each hand and wrong choice: the hand's code, doubled, plus 1 for a hit; and its sums."""

    keys: Ints
    visits: Floats
    losses: Floats


def _disagreements(policy: Policy, best: Solution) -> Policy:
    """A bit for each wrong choice. `best` is of the same round, less any blanks it can skip."""
    wrong = []
    for hits, best_hits, ties in zip(policy, best.policy, best.ties, strict=True):
        by_blanks = hits.reshape(len(hits) // max(1, len(best_hits)), *best_hits.shape)
        differ = (by_blanks ^ best_hits) & ~ties.marks.reshape(best_hits.shape)
        wrong.append(differ.reshape(hits.shape))
    return wrong


def ledger_of(play: Play, best: Solution, visits: Sequence[Floats]) -> Ledger:
    """Every hand with which `play` chooses wrongly."""
    legs = zip(play.legs, _disagreements(play.policy, best), best.advantages, visits, strict=True)
    pile = play.legs[0].leg.pile
    repeats = len(play.legs) > 1 or any(pile[card] > 1 for card in MODIFIERS)
    return _merged([part for leg in legs for part in _ledgers(*leg)], repeats=repeats)


def costliest_mistakes(
    play: Play, best: Solution, ledger: Ledger, unit: float, most: int
) -> tuple[tuple[Mistake, ...], float]:
    """The `most` costliest mistakes, and the loss from all the others."""
    top = np.arange(len(ledger.keys))
    if len(top) > most:
        top = np.argpartition(-ledger.losses, most)[:most]
    top = top[np.lexsort((ledger.keys[top], -ledger.losses[top]))]
    keys = ledger.keys[top].tolist()
    reach = _first_visits(play, best, [key >> 1 for key in keys if key & 1])
    mistakes = tuple(
        Mistake(
            hand=hand_of(key >> 1),
            chosen="hit" if key & 1 else "stay",
            best="stay" if key & 1 else "hit",
            reach=tidy(reach[key >> 1] if key & 1 else met),
            visits=tidy(met),
            cost=tidy(unit * loss / met),
            loss=tidy(unit * loss),
        )
        for key, met, loss in zip(keys, ledger.visits[top], ledger.losses[top], strict=True)
    )
    return mistakes, tidy(unit * float(np.delete(ledger.losses, top).sum()))


def _ledgers(
    decisions: Decisions, wrong: Bits, advantages: Floats, visits: Floats
) -> Iterator[Ledger]:
    leg, vectors = decisions.leg, decisions.leg.hands.size // WIDTH
    adds_blanks = not leg.can_run_out  # Else best play has them in its state too.
    blanks = [c.blanks * adds_blanks for c in leg.plan.decisions for _ in leg.plan.chances]
    table = np.array(
        [
            (slab, slab % len(advantages), blanks[slab], sight.others_drawn)
            for slab, sight in enumerate(decisions.sights)
        ]
    )
    cards_left = np.empty((0, WIDTH), np.int64)
    if any(blanks):
        cards_left = np.moveaxis(decisions.pile_sizes, 0, -1).astype(np.int64).reshape(-1, WIDTH)
    for view, slabs in decisions.views(frozenset()):
        held = bool(view["second_chance"])
        if not leg.hand and not held:
            wrong[slabs, 0, 0] &= ~np.uint8(1)  # An empty hand has no choice.
        keys, sums = np.empty(2 * leg.hands.size, np.int64), np.empty((2 * leg.hands.size, 2))
        count = sum_regret(
            wrong.reshape(-1, vectors),
            advantages.reshape(-1, vectors, WIDTH),
            visits.reshape(-1, vectors, WIDTH),
            table[slabs],
            np.ascontiguousarray(cards_left),
            keys,
            sums,
        )
        hits = keys[:count] & 1
        rows, sets, lanes = np.unravel_index(keys[:count] >> 1, leg.hands.shape)
        codes = decisions.holds[sets] + decisions.modifier_codes[lanes, rows, 0]
        codes += held << SECOND_CHANCE_SHIFT
        returns = hits * _hidden_returns(decisions)
        yield Ledger(2 * codes + hits, sums[:count, 0] * (1 + returns), sums[:count, 1])


def _hidden_returns(decisions: Decisions) -> float:
    """How often a hit draws a blank and comes back, on average, if the solver skips blanks.

    With no draws owed, the blanks fall evenly into the gaps between the other cards.
    """
    leg = decisions.leg
    if not decisions.hides_blanks:
        return 0.0
    return leg.action_cards / (leg.size - leg.action_cards + 1)


def _merged(parts: list[Ledger], *, repeats: bool) -> Ledger:
    """With `repeats`, a hand may be listed more than once."""
    keys = np.concatenate([np.empty(0, np.int64), *(part.keys for part in parts)])
    visits = np.concatenate([np.empty(0), *(part.visits for part in parts)])
    losses = np.concatenate([np.empty(0), *(part.losses for part in parts)])
    if not repeats:
        return Ledger(keys, visits, losses)
    keys, places = np.unique(keys, return_inverse=True)
    visits, losses = (np.bincount(places, each).astype(np.float64) for each in (visits, losses))
    return Ledger(keys, visits, losses)


def _first_visits(play: Play, best: Solution, codes: list[int]) -> dict[int, float]:
    """The chance of at least one wrong hit with each hand: that of a stay put in its place.

    Hands of one size cannot lead to each other, so they share a pass.
    """
    by_size = defaultdict(list)
    for code in codes:
        hand = hand_of(code)
        by_size[hand.size, SECOND_CHANCE in hand].append(code)
    chances: dict[int, float] = defaultdict(float)
    wrong = _disagreements(play.policy, best) if codes else []
    for (_, held), group in by_size.items():
        policy, stops = [], []
        for at, decisions in enumerate(play.legs):
            slabs = [slab for slab, sight in enumerate(decisions.sights) if sight.held == held]
            hits = play.policy[at] & _leading_to(decisions, group)
            for code, lane, row, place in _places(decisions, group):
                stopped = [
                    s for s in slabs if (wrong[at][s, row, place] & hits[s, row, place]) >> lane & 1
                ]
                hits[stopped, row, place] ^= np.uint8(1 << lane)
                stops.append((code, at, (stopped, row, place, lane)))
            policy.append(hits)
        visits = play.round.forward(policy, visits=True).visits
        for code, at, where in stops:
            chances[code] += float(visits[at][where].sum())
        del visits  # Large, and the next pass makes another.
    return chances


def _leading_to(decisions: Decisions, codes: list[int]) -> Bits:
    """[row][set] bits that leave in every hand on the way to these, and few others."""
    numbers = np.array(codes)[:, None] & _NUMBER_BITS
    subsets = (decisions.holds & ~numbers == 0).any(axis=0)
    most = [max(hand_of(code)[card] for code in codes) for card in MODIFIERS]
    return packed((decisions.modifiers <= most).all(axis=-1) & subsets)


def _places(decisions: Decisions, codes: list[int]) -> Iterator[tuple[int, int, int, int]]:
    """Each code, with a lane, row and set that hold its numbers and modifiers."""
    for code in codes:
        for place in np.flatnonzero(decisions.holds == code & _NUMBER_BITS).tolist():
            for lane, row, _ in np.argwhere(decisions.modifier_codes == code & _MODIFIER_BITS):
                if lane <= decisions.leg.hands.lattice.last_lane:
                    yield code, int(lane), int(row), place
