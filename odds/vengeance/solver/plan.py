"""Choosing how to solve a position: by the full rules if the states fit, or else by a model.

Unlucky 7 is what makes this game large. After it, the odds depend on the hand that it cleared,
so a full deck has 10,000 hands times 3,500. Those restarts are the same graph on slightly
different piles, so they are solved side by side, as the lanes of the `Restarts` graphs.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import comb, prod
from typing import TypeAlias

import numpy as np

from odds.cards import Cards
from odds.errors import OverBudget
from odds.kernels.compiled import Ints
from odds.lazy import lazy_property
from odds.table.cards import FLIP7_NUMBERS
from odds.vengeance.position import Position
from odds.vengeance.rules import cards
from odds.vengeance.rules.draws import busts, number_count
from odds.vengeance.solver import states
from odds.vengeance.solver.graphs import Graph, modifier_lanes, pile_lanes
from odds.vengeance.solver.packing import (
    Hands,
    copies_in_piles,
    kind_drawn,
    pile_counts,
    pile_words,
    start_of,
)
from odds.vengeance.solver.states import MODIFIER

Place: TypeAlias = tuple[int, int]  # A node and a lane of the main graph.

HIT, START = 0, 1  # Entries of the main graph.

_FEW_CARDS = 24  # With so few, the full rules are tried whatever is predicted.
_RESTART_LANES = 32
_MOST_EVENTS = _MOST_MODIFIERS = 2  # In a model.


@dataclass(frozen=True)
class Budget:
    """The most states in a graph, and piles to restart on."""

    states: int
    piles: int


@dataclass(frozen=True)
class Model:
    """The simplified pile (see `states`), and whether the reshuffle is left out as well."""

    events: int
    modifiers: int
    ignores_reshuffle: bool = False


@dataclass(frozen=True)
class Restarts:
    """The main graph's `leaves` go on at these `nodes` and `lanes` of `graph`."""

    graph: Graph
    leaves: Ints
    nodes: Ints
    lanes: Ints


@dataclass(frozen=True)
class Plan:
    """`main.entries` has a hit from the position, and then the position with each hand."""

    position: Position
    main: Graph
    restarts: tuple[Restarts, ...]
    model: Model | None
    last_pile: bool
    skips_blanks: bool

    @lazy_property
    def graphs(self) -> list[Graph]:
        return [self.main, *(each.graph for each in self.restarts)]

    @property
    def hit_node(self) -> Place:
        return int(self.main.entries[HIT]), 0

    @property
    def start_node(self) -> Place:
        return int(self.main.entries[START]), 0

    def node_after(self, card: str) -> Place:
        """Where a hit leads if it turns up `card`."""
        if busts(self.position.hand, card):
            return 0, 0
        last_pile = self.last_pile or not self.position.draw_pile
        kind = kind_drawn(card, self.position.actions == "give_away", last_pile)
        edges, node = self.main.edges, self.hit_node[0]
        codes = edges.codes[edges.first[node] : edges.first[node + 1]].tolist()
        code = kind if kind in codes else states.GAIN + kind - MODIFIER
        child = edges.targets[edges.first[node] + codes.index(code)]
        return int(child), int(self.main.lanes.moves[code, 0])

    @property
    def sees_pile(self) -> bool:
        """Whether every state has the whole of its pile."""
        return not (self.skips_blanks or self.restarts)

    def blanks_in(self, last_pile: bool) -> int:
        """The cards that do nothing, in the first pile or the last before any is drawn."""
        supply = _supply(self.position, self.last_pile or not last_pile)
        return int(supply[states.BLANK])

    @property
    def work(self) -> int:
        """The cost of one pass, in edges times blocks of lanes. A large graph misses the cache."""
        return 2 * self.main.work + sum(graph.work for graph in self.graphs)


def best_plan(position: Position, budget: Budget, *, exact: bool = False) -> Plan:
    """The full rules if they fit, or else a model, unless `exact` forbids one.

    Every question about a position starts from this plan, so that they agree on its value.
    """
    return _full_rules(position, budget, False, exact) or closest_model(position, budget)


def seeing_plan(plan: Plan, budget: Budget, *, exact: bool = False) -> Plan:
    """The same game, with as much of each state's pile as the budget allows."""
    position = plan.position
    if plan.model is None:
        seeing = _full_rules(position, budget, True, exact)
        if plan.restarts and not seeing:
            seeing = exact_plan(position, budget, sees_pile=True, restarts=True)
    elif plan.last_pile:  # A simplified pile keeps its blanks anyway.
        seeing = replace(plan, skips_blanks=False)
    else:
        seeing = _modelled(position, [position.hand], plan.model, budget, sees_pile=True)
    return seeing or plan


def _full_rules(position: Position, budget: Budget, sees_pile: bool, exact: bool) -> Plan | None:
    plan, has_few_cards = None, cards_in_reach(position) <= _FEW_CARDS
    if exact or has_few_cards or predicted_states(position, sees_pile) <= budget.states:
        plan = exact_plan(position, budget, sees_pile=sees_pile)
    elif can_run_out(position):
        # The prediction takes a reshuffle for granted, so a short search is worth it.
        plan = exact_plan(
            position, replace(budget, states=budget.states // 10), sees_pile=sees_pile
        )
    if plan is None and exact:
        detail = f"the full rules need more than the budget of {budget.states:,} states here"
        raise OverBudget("exact", f"{detail}; leave it out to get a labelled model")
    return plan


def closest_model(position: Position, budget: Budget) -> Plan:
    plan = model_plan(position, budget)
    if plan is None:
        raise OverBudget("", f"even a model of this position has over {budget.states:,} states")
    return plan


def exact_plan(
    position: Position, budget: Budget, *, sees_pile: bool = False, restarts: bool = False
) -> Plan | None:
    """The full rules, or None if they are past the budget.

    `sees_pile` keeps apart all states that differ in their piles, for a strategy that looks.
    With `restarts`, it does so only until Unlucky 7.
    """
    last_pile = not can_run_out(position)
    rules = _rules(position, sees_pile, last_pile, -1)
    if sees_pile and not restarts:
        rules = rules._replace(restarts=False)
    starts = _starts(position, [position.hand], last_pile)
    graph = Graph.explore(starts, rules, budget.states, position)
    if graph is None or (parts := _restarts(graph, position, rules, budget)) is None:
        return None
    return Plan(position, graph, parts, None, last_pile, not sees_pile)


def model_plan(
    position: Position, budget: Budget, *, hands: Sequence[Cards] | None = None
) -> Plan | None:
    """The closest model that fits. It can value several `hands` on the position's piles."""
    hands = hands or [position.hand]
    models = [Model(events, _MOST_MODIFIERS) for events in range(_MOST_EVENTS, 0, -1)]
    if position.draw_pile and any(can_run_out(position, hand) for hand in hands):
        models.append(Model(1, _MOST_MODIFIERS, ignores_reshuffle=True))
    plans = (_modelled(position, hands, model, budget, sees_pile=False) for model in models)
    return next(filter(None, plans), None)


def _modelled(
    position: Position, hands: Sequence[Cards], model: Model, budget: Budget, *, sees_pile: bool
) -> Plan | None:
    last_pile = model.ignores_reshuffle or not any(can_run_out(position, hand) for hand in hands)
    rules = _rules(position, sees_pile, last_pile, model.events)
    starts = _starts(position, hands, last_pile)
    lanes = modifier_lanes(_supply(position, last_pile), model.modifiers)
    graph = Graph.explore(starts, rules, budget.states, position, *lanes)
    return Plan(position, graph, (), model, last_pile, not sees_pile) if graph else None


def can_run_out(position: Position, hand: Cards | None = None) -> bool:
    """False if the hand must bust or make a Flip 7 before the draw pile is gone."""
    hand, pile = position.hand if hand is None else hand, position.draw_pile
    discards = pile[cards.DISCARD] + position.set_aside.count(cards.DISCARD)
    losses = discards if position.actions == "self" else 0
    hands, both = 1 + pile[cards.UNLUCKY_7], hand + pile
    surplus = sum(max(0, both[card] - hands) for card in cards.NUMBER_VALUES if card.isdigit())
    return surplus <= losses and number_count(both) <= (FLIP7_NUMBERS - 1) * hands + losses


def cards_in_reach(position: Position) -> int:
    return position.draw_pile.size + (position.discards.size if can_run_out(position) else 0)


def predicted_states(position: Position, sees_pile: bool = False) -> int:
    """Roughly how many states the full rules have, so that a hopeless search is not begun."""
    pile = position.draw_pile
    if can_run_out(position):
        pile += position.discards
    room = FLIP7_NUMBERS - 1
    fresh = sum(card in pile and not busts(position.hand, card) for card in cards.NUMBER_VALUES)
    count = _subsets(fresh - (cards.UNLUCKY_7 in pile), room - number_count(position.hand))
    kinds = sum(card in pile for card in cards.NUMBER_VALUES)
    alone = position.actions == "self"
    restarts = pile[cards.UNLUCKY_7] - (not alone and not sees_pile)
    count *= _subsets(max(0, kinds - 2), room - 1) ** max(0, restarts)
    if not alone:
        return int(count * (1 + pile.size - number_count(pile)) if sees_pile else count)
    count *= prod(1 + pile[card] for card in cards.MODIFIERS)
    if sees_pile or cards.FLIP_FOUR in pile or cards.JUST_ONE_MORE in pile:
        count *= 1 + pile[cards.SWAP] + pile[cards.STEAL]
    count *= (1 + 3 * pile[cards.FLIP_FOUR]) * (1 + pile[cards.JUST_ONE_MORE])
    return int(2 * count * 8 ** pile[cards.DISCARD])


def _subsets(items: int, most: int) -> int:
    return sum(comb(items, size) for size in range(max(0, most) + 1))


def _starts(position: Position, hands: Sequence[Cards], last_pile: bool) -> list[list[int]]:
    starts = [start_of(position, hand, last_pile) for hand in hands]
    low, high, hand_word, queue = starts[0]
    return [[low, high | states.OPENING, hand_word, queue], *starts]


def _unresolved(position: Position) -> Cards:
    return position.draw_pile + Counter(position.set_aside) + position.at_work


def _spent(position: Position) -> Cards:
    """What is sure to be discarded by the time that the draw pile runs out, or soon after."""
    ahead = _unresolved(position)
    return position.discards + {card: ahead[card] for card in cards.ACTIONS}


def _supply(position: Position, last_pile: bool) -> Ints:
    pile = position.draw_pile if last_pile else _spent(position)
    return pile_counts(pile, position.actions == "give_away", True)


def _rules(position: Position, sees_pile: bool, last_pile: bool, events: int) -> states.Rules:
    give_away = position.actions == "give_away"
    ahead = pile_counts(_unresolved(position), give_away, False)
    ahead[states.HANDED_ON] = 0
    # A modifier from the hand or the discards keeps its kind until the reshuffle.
    behind = pile_counts(position.hand + position.discards, False, False)
    if give_away:
        behind[states.BLANK] += behind[states.ONE_MORE : states.BLANK].sum()
        behind[states.ONE_MORE : states.BLANK] = 0
    can_restart = cards.UNLUCKY_7 in position.draw_pile + position.discards
    restarts = can_restart and give_away and events < 0
    words = (*pile_words(ahead + behind), *pile_words(_supply(position, last_pile)))
    return states.Rules(give_away, not sees_pile, restarts, events, *words)


def _restarts(
    graph: Graph, position: Position, rules: states.Rules, budget: Budget
) -> tuple[Restarts, ...] | None:
    leaves = graph.nodes(states.RESTART)
    if not len(leaves):
        return ()
    hands = Hands(graph.states[leaves, 2])
    # Each leaf's pile as it was when the hand was Unlucky 7 alone.
    piles = copies_in_piles(graph.states[leaves])
    piles[states.BLANK] = 0
    for kind in {*range(MODIFIER)} - {states.UNLUCKY}:
        piles[kind] += hands.copies(kind)
    words = (states.LOW_UNIT @ piles, states.HIGH_UNIT @ piles)
    lows, highs = (np.unique(word, return_inverse=True)[1] for word in words)
    keys = lows * len(leaves) + highs
    _, firsts, pile_of = np.unique(keys, return_index=True, return_inverse=True)
    if len(firsts) > budget.piles:
        return None

    fullest = piles.max(axis=1)
    low, high = pile_words(fullest)
    start = [low, high | states.LAST_PILE, int(states.HAND_UNIT[states.UNLUCKY]), 0]
    most = _subsets(MODIFIER, FLIP7_NUMBERS - 1)  # Room for Unlucky 7 with any other numbers.
    shared = Graph.explore(
        [start], rules._replace(restarts=False, skip_blanks=True), most, position
    )
    assert shared is not None
    draws = shared.nodes(states.DRAW)
    draws = draws[np.argsort(shared.states[draws, 2])]
    nodes = draws[np.searchsorted(shared.states[draws, 2], hands.words)]

    missing, parts = fullest[:, None] - piles[:, firsts], []
    for first in range(0, len(firsts), _RESTART_LANES):
        lanes = pile_lanes(missing[:, first : first + _RESTART_LANES])
        part = replace(shared, lanes=lanes)
        here = np.flatnonzero((first <= pile_of) & (pile_of < first + _RESTART_LANES))
        parts.append(Restarts(part, leaves[here], nodes[here], pile_of[here] - first))
    return tuple(parts)
