"""Best play for every set of numbers that a hand can grow into."""

from collections.abc import Iterator
from itertools import chain, repeat

import numpy as np

from odds.kernels.compiled import Ints
from odds.method import tidy
from odds.stopping.results import ChartRow
from odds.vengeance.rules.cards import NUMBER_VALUES
from odds.vengeance.solver import states
from odds.vengeance.solver.packing import Hands, hand_word
from odds.vengeance.solver.round import Round
from odds.vengeance.solver.states import MODIFIER, ONE_MORE, UNLUCKY


def chart_rows(round_: Round) -> Iterator[ChartRow]:
    """The position's hand with any further numbers but Unlucky 7, reached by the fewest cards."""
    plan, graph = round_.plan, round_.plan.main
    nodes = _grown_hands(round_)
    hands = Hands(graph.states[nodes, 2])
    advantages = round_.advantages()[nodes, 0] * float(round_.utility.unit)
    # Where the solver skips blanks, each of them would have handed a bad choice back.
    drawn = hands.numbers - (hand_word(plan.position.hand) >> states.COUNT)
    sizes = graph.edges.sizes[nodes]
    real_share = sizes / np.maximum(plan.position.next_pile.size - drawn, np.maximum(sizes, 1))
    must_hit = (hands.copies(states.ZERO) > 0) | (hands.words == 0)
    advantages = np.where(must_hit | (advantages > 0), advantages, advantages * real_share)

    copies = np.array([hands.copies(kind) for kind in range(MODIFIER)]).T.tolist()
    scores = hands.scores(plan.position).tolist()
    banked = {score: float(plan.position.objective.worth(score)) for score in set(scores)}
    for held, score, advantage, must in zip(
        copies, scores, advantages.tolist(), must_hit.tolist(), strict=True
    ):
        yield ChartRow(
            numbers=tuple(chain.from_iterable(map(repeat, NUMBER_VALUES, held))),
            advice="hit" if must or advantage > 0 else "stay",
            hit=tidy(banked[score] + advantage),
            stay=None if must else banked[score],
        )


def _grown_hands(round_: Round) -> Ints:
    """A node for each hand. Nodes are numbered by depth, so the first is the nearest."""
    graph = round_.plan.main
    nodes = graph.nodes(states.DRAW)
    nodes = nodes[(graph.states[nodes, 1] & ((7 << states.OWED) | states.OPENING)) == 0]
    words, firsts = np.unique(graph.states[nodes, 2], return_index=True)
    hands, start = Hands(words), Hands(np.array(hand_word(round_.plan.position.hand)))
    grown = np.ones(len(words), np.bool_)
    for kind in range(ONE_MORE):
        more = hands.copies(kind) - start.copies(kind)
        grown &= more >= 0 if kind < MODIFIER and kind != UNLUCKY else more == 0
    return np.asarray(nodes[firsts[grown]])
