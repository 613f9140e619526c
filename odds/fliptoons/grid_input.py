"""Reading a grid as a player sees it."""

import re
from contextlib import nullcontext
from dataclasses import asdict

from odds.errors import ImpossiblePosition, OddsError, TooLarge, quoted, within
from odds.fliptoons.rules.cards import CARDS
from odds.fliptoons.rules.context import LARGEST_DECK
from odds.fliptoons.rules.effects import Place
from odds.fliptoons.rules.grid import (
    COLUMNS,
    HIGHEST_ROW,
    LOWER_ROW,
    SLOT_SPOTS,
    UNSEEN,
    Held,
    Space,
    Spot,
    Stacks,
)
from odds.fliptoons.rules.names import READER
from odds.reading.card_names import refuse_blank
from odds.reading.inputs import read_list, read_object, switch, whole_number

MOST_SPACES = COLUMNS * (LOWER_ROW - HIGHEST_ROW + 1)
LONGEST_GRID_TEXT = 2000

_SPACE_KEYS = ("row", "column", "cards")
_CARD_KEYS = ("id", "face_up", "gained", "fame", "reason")  # An answer's last two are ignored.


def read_grid(grid: object, *, holes: bool = False) -> Stacks:
    """Read a list of spaces, in the shape that an answer has, or the short text form.

    In text, `/` ends a row, `+` stacks from the bottom, brackets mark a face-down card, `?` is one
    whose name is not known, and `-` is an empty space. The last two rows are the slots.

    >>> read_grid("ostrich+eagle (bee)")[Spot(0, 1)]
    [Held(id='bee', face_up=False, gained=False)]
    """
    refuse_blank(grid, "grid")
    with within("grid"):
        spaces = _spaces_of_text(grid) if isinstance(grid, str) else grid
        stacks: Stacks = {}
        for index, space in enumerate(read_list(spaces, "", "spaces", most=MOST_SPACES)):
            with nullcontext() if isinstance(grid, str) else within(str(index)):
                spot, stack = _read_space(asdict(space) if isinstance(space, Space) else space)
                if spot in stacks:
                    raise OddsError("", f"row {spot.row}, column {spot.column} is given twice")
                stacks[spot] = stack
        stacks = {spot: stack for spot, stack in sorted(stacks.items()) if stack}
        _check_layout(stacks, holes=holes)
    return stacks


def _read_space(space: object) -> tuple[Spot, list[Held]]:
    given = read_object(space, _SPACE_KEYS, required=3)
    row = whole_number(given["row"], "row", HIGHEST_ROW, LOWER_ROW)
    column = whole_number(given["column"], "column", 0, COLUMNS - 1)
    stack: list[Held] = []
    with within("cards"):
        cards = [given["cards"]] if isinstance(given["cards"], str) else given["cards"]
        for height, card in enumerate(read_list(cards, "", "cards", most=LARGEST_DECK)):
            with within(str(height)):
                stack.append(_read_held(card, stack[-1] if stack else None))
    return Spot(row, column), stack


def _read_held(card: object, below: Held | None) -> Held:
    given = read_object({"id": card} if isinstance(card, str) else card, _CARD_KEYS, required=0)
    face_up = switch(given.get("face_up", True), "face_up")
    if given.get("id") in (None, UNSEEN):
        if face_up:
            raise OddsError("id", "is required for a face-up card")
        return Held(UNSEEN, face_up=False)
    name = READER.card(given["id"], "id")
    if not face_up and CARDS[name].unflippable:
        raise ImpossiblePosition("face_up", f"{name} is unflippable, so it is never face down")
    # Only the snake itself puts a card without a place effect directly on a snake.
    on_snake = below is not None and below.id and CARDS[below.id].place is Place.TRADE_TOP
    brought = bool(on_snake) and not CARDS[name].place and not CARDS[name].starter
    return Held(name, face_up, switch(given.get("gained", brought), "gained"))


def _check_layout(stacks: Stacks, *, holes: bool) -> None:
    if sum(map(len, stacks.values())) > LARGEST_DECK:
        raise TooLarge("", f"at most {LARGEST_DECK} cards")
    for spot in stacks:
        if spot in SLOT_SPOTS[1:]:
            before = SLOT_SPOTS[SLOT_SPOTS.index(spot) - 1]
        else:
            before = Spot(spot.row + 1, spot.column) if spot.row < -1 else spot
        if before not in stacks and not holes:
            detail = f"row {before.row}, column {before.column} is empty, but it fills before row "
            raise ImpossiblePosition("", f"{detail}{spot.row}, column {spot.column}")


def _spaces_of_text(text: str) -> list[dict[str, object]]:
    if len(text) > LONGEST_GRID_TEXT:
        raise TooLarge("", f"at most {LONGEST_GRID_TEXT} characters")
    tight = re.sub(r"(?<=[+(\[{])\s+|\s+(?=[+)\]}])", "", text)
    lines = re.split(r"[/\n]", tight)
    rows = [row for line in lines if (row := re.findall(r"[^\s,;|]+", line))]
    if any(len(row) > COLUMNS for row in rows):
        raise OddsError("", f"a row has at most {COLUMNS} spaces; put / between rows")
    return [
        {"row": row, "column": column, "cards": [_card_of_text(name) for name in stack.split("+")]}
        for row, stacks in enumerate(rows, min(0, LOWER_ROW + 1 - len(rows)))
        for column, stack in enumerate(stacks)
        if stack not in ("-", ".", "_")
    ]


def _card_of_text(name: str) -> dict[str, object]:
    if not name:
        raise OddsError("", "a + must stand between two cards")
    face_down = name[0] + name[-1] in ("()", "[]", "{}")
    known = name[1:-1] if face_down else name
    if known in ("", "?"):
        return {"id": None, "face_up": False}
    if re.search(r"[][(){}?]", known):
        detail = "write a face-down card alone in brackets, as (bee), or as ? if it is not known"
        raise OddsError("", f"cannot read {quoted(name)}; {detail}")
    return {"id": READER.card(known, ""), "face_up": not face_down}
