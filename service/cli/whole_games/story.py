"""A replayed game for a person at a terminal: its story, its score sheet, and what comes next."""

import json
from collections.abc import Iterator
from itertools import groupby

from odds.table.records.refusals import listed
from odds.table.records.replay import Replay
from odds.table.referee.events import Event
from service.cli.text import columns, printable

_PHRASES = {
    "draws": "draws {card}",
    "stays": "stays",
    "aims": "gives {card} to {other}",
    "is_frozen": "is frozen",
    "is_saved": "is saved by a Second Chance",
    "busts": "busts",
    "flips_7": "has a Flip 7",
    "takes": "gets {card} from {other}",
    "loses": "loses {card}",
    "penalizes": "takes {bonus} points off {other}",
}
_SHUFFLES = {
    "reshuffles": "The pile has run out, and the discards are shuffled",
    "shuffles": "The discards are shuffled back into the pile",
}


def describe_replay(game: Replay) -> str:
    players = enumerate(game.table.players)
    names = [f"Seat {seat}" if each.id is None else printable(each.id) for seat, each in players]
    corrections = (move for move in game.record["moves"] if isinstance(move, dict))
    bonus = game.table.rules.bonus
    blocks = [
        "\n  ".join([f"Round {number}", *_lines(list(events), names, corrections, bonus)])
        for number, events in groupby(game.events, key=lambda event: event.round)
    ]
    rows = [
        (number, *("-" if score is None else score for score in scores))
        for number, scores in enumerate(game.rounds, 1)
    ]
    sheet = columns([("Round", *names), *rows, ("Total", *game.totals)])
    warned = (f"Warning: {warning}" for warning in game.warnings)
    return "\n\n".join([*blocks, sheet, _outlook(game, names), *warned])


def _lines(
    events: list[Event], names: list[str], corrections: Iterator[object], bonus: int
) -> list[str]:
    """What follows from a seat's card goes on that card's line."""
    lines: list[str] = []
    last = events[0]
    for event in events:
        if event.kind in _PHRASES:
            is_a_turn = event.kind == "draws" or (event.kind == "stays" and not event.card)
            if lines and last.kind in _PHRASES and event.seat == last.seat and not is_a_turn:
                is_same = event.kind == "aims" and (last.kind, last.card) == ("draws", event.card)
                lines[-1] += f", {_phrase(event, names, bonus, 'it' if is_same else None)}"
            else:
                lines.append(f"{names[event.seat]} {_phrase(event, names, bonus)}")
        elif event.kind != "banks":
            lines.append(
                _SHUFFLES.get(event.kind)
                or f"Correction: {printable(json.dumps(next(corrections), ensure_ascii=False))}"
            )
        last = event
    if banked := [f"{names[each.seat]} {each.points}" for each in events if each.kind == "banks"]:
        lines.append(f"Banked: {', '.join(banked)}")
    return lines


def _phrase(event: Event, names: list[str], bonus: int, card: str | None = None) -> str:
    phrase = "takes {card}" if event.target == event.seat else _PHRASES[event.kind]
    other = None if event.target is None else names[event.target]
    return phrase.format(card=card or _card_name(event.card or ""), other=other, bonus=bonus)


def _card_name(card: str) -> str:
    return {"div_2": "÷2", "x2": "×2"}.get(card) or card.replace("_", " ").title()


def _outlook(game: Replay, names: list[str]) -> str:
    if game.next is None:
        winners = listed([names[seat] for seat in game.winners], "and")
        return f"{winners} share the win." if game.winner is None else f"{winners} wins."
    hands = [
        (name, each.status, " ".join(each.hand.elements()))
        for name, each in zip(names, game.table.players, strict=True)
    ]
    card = _card_name(game.next.card) if game.next.card else "the Flip 7"
    due = {
        "card": "draws a card",
        "choice": "hits or stays",
        "target": f"chooses for {card}: {' '.join(game.next.legal)}",
    }
    return f"{columns(hands)}\n\nNext, {names[game.next.seat]} {due[game.next.awaits]}."
