"""A record's moves: read as people type them, and spelled in the one clean way."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypeAlias

from odds.checkpoints import checkpoint
from odds.errors import OddsError, TooLarge, UnknownCard, quoted
from odds.play.records import in_move
from odds.reading.card_names import CardReader, plain
from odds.reading.inputs import read_list
from odds.reading.words import BUSTING, HITTING, STAYING, folded
from odds.table.cards import MOST_PLAYERS
from odds.table.referee import codes
from odds.table.referee.codes import MOST_MOVES

Correction: TypeAlias = Mapping[str, Any]
Move: TypeAlias = int | Correction

LONGEST_TEXT = 20 * MOST_MOVES
MOST_CORRECTIONS = 1000

_WORDS = {
    **dict.fromkeys(STAYING, codes.STAY),
    **dict.fromkeys(("shuffle", "shuffles", "shuffled"), codes.SHUFFLE),
}
_UNWRITTEN = {
    **dict.fromkeys(HITTING, "a hit is not written: give its card"),
    **dict.fromkeys(BUSTING, "a bust is not written: give the duplicate"),
    "reshuffle": "nothing is written when the pile runs out; an early shuffle is 'shuffle'",
}
# A seat, and a colon if one of its cards follows.
_AT = re.compile(r"@\s*+([^\s@:,;|、]++)(\s*+:\s*+)?+")
_NOT_A_CARD = re.compile(rf"({_AT.pattern}|\b(?:{'|'.join(_WORDS)})\b)")
# Either could be a part of a card, or only the layout of a list: "1) 7", or "7 - 4".
_TWO_READINGS = re.compile(r"[][()]|[-+/]\s++\d")
_LONGEST_MOVE = 200
_CELL, _ROW_NUMBER = re.compile(r"[^\s,;|、\"']+"), re.compile(r"#?[0-9]{1,6}[.:]?")
_ROWS_THAT_TELL = 3  # Two rows can count up by chance, unless they start from 0 or 1.


@cache
def spellings(reader: CardReader) -> dict[int, str]:
    """Every move of an edition, as a record spells it."""
    cards, seats = list(enumerate(reader.ids)), range(MOST_PLAYERS)
    picks = {codes.pick(seat, index): f"@{seat}:{card}" for seat in seats for index, card in cards}
    aims = {codes.aim_at(seat): f"@{seat}" for seat in seats}
    return {**dict(cards), codes.STAY: "stay", codes.SHUFFLE: "shuffle", **aims, **picks}


@cache
def move_codes(reader: CardReader) -> dict[str, int]:
    """The reverse of `spellings`."""
    return {spelled: move for move, spelled in spellings(reader).items()}


def read_moves(
    moves: object, reader: CardReader, ids: Sequence[object]
) -> tuple[list[Move], OddsError | None]:
    """Read a list, or one string. Corrections are left as they are: they depend on the game.

    It stops at a move that cannot be read, and gives its error too. An earlier one may be illegal.
    """
    if isinstance(moves, str):
        if len(moves) > LONGEST_TEXT:
            raise TooLarge("moves", f"at most {LONGEST_TEXT} characters")
        moves = _split(moves, reader)
    listed = read_list(moves, "moves", "moves", most=MOST_MOVES)
    if set(map(type, listed)) == {str}:  # As programs write them: all in the clean spelling.
        with suppress(KeyError):
            return list(map(move_codes(reader).__getitem__, listed)), None
    read: list[Move] = []
    known: dict[object, int] = {}
    names, corrections = list(ids), 0
    for move in listed:
        try:
            if isinstance(move, Mapping):
                if (corrections := corrections + 1) > MOST_CORRECTIONS:
                    raise TooLarge("", f"a record has at most {MOST_CORRECTIONS} corrections")
                names += [move["join"]] if move.get("join") is not None else []
                read.append(move)
            elif type(move) in (str, int):
                if move not in known:
                    known[move] = read_move(move, reader, names)
                read.append(known[move])
            else:
                read.append(read_move(move, reader, names))
        except TooLarge as error:
            raise in_move(len(read), error) from None
        except OddsError as error:
            return read, error
    return read, None


def row_numbers_in(moves: object) -> str | None:
    """Says so if a text's rows all start, or all end, with numbers that count up."""
    if not isinstance(moves, str) or len(moves) > LONGEST_TEXT:
        return None
    lines = folded(moves).strip("\ufeff[]() \t\r\n").splitlines()
    lines = lines if len(lines) > 1 else re.split("[;|]", "".join(lines))
    rows = [cells for line in lines if (cells := _CELL.findall(line))]
    if len(rows) < 2 or all(len(row) == 1 for row in rows):
        return None
    for place, side in ((0, "start"), (-1, "end")):
        column = [row[place] for row in rows]
        if not all(map(_ROW_NUMBER.fullmatch, column)):
            continue
        first, *_ = numbers = [int(cell.strip("#.:")) for cell in column]
        is_telling = first <= 1 or len(rows) >= _ROWS_THAT_TELL
        if is_telling and numbers == list(range(first, first + len(rows))):
            return f"the rows {side} with {first}, {first + 1} and so on, like row numbers"
    return None


def read_move(move: object, reader: CardReader, ids: Sequence[object] = ()) -> int:
    """Read one move. After `@` comes a seat's number, or its player's name."""
    text = plain(move) if isinstance(move, str) and len(move) <= _LONGEST_MOVE else ""
    if text in _WORDS:
        return _WORDS[text]
    if text in _UNWRITTEN or text.startswith("{"):
        raise UnknownCard("", _UNWRITTEN.get(text, "a correction needs moves to be a list"))
    if not text.startswith("@"):
        return reader.ids.index(reader.card(move, ""))
    who, has_card, card = text[1:].partition(":")
    if who[-1:].isspace() and card == "2":
        raise UnknownCard(
            "", f"{quoted(move)} could end in a 2 or in ÷2; leave out the space, or write div_2"
        )
    seat = _read_seat(who.strip(), ids)
    if not has_card:
        return codes.aim_at(seat)
    return codes.pick(seat, reader.ids.index(reader.card(card.strip(), "")))


def _read_seat(who: str, ids: Sequence[object]) -> int:
    if who.isascii() and who.isdigit() and int(who) < MOST_PLAYERS:
        return int(who)  # Even if a player has that number for a name.
    names = enumerate(ids[:MOST_PLAYERS])
    seats = [seat for seat, id in names if isinstance(id, str) and plain(id[:_LONGEST_MOVE]) == who]
    if len(seats) != 1 or who.isdigit():
        raise OddsError("", f"after @ comes a seat from 0 or one player's name, not {quoted(who)}")
    return seats[0]


def _split(text: str, reader: CardReader) -> Iterator[str]:
    text = folded(text).strip("\ufeff \t\r\n")
    text = text[1:-1] if text[:1] + text[-1:] in ("[]", "()") else text
    if doubt := _TWO_READINGS.search(text):
        near = quoted(text[max(0, doubt.start() - 8) : doubt.end() + 8])
        advice = "leave out numbering, brackets and dashes, and write a sign next to its number"
        raise UnknownCard("moves", f"{near} has two readings; {advice}")
    text, start, holder = plain(text), 0, ""
    for found in (*_NOT_A_CARD.finditer(text), None):
        checkpoint()
        for name in reader.names_in(text[start : found.start() if found else None]):
            yield holder + name
            holder = ""
        if holder:
            yield holder
        if found:
            start, holder = found.end(), found[0] if found[3] else ""
            if not holder:
                yield found[0]
