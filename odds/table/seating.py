"""Reads what a table of either edition has: its players, their seats, and where the cards are."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from itertools import accumulate
from typing import Any, Literal, TypeVar

from odds.cards import CardReader, Cards, check_copies
from odds.errors import ImpossiblePosition, OddsError, TooLarge, quoted, within
from odds.reading.inputs import read_list, read_object, whole_number
from odds.table.cards import MOST_PLAYERS

HIGHEST_TARGET = 1000
HIGHEST_TOTAL = 10_000
LONGEST_ID = 100
ALONE = "needs at least 2 in the game; for a game alone, ask /v1/flip7/challenge"
SCORE_OR_TOTAL = "score is for this round alone; did you mean total?"

Player = TypeVar("Player", bound=Any)


class _Unstated(int):
    """A default that can be told from the same number, given."""


NO_TOTAL = _Unstated(0)


def read_id(id: object) -> str | int | None:
    """Read a player's name or number."""
    if id is None or (isinstance(id, str) and len(id) <= LONGEST_ID):
        return id
    if isinstance(id, str):
        raise TooLarge("id", f"at most {LONGEST_ID} characters")
    if isinstance(id, bool) or not isinstance(id, int | float):
        raise OddsError("id", f"must be a string or a whole number, not {quoted(id)}")
    return whole_number(id, "id", -(2**53), 2**53)


def read_score(score: object, low: int, high: int) -> int | None:
    """Read a seat's points in this round, which other apps would call its total."""
    try:
        return None if score is None else whole_number(score, "score", low, high)
    except OddsError as error:
        raise OddsError("score", f"{error.detail}; {SCORE_OR_TOTAL}") from None


def read_total(total: object, score: object, low: int) -> int:
    """Many apps call the running total `score`, so a score needs a total beside it."""
    if total is NO_TOTAL and score:
        raise OddsError("score", f"needs a total beside it, even if that is 0; {SCORE_OR_TOTAL}")
    return whole_number(total, "total", low, HIGHEST_TOTAL)


def check_actions(table: Any, deck: Cards, card: str, field: str, by_seat: Sequence[int]) -> None:
    """`by_seat` counts the copies of the card that each seat's `field` takes."""
    for seat, used in enumerate(accumulate(by_seat)):
        if (used := used + (table.action_card == card)) > deck[card]:
            decks = "one deck has" if table.deck_count == 1 else "two decks have"
            detail = f"this table takes {used} copies of {card} or more, and {decks} {deck[card]}"
            raise ImpossiblePosition(f"players.{seat}.{field}", detail)


def read_players(players: object, kind: type[Player]) -> tuple[Player, ...]:
    """Each is a `kind`, or its fields."""
    seated: list[Player] = []
    for index, player in enumerate(read_list(players, "players", "players", most=MOST_PLAYERS)):
        with within(f"players.{index}"):
            if isinstance(player, Mapping):
                player = kind(**read_object(player, field_names(kind), required=0))
            if not isinstance(player, kind):
                raise OddsError("", f"must be a Player or its fields, not {quoted(player)}")
            if player.id is not None and any(other.id == player.id for other in seated):
                raise OddsError("id", f"{quoted(player.id)} is also an earlier seat's id")
            if player.status == "flip7" and any(other.status == "flip7" for other in seated):
                raise ImpossiblePosition("status", "the first Flip 7 ends the round")
        seated.append(player)
    if seated and all(player.status == "left" for player in seated):
        raise ImpossiblePosition("players", "somebody must be left in the game")
    return tuple(seated)


def field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.init)


def read_me(me: object, players: int) -> int | Literal["all"]:
    """Read a seat, or `all`."""
    if not isinstance(me, str):
        return whole_number(me, "me", 0, players - 1)
    if me.strip().casefold() != "all":
        raise OddsError("me", f'must be a seat number from 0, or "all", not {quoted(me)}')
    return "all"


def read_seats(players: Sequence[Any], me: object, turn: object, dealer: object) -> dict[str, Any]:
    """By default the last seat deals, and it is my turn; or with `all`, the first active seat's."""
    last = len(players) - 1
    dealer = last if dealer is None else whole_number(dealer, "dealer", 0, last)
    me = read_me(me, len(players))
    if turn is None:
        order = [(dealer + 1 + step) % len(players) for step in range(len(players))]
        active = (seat for seat in order if players[seat].status == "active")
        turn = next(active, order[0]) if me == "all" else me
    return {"me": me, "turn": whole_number(turn, "turn", 0, last), "dealer": dealer}


def read_places(
    players: Sequence[Any],
    reader: CardReader,
    deck: Cards,
    table: object,
    discards: object,
    draw_pile: object,
) -> dict[str, Cards]:
    """The cards in nobody's hand. The draw pile is by default all that is listed nowhere else."""
    places = {"table": reader.read(table, "table"), "discards": reader.read(discards, "discards")}
    if draw_pile is not None:
        places["draw_pile"] = reader.read(draw_pile, "draw_pile")
    seen = {f"players.{seat}.hand": player.hand for seat, player in enumerate(players)} | places
    check_copies(deck, seen)
    return {"draw_pile": deck - sum(seen.values(), Cards())} | places
