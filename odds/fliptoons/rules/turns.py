"""Every legal way to finish a Market turn."""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from odds.errors import OverBudget
from odds.fliptoons.rules.market import FREE_DISMISS, Move, Rules, TurnState, options

MOST_STATES = 30_000


class Line(NamedTuple):
    """A turn, or its beginning. `pause` is the first state in which new cards are dealt."""

    moves: tuple[Move, ...]
    end: TurnState
    pause: TurnState | None = None

    @property
    def actions_used(self) -> int:
        return sum(move.by is None for move in self.moves)

    @property
    def spent(self) -> int:
        return sum(move.cost for move in self.moves)

    def then(self, move: Move | None, state: TurnState) -> "Line":
        pause = self.pause or (state if state.awaits_cards else None)
        return Line((*self.moves, move) if move else self.moves, state, pause)


def legal_turns(start: TurnState, rules: Rules) -> list[Line]:
    """One turn for each different result: of those that lead to it, the simplest and cheapest."""
    best: dict[Hashable, Line] = {}
    waiting, seen = deque([Line((), start)]), {start}
    while waiting:
        line = waiting.popleft()
        following = options(line.end, rules)
        if not following:
            key = _result(line.end)
            best[key] = min(best.get(key, line), line, key=effort)
        for move, state in following:
            if state not in seen:
                seen.add(state)
                waiting.append(line.then(move, state))
        if len(seen) > MOST_STATES:
            raise too_many_turns()
    return sorted(best.values(), key=effort)


def effort(line: Line) -> tuple[int, int, int]:
    return line.actions_used, line.spent, len(line.moves)


def too_many_turns() -> OverBudget:
    detail = "there are too many ways to play this turn; ask for fewer actions at a time"
    return OverBudget("actions_left", detail)


def _result(state: TurnState) -> Hashable:
    market = tuple(card for card in state.market if card)
    return state.deck, state.dismissed, market, state.rival_piles, state.given, state.resets


def in_words(moves: Iterable[Move]) -> str:
    """A turn for a person.

    >>> in_words([Move("hire", "butterfly", 4), Move("dismiss", "caterpillar", by="butterfly")])
    'hire butterfly for 4, dismiss caterpillar (free, by butterfly)'
    """
    moves = list(moves)
    words = [_move_in_words(move) for move in moves]
    passes = all(move.by for move in moves)
    return ", ".join(words) + "; no action" * passes if words else "pass"


def _move_in_words(move: Move) -> str:
    rival = "an opponent" if move.seat is None else f"seat {move.seat}"
    if move.action == "give":
        where = {"deck": "your deck", "toon_deck": "the toon deck"}.get(move.to or "")
        return f"put {move.card} into {where}" if where else f"give {move.card} to {rival}"
    if move.action == "take":
        owner = "your" if move.seat == 0 else f"{rival}'s"
        return f"take {move.card} from {owner} dismissed pile (free, by {move.by})"
    if move.by is None:
        return f"{move.action} {move.card} for {move.cost}"
    return f"{move.action} {move.card} (free{f', by {move.by}' * (move.by != FREE_DISMISS)})"
