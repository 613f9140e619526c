"""Every legal way to finish a Market turn."""

from collections import deque
from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from odds.checkpoints import checkpoint
from odds.errors import OverBudget
from odds.fliptoons.rules.market import DEAL_MID_TURN, FREE_DISMISS, Move, Rules, TurnState, options

MOST_STATES = 30_000
NO_ACTION = "; no action"


class Line(NamedTuple):
    """A turn, or its beginning. `pause` is the first state in which new cards are dealt.

    `first_stop` is that state, or an earlier one in which no effect is due.
    """

    moves: tuple[Move, ...]
    end: TurnState
    pause: TurnState | None = None
    first_stop: TurnState | None = None

    @property
    def actions_used(self) -> int:
        return sum(move.by is None for move in self.moves)

    @property
    def spent(self) -> int:
        return sum(move.cost for move in self.moves)

    @property
    def goes_on(self) -> bool:
        """Whether it is only a beginning, which ends as cards are dealt."""
        return not self.end.closed

    def then(self, move: Move | None, state: TurnState) -> "Line":
        pause = self.pause or (state if state.awaits_cards else None)
        stop = self.first_stop or pause or (None if state.due else state)
        return Line((*self.moves, move) if move else self.moves, state, pause, stop)


def legal_turns(start: TurnState, rules: Rules) -> list[Line]:
    """One turn for each different result: of those that lead to it, the simplest and cheapest."""
    best: dict[Hashable, Line] = {}
    waiting, seen = deque([Line((), start)]), {start}
    while waiting:
        checkpoint()
        line = waiting.popleft()
        following = options(line.end, rules)
        if not following:
            key = _result(line.end)
            best[key] = min(best[key], line, key=effort) if key in best else line
        for move, state in following:
            if state not in seen:
                seen.add(state)
                waiting.append(line.then(move, state))
        if len(seen) > MOST_STATES:
            raise too_many_turns()
    return sorted(best.values(), key=effort)


def turns_to_a_deal(start: TurnState, rules: Rules, toons_left: int) -> list[Line]:
    """The beginnings that end in a horse's redraw or a crow's refill."""
    in_reach = (*start.market, *start.dismissed, *(card.id for card in (*start.grid, *start.due)))
    if start.closed or DEAL_MID_TURN.isdisjoint((*in_reach, *(c for _, c in start.rival_piles))):
        return []
    rules = replace(rules, most_redraws=toons_left)
    found: deque[Line] = deque()
    waiting, seen = deque([Line((), start)]), {start}
    while waiting and len(seen) <= MOST_STATES:
        checkpoint()
        line = waiting.popleft()
        for move, state in options(line.end, rules):
            if state not in seen and not state.closed:
                seen.add(state)
                lines = found if state.awaits_cards else waiting
                lines.append(line.then(move, state))
    return list(found)


def effort(line: Line) -> tuple[int, int, int]:
    return line.actions_used, line.spent, len(line.moves)


def too_many_turns() -> OverBudget:
    detail = "there are too many ways to play this turn; ask for fewer actions at a time"
    return OverBudget("actions_left", detail)


def result_of(line: Line) -> Hashable:
    """Equal for turns that leave the same, or that stop for the same deal."""
    return line.end if line.goes_on else _result(line.end)


def _result(state: TurnState) -> Hashable:
    market = tuple(card for card in state.market if card)
    return state.deck, state.dismissed, market, state.rival_piles, state.given, state.resets


def in_words(moves: Iterable[Move], me: int = 0) -> str:
    """A turn for a person.

    >>> in_words([Move("hire", "butterfly", 4), Move("dismiss", "caterpillar", by="butterfly")])
    'hire butterfly for 4, dismiss caterpillar (free, by butterfly)'
    """
    moves = list(moves)
    words = [_move_in_words(move, me) for move in moves]
    if not words:
        return "pass"
    passes = all(move.by and not move.cards for move in moves)
    return ", ".join(words) + (NO_ACTION if passes else "")


def _move_in_words(move: Move, me: int) -> str:
    rival = "an opponent" if move.seat is None else f"seat {move.seat}"
    if move.action == "give":
        where = {"deck": "your deck", "toon_deck": "the toon deck"}.get(move.to or "")
        return f"put {move.card} into {where}" if where else f"give {move.card} to {rival}"
    if move.action == "redraw":
        return f"redraw {' and '.join(move.cards or ())} (by {move.by})"
    if move.action == "take":
        owner = "your" if move.seat == me else f"{rival}'s"
        return f"take {move.card} from {owner} dismissed pile (free, by {move.by})"
    if move.by is None:
        return f"{move.action} {move.card} for {move.cost}"
    cause = "free" if move.by == FREE_DISMISS else f"free, by {move.by}"
    return f"{move.action} {move.card} ({cause})"
