"""The turns that a user names, in the words of a turn's `summary` or fewer, or as its `moves`."""

import re
from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from odds.checkpoints import checkpoint
from odds.errors import ImpossiblePosition, OddsError, TooLarge, quoted
from odds.fliptoons.game.candidates import MOST_TURNS, Candidates
from odds.fliptoons.game.market.plays import seated
from odds.fliptoons.game.redraws import lines_to_a_deal
from odds.fliptoons.rules.market import AFTER_MARKET, Move, options
from odds.fliptoons.rules.names import read_order
from odds.fliptoons.rules.referee.choices import TO_TOON_DECK, space_number
from odds.fliptoons.rules.turns import Line, effort, in_words, result_of, too_many_turns
from odds.fliptoons.rules.view import View
from odds.reading.inputs import read_list, switch

MOST_NAMED, LONGEST_NAME = 20, 400

_VERBS = {"hire": "hire", "buy": "hire", "dismiss": "dismiss", "take": "take", "redraw": "redraw"}
_VERBS |= {"give": "give", "put": "give"}
_VERB = re.compile(rf"\b({'|'.join(_VERBS)})\b")
_STOPS = re.compile(r"\bsee what is dealt\b")
_FILLERS = re.compile(
    r"\bby \w+|\b(and|then|an?|the|pass|done|decline|no action|dismissed pile)\b|[(),;.+]"
)
_MOVES_IN_WORDS = {TO_TOON_DECK: "give pig to toon deck", "give @": "give pig @", "@": " to seat "}
_PLACE = re.compile(r":(\d{1,2})\b")
_COST = re.compile(r"\bfor (\d{1,3})\b|\b(?:for )?free\b")
_WHERE = re.compile(
    r"\b(?:from|(?:in)?to)\s+(?:seat (\d)|(your|my|toon|opponent))(?:['’]s)?( deck)?"
)
_DESTINATIONS = {"your": "deck", "my": "deck", "toon": "toon_deck", "opponent": "opponent"}
_EXAMPLE = 'write steps such as "hire eagle, dismiss caterpillar", or "pass"'
_READINGS_SHOWN = 3


class _Step(NamedTuple):
    """What was said of a move. None is whatever is legal."""

    action: str
    cards: tuple[str, ...]
    cost: int | None
    seat: int | None
    to: str | None
    space: int | None

    def fits(self, move: Move) -> bool:
        cards = tuple(sorted(move.cards or (move.card,)))
        to = move.to or ("deck" if move.seat == 0 else "opponent")
        seat, space = 0 if to == "deck" else move.seat, move.spot and space_number(move.spot)
        said = (self.cost, move.cost), (self.seat, seat), (self.to, to), (self.space, space)
        is_same = (self.action, self.cards) == (move.action, cards)
        return is_same and all(mine in (None, its) for mine, its in said)


def asked_turns(
    candidates: Candidates, rate: str | Sequence[str], all_turns: bool, me: int = 0
) -> tuple[list[Line], list[Line]]:
    """The turns that `rate` names, and all that are to be rated. `me` is my seat at the table."""
    texts = read_list([rate] if isinstance(rate, str) else rate, "rate", "turns", most=MOST_NAMED)
    named = [named_turn(candidates.view, text, f"rate.{n}", me) for n, text in enumerate(texts)]
    if not switch(all_turns, "all_turns"):
        return named, named
    every = [*candidates.all_lines, *lines_to_a_deal(candidates)]
    if len(every) > MOST_TURNS:
        raise too_many_turns()
    return named, [*every, *named]


def named_turn(view: View, text: object, field: str, me: int = 0) -> Line:
    """Its steps may come in any order. A forced one, or one after the Market, may be left out."""
    if not isinstance(text, str) or not text.strip():
        raise OddsError(field, f"{quoted(text)} is not a turn; {_EXAMPLE}")
    if len(text) > LONGEST_NAME:
        raise TooLarge(field, f"at most {LONGEST_NAME} characters")
    words, stops = _STOPS.subn(" ", " ".join(text.lower().split()))
    steps = _read_steps(words, field, me, view)
    stops += any(step.action == "redraw" for step in steps)
    lines = _lines_with(view, steps, stops=bool(stops))
    lines = [line for line in lines if len(line.moves) == len(steps)] or lines
    results: dict[Hashable, Line] = {}
    for line in sorted(lines, key=effort):
        results.setdefault(result_of(line), line)
    if not results:
        raise ImpossiblePosition(field, f"{quoted(text)} is not a legal turn; {_first_steps(view)}")
    # Of two cards with one name, either may be redrawn or dismissed: that is no second reading.
    readings = {_unordered(line): line for line in reversed(results.values())}
    if len(readings) > 1:
        some = [_at_the_table(line, view, me) for line in readings.values()][:_READINGS_SHOWN]
        raise OddsError(field, f"{quoted(text)} could be {' or '.join(map(repr, some))}")
    return next(iter(results.values()))


def _read_steps(words: str, field: str, me: int, view: View) -> tuple[_Step, ...]:
    seats, prices = 1 + len(view.rivals), view.rules.prices
    for spelled, in_full in _MOVES_IN_WORDS.items():
        words = words.replace(spelled, in_full)
    start, *parts = _VERB.split(_FILLERS.sub(" ", words))
    if start.strip():
        raise OddsError(field, f"cannot read {quoted(start.strip())}; {_EXAMPLE}")
    steps = []
    for verb, rest in zip(parts[::2], parts[1::2], strict=True):
        paid, where = _COST.search(rest), _WHERE.search(rest)
        if where and where[1] and int(where[1]) >= seats:
            raise OddsError(field, f"there is no seat {where[1]}")
        place, rest = _PLACE.search(rest), _PLACE.sub(" ", rest, count=1)
        names = _WHERE.sub(" ", _COST.sub(" ", rest, count=1), count=1).strip()
        if not names:
            raise OddsError(field, f"name a card after {quoted(verb)}")
        cards = read_order(names, field)
        cost, space = paid and int(paid[1] or 0), place and int(place[1])
        if _VERBS[verb] == "hire" and space and space <= len(prices):
            cost, space = prices[space - 1], None
        seat = (int(where[1]) - me) % seats if where and where[1] else None
        to = _DESTINATIONS.get(where[2]) if where else None
        each = [tuple(sorted(cards))] if verb == "redraw" else [(card,) for card in cards]
        steps += [_Step(_VERBS[verb], some, cost, seat, to, space) for some in each]
    return tuple(steps)


def _lines_with(view: View, steps: tuple[_Step, ...], *, stops: bool) -> list[Line]:
    """The turns that take every one of `steps`: finished, or stopped at a deal."""
    rules, found = replace(view.rules, most_redraws=view.toons_left), []
    waiting, seen = deque([(Line((), view.state), steps)]), set()
    while waiting:
        checkpoint()
        line, left = waiting.popleft()
        following = options(line.end, rules)
        if (line.end.awaits_cards and line.goes_on) if stops else not following:
            found += [] if left else [line]
            continue
        is_forced = len(following) == 1
        for move, state in following:
            rests = [left[:n] + left[n + 1 :] for n, s in enumerate(left) if move and s.fits(move)]
            for rest in rests + [left] * (move is None or move.by in AFTER_MARKET or is_forced):
                if (state, rest) not in seen:
                    seen.add((state, rest))
                    waiting.append((line.then(move, state), rest))
    return found


def _unordered(line: Line) -> Hashable:
    end = line.end
    return end.deck, end.dismissed, end.rival_piles, end.given


def _at_the_table(line: Line, view: View, me: int) -> str:
    return in_words(seated(line.moves, me, 1 + len(view.rivals)), me)


def _first_steps(view: View) -> str:
    moves = [move for move, _ in options(view.state, view.rules) if move]
    words = dict.fromkeys(in_words([move]).removesuffix("; no action") for move in moves)
    return f"it can begin with {', or '.join(words)}" if words else "nothing can be bought"
