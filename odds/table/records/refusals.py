"""Says why a move is illegal: what was awaited, and what would be legal."""

from collections.abc import Collection, Sequence
from typing import Any

from odds.table.cards import FLIP7_BONUS
from odds.table.records.moves import spellings
from odds.table.referee import codes
from odds.table.referee.referee import Referee

_MOST_LISTED = 30
_OF_FORCED_DRAWS = ("draws", "aims", "busts", "flips_7")


def refusal(referee: Referee[Any], move: int) -> str:
    if referee.awaits == codes.NOTHING:
        return f"the game is over, and seat {referee.seat} has won; only a correction can follow"
    awaited, is_drawing = awaited_move(referee), referee.awaits in (codes.CARD, codes.CHOICE)
    cause = referee.why_illegal(move)
    if is_drawing and move < codes.KINDS:
        is_discarded = referee.game["pile_size"] and referee.game["discards"][move]
        hint = ". If the table has shuffled, write shuffle first" if is_discarded else ""
        missing = f"no {referee.catalogue[move].name} is left in the pile"
        return "; ".join(filter(None, (missing, cause, awaited))) + hint
    if is_drawing and not cause:
        cause = "a choice is written only where it has two or more options"
    return "; ".join(filter(None, (f"{awaited}, not {_tried(referee, move)}", cause)))


def lost_cards(referee: Referee[Any], aimed_cards: Collection[str]) -> str | None:
    """Says so if the last card ended a seat's forced draws, and with them a card set aside."""
    events = [each for each in referee.events() if each.kind in _OF_FORCED_DRAWS]
    if not events or (end := events.pop()).kind not in ("busts", "flips_7"):
        return None
    for each in reversed(events):
        if (each.kind, each.seat, each.round) != ("draws", end.seat, end.round):
            break
        if each.card in aimed_cards:
            name = referee.catalogue[referee.reader.ids.index(each.card)].name
            cause = "bust" if end.kind == "busts" else "Flip 7"
            return f"seat {end.seat}'s {cause} ended the {name} that it had set aside"
    return None


def awaited_move(referee: Referee[Any]) -> str:
    """As in "seat 2 must aim a Freeze at 0, 2 or 3"."""
    legal, spelled = referee.legal(), spellings(referee.reader)
    if referee.awaits in (codes.CARD, codes.CHOICE):
        cards = _either([spelled[move] for move in legal if move < codes.KINDS])
        verb = "stay or draw" if referee.awaits == codes.CHOICE else "draw"
        return f"seat {referee.seat} must {verb} a card ({cards})"
    if referee.action_card is None:
        seats = _either([move - codes.FIRST_AIM for move in legal])
        return f"seat {referee.seat} must aim its Flip 7's {FLIP7_BONUS} points at {seats}"
    card = _with_article(referee.catalogue[referee.game["card"]].name)
    if referee.awaits == codes.TARGET:
        seats = _either([move - codes.FIRST_AIM for move in legal])
        return f"seat {referee.seat} must aim {card} at {seats}"
    return f"seat {referee.seat} must pick {_either([spelled[move] for move in legal])} for {card}"


def _tried(referee: Referee[Any], move: int) -> str:
    if move < codes.KINDS:
        return f"draw {_with_article(referee.catalogue[move].name)}"
    if move >= codes.FIRST_PICK:
        return f"pick {spellings(referee.reader)[move]}"
    if move >= codes.FIRST_AIM:
        return f"aim at {move - codes.FIRST_AIM}"
    return spellings(referee.reader)[move]


def _with_article(name: str) -> str:
    if name.startswith("The "):
        return name.replace("The", "the")
    return f"an {name}" if name in ("8", "11") or name.startswith("U") else f"a {name}"


def _either(options: Sequence[object]) -> str:
    *others, last = map(str, options)
    if len(others) >= _MOST_LISTED:
        others, last = others[:_MOST_LISTED], "another"
    return f"{', '.join(others)} or {last}" if others else last
