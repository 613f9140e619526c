"""A record's moves: read as people type them, and spelled in the one clean way."""

import re
from collections.abc import Sequence

from odds.errors import OddsError, TooLarge, UnknownCard, did_you_mean, quoted
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.context import read_fame
from odds.fliptoons.rules.names import READER
from odds.fliptoons.rules.referee.choices import DECLINE, DONE, PASS, TO_TOON_DECK, redraw_of
from odds.fliptoons.rules.referee.state import NOBODY, SKIP
from odds.play.records import Id
from odds.reading.card_names import phrases_in, plain
from odds.reading.inputs import read_list

MOST_MOVES, MOST_CORRECTIONS = 20_000, 1000
LONGEST_TEXT = 20 * MOST_MOVES
_LONGEST_MOVE = 200

_WORDS = (DONE, DECLINE, PASS, SKIP)
# Each verb, with an example of it.
_VERBS = {
    "hire": "hire goat",
    "dismiss": "dismiss bee",
    "discard": "discard goat",
    "redraw": "redraw dog+goat",
    "take": "take bee @1",
    "give": f"give @1 or {TO_TOON_DECK}",
    "fame": "fame 12",
    "award": f"award @1 or award {NOBODY}",
    "least": f"least @1 or least {NOBODY}",
}
_VERB = rf"(?P<verb>buy|{'|'.join(_VERBS)})(?![a-z])"
_MOVE = re.compile(rf"{_VERB}[ :]*(?P<rest>.*)", re.DOTALL)
_MOVE_IN_A_TEXT = re.compile(
    rf"give (?:pig )?(?:to )?(?:the )?(?:toon deck|\S+)|take \S+ (?:from )?@\S+|{_VERB}[ :]?\S*|\S+"
)
# Elsewhere an "and" parts two moves, which would make a redraw's second card the new one.
_REDRAW_IN_WORDS = re.compile(r"(?<![a-z])redraw[ :]+[a-z]+(?:(?: +and +| *[&+] *)[a-z]+)+")
_TOON_DECK = re.compile(r"(?:the )?toon[ _-]?deck")
_PLACED = re.compile(r"(?P<card>[^:]+)(?::(?P<place>[0-9]{1,2}))?")


def list_moves(moves: object) -> list[object]:
    """Split one string into its moves, or check the length of a list."""
    if isinstance(moves, str):
        if len(moves) > LONGEST_TEXT:
            raise TooLarge("moves", f"at most {LONGEST_TEXT} characters")
        text = _REDRAW_IN_WORDS.sub(lambda found: re.sub(" and |&", "+", found[0]), plain(moves))
        phrases = map(_tidied, phrases_in(text))
        moves = (found[0] for phrase in phrases for found in _MOVE_IN_A_TEXT.finditer(phrase))
    return read_list(moves, "moves", "moves", most=MOST_MOVES)


def read_move(move: object, ids: Sequence[Id]) -> str:
    """One move that is no correction. After `@` comes a seat's number, or its player's name.

    >>> read_move("Buy Hippo", []), read_move("give pig to @Bo", ["Ann", "Bo"])
    ('hire hippopotamus', 'give @1')
    """
    if not isinstance(move, str) or len(move) > _LONGEST_MOVE:
        raise UnknownCard("", f"{quoted(move)} is no move; give a card, or a step such as done")
    if move in CARDS:
        return move
    text = _tidied(plain(move))
    if text in _WORDS:
        return text
    if text.startswith("{"):
        raise UnknownCard("", "a correction needs moves to be a list")
    if found := _MOVE.fullmatch(text):
        verb = "hire" if found["verb"] == "buy" else found["verb"]
        if found["rest"] and (spelled := _read_step(verb, found["rest"], ids)):
            return spelled
        raise OddsError("", f"cannot read {quoted(move)}; write it as {_VERBS[verb]}")
    if card := READER.find(text):
        return card
    hint = did_you_mean(text.partition(" ")[0], (*CARDS, *_WORDS, *_VERBS))
    raise UnknownCard("", f"{quoted(move)} is neither a card nor a step{hint}")


def _tidied(text: str) -> str:
    return re.sub(r" ?([:+]) ?|(@) ", r"\1\2", " ".join(text.split()))


def _read_step(verb: str, rest: str, ids: Sequence[Id]) -> str | None:
    if verb == "fame":
        is_number = re.fullmatch("-?[0-9]{1,6}", rest)
        return f"fame {read_fame(int(rest))}" if is_number else "fame ?" if rest == "?" else None
    if verb == "redraw":
        names = filter(None, re.split(r"[ +,&]|\band\b", rest))
        return redraw_of(READER.card(name, "") for name in names)
    if verb == "give" and _TOON_DECK.fullmatch(rest := re.sub("^(pig )?(to )?", "", rest)):
        return TO_TOON_DECK
    if verb in ("award", "least") and rest in (NOBODY, "tie"):
        return f"{verb} {NOBODY}"
    if verb in ("give", "award", "least"):
        return f"{verb} @{_read_seat(rest[1:], ids)}" if rest.startswith("@") else None
    if verb == "take":
        name, has_seat, who = rest.partition("@")
        card = READER.card(name.strip().removesuffix(" from"), "")
        return f"take {card} @{_read_seat(who, ids)}" if has_seat else f"take {card}"
    if not (found := _PLACED.fullmatch(rest)):
        return None
    place = f":{int(found['place'])}" if found["place"] else ""
    return f"{verb} {READER.card(found['card'], '')}{place}"


def _read_seat(who: str, ids: Sequence[Id]) -> int:
    if who.isascii() and who.isdigit():
        return int(who)  # Even if a player has that number for a name.
    seats = [
        seat for seat, id in enumerate(ids) if isinstance(id, str) and _tidied(plain(id)) == who
    ]
    if len(seats) != 1:
        raise OddsError("", f"after @ comes a seat from 0 or one player's name, not {quoted(who)}")
    return seats[0]
