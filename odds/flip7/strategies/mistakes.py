"""Where a strategy loses to best play, hand by hand."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from odds.flip7.rules.cards import MODIFIERS, NUMBERS, SECOND_CHANCE
from odds.flip7.solver.round import BackwardResult, Chances, Policy
from odds.flip7.strategies.decisions import Decisions, packed
from odds.flip7.strategies.policy import Play
from odds.flip7.strategies.state import SECOND_CHANCE_SHIFT, hand_of
from odds.flip7.strategies.sums import sum_regret
from odds.kernels.compiled import Bytes, Floats, Ints
from odds.kernels.cores import shared_map
from odds.kernels.simd import WIDTH
from odds.method import tidy
from odds.stopping.results import Mistake

_NUMBER_BITS = (1 << len(NUMBERS)) - 1
MODIFIER_BITS = (1 << SECOND_CHANCE_SHIFT) - 1 - _NUMBER_BITS

ROUGH_REACH = "A mistake's reach counts a hand again where a hit leaves it as it was."


@dataclass(frozen=True)
class RegretByHand:
    """For each hand and wrong choice: the hand's code, doubled, plus 1 for a hit; and its sums."""

    keys: Ints
    visits: Floats
    losses: Floats


def _disagreements(policy: Policy, best: BackwardResult) -> Policy:
    """A bit for each wrong choice. `best` is of the same round, less any blanks it can skip."""
    wrong = []
    for hits, best_hits, ties in zip(policy, best.policy, best.ties, strict=True):
        by_blanks = hits.reshape(len(hits) // max(1, len(best_hits)), *best_hits.shape)
        differ = by_blanks ^ best_hits
        differ &= ~ties.marks.reshape(best_hits.shape)
        wrong.append(differ.reshape(hits.shape))
    return wrong


def regret_by_hand(play: Play, best: BackwardResult, visits: Sequence[Floats]) -> RegretByHand:
    """Every hand with which `play` chooses wrongly. A random one's `visits` are overwritten."""
    pile = play.round.first.pile
    if play.chances:
        _keep_wrong_shares(play.chances, best, visits)
        # Wherever there is no tie, some share may be wrong.
        opposite = (np.resize(~b, p.shape) for b, p in zip(best.policy, play.policy, strict=True))
        wrong = _disagreements(list(opposite), best)
    else:
        wrong = _disagreements(play.policy, best)
    parts = zip(play.by_pile, wrong, best.advantages, visits, strict=True)
    repeats = len(play.by_pile) > 1 or any(pile[card] > 1 for card in MODIFIERS)
    return merged([part for each in parts for part in _regrets(*each)], repeats=repeats)


def _keep_wrong_shares(chances: Chances, best: BackwardResult, visits: Sequence[Floats]) -> None:
    for (tables, table_of), hits, seen in zip(chances.by_pile, best.policy, visits, strict=True):
        for array, table in enumerate(table_of):
            should_hit = np.unpackbits(hits[array % len(hits), ..., None], -1, bitorder="little")
            seen[array] *= abs(should_hit - tables[table])


def costliest_mistakes(
    regret: RegretByHand,
    unit: float,
    most: int,
    reach_of_hits: Callable[[list[int]], Mapping[int, float]] = lambda _: {},
) -> tuple[tuple[Mistake, ...], float]:
    """The `most` costliest mistakes, and the loss from all the others.

    Without `reach_of_hits`, which is `first_visits`, the answer must say `ROUGH_REACH`.
    """
    top = np.arange(len(regret.keys))
    if len(top) > most:
        top = np.argpartition(-regret.losses, most)[:most]
    top = top[np.lexsort((regret.keys[top], -regret.losses[top]))]
    keys = regret.keys[top].tolist()
    reach = reach_of_hits([key >> 1 for key in keys if key & 1])
    mistakes = tuple(
        Mistake(
            hand=hand_of(key >> 1),
            chosen="hit" if key & 1 else "stay",
            best="stay" if key & 1 else "hit",
            reach=tidy(reach.get(key >> 1, min(met, 1)) if key & 1 else met),
            visits=tidy(met),
            cost=tidy(unit * loss / met),
            loss=tidy(unit * loss),
        )
        for key, met, loss in zip(keys, regret.visits[top], regret.losses[top], strict=True)
    )
    return mistakes, tidy(unit * float(np.delete(regret.losses, top).sum()))


def _regrets(
    decisions: Decisions, wrong: Bytes, advantages: Floats, visits: Floats
) -> list[RegretByHand]:
    plan, hands = decisions.pile_pass.plan, decisions.hands
    vectors = hands.size // WIDTH
    adds_blanks = not decisions.pile_pass.can_run_out  # Else best play has them in its state too.
    blanks = [state.blanks if adds_blanks else 0 for state in plan.decisions for _ in plan.chances]
    table = np.array(
        [
            (array, array % len(advantages), blanks[array], situation.others_drawn)
            for array, situation in enumerate(decisions.situations)
        ]
    )
    cards_left = np.empty((0, WIDTH))
    if any(blanks):
        cards_left = np.moveaxis(decisions.pile_sizes, 0, -1).astype(np.float64).reshape(-1, WIDTH)

    def summed(arrays: list[int]) -> RegretByHand:
        protected = decisions.situations[arrays[0]].has_second_chance
        if not decisions.hand and not protected:
            wrong[arrays, 0, 0] &= ~np.uint8(1)  # An empty hand has no choice.
        keys, sums = np.empty(2 * hands.size, np.int64), np.empty((2 * hands.size, 2))
        count = sum_regret(
            wrong.reshape(-1, vectors),
            advantages.reshape(-1, vectors, WIDTH),
            visits.reshape(-1, vectors, WIDTH),
            table[arrays],
            np.ascontiguousarray(cards_left),
            keys,
            sums,
        )
        hits = keys[:count] & 1
        rows, sets, lanes = np.unravel_index(keys[:count] >> 1, hands.shape)
        codes = decisions.holds[sets] + decisions.modifier_codes[lanes, rows, 0]
        codes += protected << SECOND_CHANCE_SHIFT
        returns = hits * _hidden_returns(decisions)
        return RegretByHand(2 * codes + hits, sums[:count, 0] * (1 + returns), sums[:count, 1])

    by_second_chance = [arrays for _, arrays in decisions.by_situation(frozenset())]
    return shared_map(summed, by_second_chance, is_large=decisions.pile_pass.is_large)


def _hidden_returns(decisions: Decisions) -> float:
    """How often a hit draws a blank and comes back, on average, if the solver skips blanks.

    With no draws owed, the blanks fall evenly into the gaps between the other cards.
    """
    pile_pass = decisions.pile_pass
    if not decisions.hides_blanks:
        return 0.0
    return pile_pass.action_cards / (pile_pass.size - pile_pass.action_cards + 1)


def merged(parts: list[RegretByHand], *, repeats: bool = True) -> RegretByHand:
    """With `repeats`, a hand may be listed more than once."""
    keys = np.concatenate([np.empty(0, np.int64), *(part.keys for part in parts)])
    visits = np.concatenate([np.empty(0), *(part.visits for part in parts)])
    losses = np.concatenate([np.empty(0), *(part.losses for part in parts)])
    if not repeats:
        return RegretByHand(keys, visits, losses)
    keys, places = np.unique(keys, return_inverse=True)
    visits, losses = (np.bincount(places, each).astype(np.float64) for each in (visits, losses))
    return RegretByHand(keys, visits, losses)


def first_visits(play: Play, best: BackwardResult, codes: list[int]) -> dict[int, float]:
    """The chance of at least one wrong hit with each hand: that of a stay put in its place.

    Hands of one size cannot lead to each other, so they share a pass.
    """
    by_size = defaultdict(list)
    for code in codes:
        hand = hand_of(code)
        by_size[hand.size, SECOND_CHANCE in hand].append(code)
    chances: dict[int, float] = defaultdict(float)
    wrong = _disagreements(play.policy, best) if codes else []
    for (_, protected), group in by_size.items():
        policy, stops = [], []
        for at, decisions in enumerate(play.by_pile):
            arrays = [
                array
                for array, each in enumerate(decisions.situations)
                if each.has_second_chance == protected
            ]
            hits = play.policy[at] & _leading_to(decisions, group)
            for code, lane, row, place in _places(decisions, group):
                wrong_hits = ((wrong[at][:, row, place] & hits[:, row, place]) >> lane) & 1
                stopped = [array for array in arrays if wrong_hits[array]]
                hits[stopped, row, place] ^= np.uint8(1 << lane)
                stops.append((code, at, (stopped, row, place, lane)))
            policy.append(hits)
        most_numbers = max((code & _NUMBER_BITS).bit_count() for code in group)
        added = most_numbers - int(play.by_pile[0].numbers[0])
        visits = play.round.visits_within(policy, added, play.chances)
        for code, at, where in stops:
            met = visits[at][where]
            if play.chances:
                tables, table_of = play.chances.by_pile[at]
                met = met * tables[table_of[where[0]], *where[1:]]
            chances[code] += float(met.sum())
        del visits  # Large, and the next pass makes another.
    return chances


def _leading_to(decisions: Decisions, codes: list[int]) -> Bytes:
    """[row][set] bits that leave in every hand on the way to these, and few others."""
    numbers = np.array(codes)[:, None] & _NUMBER_BITS
    subsets = ((decisions.holds & ~numbers) == 0).any(axis=0)
    most = [max(hand_of(code)[card] for code in codes) for card in MODIFIERS]
    return packed((decisions.modifiers <= most).all(axis=-1) & subsets)


def _places(decisions: Decisions, codes: list[int]) -> Iterator[tuple[int, int, int, int]]:
    """Each code, with a lane, row and set that hold its numbers and modifiers."""
    for code in codes:
        for place in np.flatnonzero(decisions.holds == (code & _NUMBER_BITS)).tolist():
            for lane, row, _ in np.argwhere(decisions.modifier_codes == (code & MODIFIER_BITS)):
                if lane <= decisions.hands.lattice.last_lane:
                    yield code, int(lane), int(row), place
