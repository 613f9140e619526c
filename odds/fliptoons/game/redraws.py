"""What a turn is worth that stops for a horse's redraw or a crow's refill, and then hires.

The rest of the turn is valued once for every card that could come, and once for hiring none. Then
seeded deals say how often each of those is the best that can be afforded.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from odds.fliptoons.game.candidates import Candidates
from odds.fliptoons.game.network.inputs import Floats
from odds.fliptoons.game.sampler import Sampler
from odds.fliptoons.rules.cards import CARDS, LOOKS_ELSEWHERE, any_trader
from odds.fliptoons.rules.market import DEAL_MID_TURN, TurnState
from odds.fliptoons.rules.turns import Line, legal_turns, turns_to_a_deal
from odds.fliptoons.solver.fame_counts import SEED

TRIALS, DEALS = 400, 300
ON_DEALS = (
    "A turn with `resume` stops for a horse's redraw or a crow's refill. Its figures are means of "
    f"{DEALS} seeded deals, with the best next action after each. A redraw that no action "
    "follows is valued at nothing, and so is a second crow's hire from a refill."
)
_MOST_VALUED = 3  # Of the ways to come to a deal.


class RedrawTurn(NamedTuple):
    """A turn's beginning, with the means of every seat's chance and of the next flip's fame."""

    line: Line
    wins: Floats
    histogram: Floats


def has_unvalued_deal(candidates: Candidates, other_cards: Iterable[str] = ()) -> bool:
    """Whether new cards could matter without an action: to a dog, a snake or a second crow."""
    view = candidates.view
    cards = {*other_cards, *(card for line in candidates.lines for card in line.end.deck)}
    reads_them = any_trader(cards) or not cards.isdisjoint(LOOKS_ELSEWHERE)
    return any(
        (line.end.redrawn and reads_them) or any(due.id in DEAL_MID_TURN for due in line.end.due)
        for line in turns_to_a_deal(view.state, view.rules, view.toons_left)
        if not candidates.loses(line.end)
    )


def redraw_turns(candidates: Candidates) -> Iterator[RedrawTurn]:
    """For each promising way to come to a deal, the best cards to redraw."""
    view, groups = candidates.view, defaultdict(list)
    for line in turns_to_a_deal(view.state, view.rules, view.toons_left):
        state = line.end
        if state.actions and state.fame >= view.rules.prices[0] and not candidates.loses(state):
            groups[state._replace(redrawn=())].append(line)
    if not (groups and view.toons_left):
        return
    states = list(groups)
    wins, _ = candidates.rated(states, TRIALS, Sampler(view.state, states))
    for place in np.argsort(-wins[:, 0], kind="stable")[:_MOST_VALUED]:
        yield _best_redraw(candidates, states[place], groups[states[place]])


def _best_redraw(candidates: Candidates, state: TurnState, lines: list[Line]) -> RedrawTurn:
    view = candidates.view
    kinds = list(dict.fromkeys((*view.toons, *filter(None, state.market))))
    endings = [_endings(candidates, state, card) for card in (*kinds, None)]
    ends = [end for each in endings for end in each]
    shared = Sampler(view.state, (end for end in ends if not any_trader(end.deck)))

    def sampled(card: str | None, some: list[TurnState]) -> Floats:
        """A snake must not draw the very card that was hired."""
        sampler = shared
        if any(any_trader(end.deck) for end in some):
            sampler = Sampler(view.state, some, None if card in state.market else card)
        return candidates.sampled(some, TRIALS, sampler)

    histograms = np.vstack(list(map(sampled, (*kinds, None), endings)))
    rows = candidates.rows(ends, histograms)
    starts = np.cumsum([0, *map(len, endings)])
    wins_by_count = {
        count: candidates.wins([end._replace(redrawn=(0,) * count) for end in ends], rows)
        for count in {len(line.end.redrawn) for line in lines}
    }
    found = []
    for line in lines:
        wins = wins_by_count[len(line.end.redrawn)]
        best = np.array([start + wins[start:stop, 0].argmax() for start, stop in pairwise(starts)])
        offers = best[_affordable(candidates, line.end, kinds)]
        chosen = offers[np.arange(DEALS), wins[offers, 0].argmax(axis=1)]
        found.append(RedrawTurn(line, wins[chosen].mean(axis=0), histograms[chosen].mean(axis=0)))
    return max(found, key=lambda turn: turn.wins[0])


def _endings(candidates: Candidates, state: TurnState, card: str | None) -> list[TurnState]:
    """The results of the turn's rest if it hires `card`, at any price, or if it hires none."""
    rules = candidates.view.rules
    if card is None:
        return [line.end for line in legal_turns(state, rules)]
    alone = (card, *[None] * (len(state.market) - 1))
    rest = state._replace(market=alone, awaits_cards=False, fame=rules.prices[0], actions=1)
    filled = [at for at, name in enumerate(state.market) if name]
    gap = state.market.index(card) if card in state.market else next(iter(filled), None)
    market = tuple(None if at == gap else name for at, name in enumerate(state.market))
    lines = legal_turns(rest, rules)
    return [line.end._replace(market=market) for line in lines if line.end.market[0] is None]


def _affordable(candidates: Candidates, state: TurnState, kinds: list[str]) -> NDArray[np.int64]:
    """For each deal, the places in `kinds` of the cards within reach. One past its end is none."""
    view, market = candidates.view, state.market
    kept = [kinds.index(card) for at, card in enumerate(market) if card and at not in state.redrawn]
    count = len(state.redrawn) or min(market.count(None), view.toons_left)
    toons = np.tile([kinds.index(card) for card in view.toons.elements()], (DEALS, 1))
    dealt = np.random.default_rng(SEED).permuted(toons, axis=1)[:, :count]
    cards = np.hstack((np.tile(np.array(kept, int), (DEALS, 1)), dealt))
    # The new market is sorted by rank, which gives each card its price.
    order = np.argsort(np.array([CARDS[card].rank for card in kinds])[cards], axis=1, kind="stable")
    positions = [at for at, card in enumerate(market) if card or not state.redrawn]
    prices = np.array(view.rules.prices)[positions[-cards.shape[1] :]]
    in_reach = np.take_along_axis(cards, order, axis=1)[:, prices <= state.fame]
    return np.hstack((np.full((DEALS, 1), len(kinds)), in_reach))
