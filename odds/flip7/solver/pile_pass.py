"""A *pile pass*: play on one draw pile, until the round ends or the pile runs out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from math import factorial, perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from odds.cards import Cards
from odds.checkpoints import checkpoint
from odds.flip7.rules.cards import FLIP_THREE, FREEZE, MODIFIERS, NUMBERS, SECOND_CHANCE
from odds.flip7.rules.scoring import points
from odds.flip7.solver.arithmetic import Pass
from odds.flip7.solver.backward import Ties, backward
from odds.flip7.solver.forward import forward
from odds.flip7.solver.hands import NO_SCORE, Hands, Scoring
from odds.flip7.solver.plan import SecondChances, make_plan, stage_weights
from odds.flip7.solver.stages import ActionState
from odds.kernels.compiled import Bytes, Floats, Ints
from odds.kernels.memory import borrowed
from odds.kernels.modular import ratio, residue
from odds.kernels.records import Records
from odds.kernels.row_schedule import take_all
from odds.kernels.simd import WIDTH
from odds.lazy import lazy_property
from odds.stopping.position import Actions

_LAYER_COST = 6  # In sets.
_SHARED_FROM = 2_000_000  # States. A smaller pass gains too little to pay for a second core.

NO_FLOATS = np.empty(0)
_NO_INTS = np.empty(0, np.int64)
NO_TIES = Ties(np.empty(0, np.uint8), 0.0, 0.0, _NO_INTS, NO_FLOATS, _NO_INTS)


class ForcedDraws(NamedTuple):
    """Cards that must be drawn before the next decision, and whether a Freeze follows them."""

    owed: int
    frozen: bool


class RunOut(NamedTuple):
    """A way to need a card from an empty pile. The hand is then `PilePass.full_hand`."""

    has_second_chance: bool
    forced: ForcedDraws


class HitChances(NamedTuple):
    """How often a policy hits, where its bit says that it can. See `Pass.chances`."""

    tables: Floats
    table_of: Ints


class Values(NamedTuple):
    """A pile pass's scaled values: under each set of forced draws, and after each next card."""

    starts: dict[ForcedDraws, float]
    after: dict[str, float]


class Ends(NamedTuple):
    """Where a pile pass's chances end up. Modulo a prime, the sums are not reduced."""

    banked: NDArray[np.number]  # [Flip 7 or not][score]
    bust: float
    run_outs: dict[RunOut, float]


class PilePass:
    """The values of one hand under each of `all_forced`, and after each of `next_cards`."""

    lanes_mix = True

    def __init__(
        self,
        hand: Cards,
        pile: Cards,
        actions: Actions,
        all_forced: Iterable[ForcedDraws],
        *,
        flip7_bonus: int,
        next_cards: Sequence[str] = (),
        visible_blanks: bool = False,
        scoring: Scoring = points,
    ) -> None:
        checkpoint()
        self.hand, self.pile, self.actions = hand, pile, actions
        self.hands = Hands(hand, pile, scoring, flip7_bonus, lanes_mix=self.lanes_mix)
        self.size = pile.size
        self.action_cards = pile[FREEZE] + pile[FLIP_THREE]
        self.first = SecondChances(pile[SECOND_CHANCE], 0, SECOND_CHANCE in hand)
        duplicates = int(self.hands.lattice.duplicates.max())
        self._most_cancelled = min(duplicates, self.first.left + self.first.has_second_chance)
        self.can_run_out = not self.hands.lattice.can_flip7 and duplicates == self._most_cancelled

        self.states = {forced: self._action_state(forced) for forced in all_forced}
        starts = dict.fromkeys(self.states.values(), 0)
        self._next_cards = next_cards
        for state in self.states.values():
            starts.update((self._after(state, card), 1) for card in next_cards)
        skip_blanks = not (visible_blanks or self.can_run_out)
        self.plan = make_plan(tuple(starts.items()), self.first, self._most_cancelled, skip_blanks)
        self.policy_shape = (
            len(self.plan.decisions) * len(self.plan.chances),
            *self.hands.shape[:2],
        )
        self.value_count = self.plan.array_count * self.hands.array_size
        self._run_outs = self._find_run_outs() if self.can_run_out else []

    @lazy_property
    def _scores(self) -> Ints:
        return self.hands.scores()

    @lazy_property
    def work(self) -> int:
        """The states that one pass computes, and a little for each layer that it begins."""
        lattice, steps = self.hands.lattice, self.plan.steps
        layers = lattice.layer_starts[1:] - lattice.layer_starts[:-1] + _LAYER_COST
        by_depth = np.convolve(np.bincount(lattice.row_sizes), layers).cumsum()
        return WIDTH * int(by_depth.take(steps["depth"] - steps["drawn"], mode="clip").sum())

    @property
    def is_large(self) -> bool:
        """Whether its work is worth sharing with an idle core."""
        return self.work >= _SHARED_FROM

    @property
    def run_outs(self) -> list[RunOut]:
        """The ways in which the pile can run out with a card still to draw."""
        return sorted({run_out for _, run_out, _ in self._run_outs})

    @property
    def most_draws(self) -> int:
        """The most cards that this pile pass can take from its pile."""
        others = sum(self.pile[card] for card in MODIFIERS) + self.first.left + self.action_cards
        last_card = int(not self.hands.lattice.can_flip7)  # A bust, in place of the seventh number.
        draws = self.hands.most_numbers_added + self._most_cancelled + others + last_card
        return min(self.size, draws)

    def room_for_gains(self) -> Floats:
        """Zeros shaped like `Pass.gains`."""
        return np.zeros(
            (self.hands.shape[0], 2, self.hands.layers, self._scores.shape[2], 2, WIDTH)
        )

    def full_hand(self, protected: bool) -> Cards:
        """The hand after the whole pile has been drawn."""
        numbers = {NUMBERS[number]: 1 for number in self.hands.new_numbers}
        modifiers = {card: self.pile[card] for card in MODIFIERS}
        kept = self.hand - {SECOND_CHANCE: 1}
        return kept + numbers + modifiers + {SECOND_CHANCE: int(protected)}

    def spent_cards(self, protected: bool) -> Cards:
        """What has joined the discards by then (R5). A spare Second Chance may be handed on."""
        duplicates = Cards({card: self.pile[card] - (card not in self.hand) for card in NUMBERS})
        spare = self.first.left + self.first.has_second_chance - protected
        return duplicates + {SECOND_CHANCE: spare if self.actions == "self" else duplicates.size}

    def backward(
        self,
        score_utility: Floats,
        run_outs: Mapping[RunOut, float],
        hits: Bytes,
        *,
        chooses: bool,
        ties: Ties,
        per_decision: Floats,
        modulus: int,
        steps: Records,
        gains: Floats,
    ) -> Values:
        """Value the pile pass, given each score's utility and the value of each way to run out."""
        totals: dict[int, float] = defaultdict(int)
        for step, run_out, ways in self._run_outs:
            totals[step] += ratio(ways, factorial(self.size), modulus) * run_outs[run_out]
        with borrowed(self.value_count) as arrays:
            work = self._pass(arrays, score_utility[self._scores], hits, per_decision, modulus)
            work = work._replace(bust=float(score_utility[-1]), steps=steps, gains=gains)
            for step, total in totals.items():
                work.run_outs[step] = residue(total, modulus)
            self._run(backward, work, ties, chooses)
            starts = {
                forced: self._read(arrays, state, self.first, 0, modulus)
                for forced, state in self.states.items()
            }
            after = {card: self._value_after(card, arrays, modulus) for card in self._next_cards}
        return Values(starts, after)

    def forward(
        self,
        starts: Mapping[ForcedDraws, float],
        hits: Bytes,
        *,
        visits: Floats,
        modulus: int,
        steps: Records | None = None,
        most_layers: int | None = None,
        chances: HitChances | None = None,
    ) -> Ends:
        """Follow `hits` from the chance of starting under each set of forced draws."""
        with borrowed(self.value_count) as arrays:
            arrays.fill(0.0)
            for forced, chance in starts.items():
                array = self.plan.outputs[self.states[forced], self.first]
                arrays[array * self.hands.array_size] = chance
            work = self._pass(arrays, np.zeros(self._scores.shape), hits, visits, modulus)
            if steps is not None:
                work = work._replace(steps=steps)
            if most_layers is not None:
                work = work._replace(most_layers=most_layers)
            if chances is not None:
                work = work._replace(chances=chances.tables.reshape(-1), table_of=chances.table_of)
            self._run(forward, work)

        kind = np.int64 if modulus else np.float64
        banked = np.zeros((2, NO_SCORE + 1), kind)
        for totals, scores, shares in zip(banked, self._scores, work.banked, strict=True):
            np.add.at(totals, scores.ravel(), shares.astype(kind).ravel())
        run_outs: dict[RunOut, float] = defaultdict(int)
        flows = work.run_outs.astype(kind).tolist()
        for step, run_out, ways in self._run_outs:
            run_outs[run_out] += ratio(ways, factorial(self.size), modulus) * flows[step]
        return Ends(banked[:, :NO_SCORE], work.busts.astype(kind).sum().item(), run_outs)

    def _run(self, kernel: Callable[..., bool], work: Pass, *more: object) -> None:
        checkpoint()
        rows = self.hands.shape[0]
        is_shared = rows > 2 and self.is_large  # Two rows can only alternate.
        neighbours = self.hands.neighbours(forward=kernel is forward) if is_shared else None
        take = partial(kernel, self.hands.lattice, work, *more)
        take_all(take, rows, len(work.steps), neighbours, self.work)

    def _pass(
        self, arrays: Floats, banked: Floats, hits: Bytes, per_decision: Floats, modulus: int
    ) -> Pass:
        real_cards = self.size - self.action_cards
        length = self.most_draws + 2 * WIDTH  # The kernels read a whole vector at a time.
        return Pass(
            steps=self.plan.steps,
            weights=stage_weights(self.plan, real_cards, self.action_cards, length, modulus),
            arrays=arrays,
            banked=banked,
            run_outs=np.zeros(len(self.plan.steps)),
            hits=hits.reshape(-1),
            chances=NO_FLOATS,
            table_of=_NO_INTS,
            per_decision=per_decision.reshape(-1),
            gains=NO_FLOATS,
            busts=np.zeros(self.hands.shape[0] * WIDTH),
            bust=0.0,
            modulus=float(modulus),
            lanes_mix=self.lanes_mix,
            most_layers=self.hands.layers,
        )

    def _read(
        self, arrays: Floats, state: ActionState, chances: SecondChances, place: int, modulus: int
    ) -> float:
        value = arrays.item(self.plan.outputs[state, chances] * self.hands.array_size + place)
        return int(value) if modulus else value

    def _value_after(self, card: str, arrays: Floats, modulus: int) -> float:
        (state,) = self.states.values()
        chances, place = self.first, 0
        if card == SECOND_CHANCE:
            chances = chances.after_chance()
        elif card in NUMBERS and card in self.hand:
            chances = chances.after_save()
        elif card not in (FREEZE, FLIP_THREE):
            place = self.hands.place_after(card)
        scaled = self._read(arrays, self._after(state, card), chances, place, modulus)
        return residue(scaled * self.size, modulus)

    def _action_state(self, forced: ForcedDraws) -> ActionState:
        if self.actions == "give_away" or forced.frozen:
            return ActionState(0, 0, self.action_cards, *forced)
        return ActionState(self.pile[FLIP_THREE], self.pile[FREEZE], 0, *forced)

    @staticmethod
    def _after(state: ActionState, card: str) -> ActionState:
        if card not in (FREEZE, FLIP_THREE):
            return state.after_real_card()
        if state.blanks:
            return state.after_blank()
        return state.after_freeze() if card == FREEZE else state.after_flip_three()

    def _find_run_outs(self) -> list[tuple[int, RunOut, int]]:
        """The steps in which the pile is empty and a card is owed, with their ways."""
        real_cards = self.size - self.action_cards
        return [
            (step, RunOut(chances.has_second_chance, ForcedDraws(*forced)), ways)
            for step, (index, chances) in enumerate(self.plan.step_keys)
            if not chances.left and chances.cancelled == self._most_cancelled
            if real_cards <= self.plan.stages[index].depth
            for forced, ways in self.plan.stages[index].run_outs.items()
        ]

    @property
    def orders(self) -> int:
        """A multiple of the denominator of every chance in this pile pass."""
        return perm(self.size, self.most_draws)
