"""The referee's state, moves and events as small integers, for both editions.

A card is its index in its edition's catalogue, and a set of seats is a bit mask. Kernels take a
`Game` record as `game`, and Python holds it as a `GameState`: an array of one.
"""

from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias, get_args

import numpy as np

from odds.kernels.compiled import Bytes, rule
from odds.kernels.machine import ROW
from odds.kernels.records import Int8, Int16, Int32, Record, Records, UInt8, UInt32
from odds.table.cards import MOST_PLAYERS

GameState: TypeAlias = Records

KINDS = ROW  # Room for the different cards of either edition.
NONE = 255  # No seat, or no card.

Status: TypeAlias = Literal["active", "stayed", "frozen", "busted", "flip7", "left"]
STATUSES: tuple[Status, ...] = get_args(Status)
ACTIVE, STAYED, FROZEN, BUSTED, FLIPPED_7, LEFT = range(len(STATUSES))

Ties: TypeAlias = Literal["all_play_on", "tied_play_on", "shared"]
TIES: tuple[Ties, ...] = get_args(Ties)
ALL_PLAY_ON, TIED_PLAY_ON, SHARED = range(len(TIES))

# What is awaited, from `game.seat`. A pick is a card in a hand. Banking takes no move.
CARD, CHOICE, TARGET, PICK, BANKING, NOTHING = range(6)
CHOICES = CHOICE, TARGET, PICK

# A move is a card, one of these two, `aim_at` a seat, or `pick` of a card in a hand.
STAY, SHUFFLE = KINDS, KINDS + 1
HIT = SHUFFLE + 1  # Never in a record: it stands for whichever card comes.
FIRST_AIM, FIRST_PICK = 2 * KINDS, 4 * KINDS
MOVE_CODES = FIRST_PICK + MOST_PLAYERS * KINDS
MOST_MOVES = 100_000  # In a game. 18 players take 4,000 to 6,000 to reach 1,000 points.


@rule
def aim_at(seat: int) -> int:
    return FIRST_AIM + seat


@rule
def pick(seat: int, card: int) -> int:
    return FIRST_PICK + seat * KINDS + card


@rule
def picked(move: int) -> tuple[int, int]:
    """The seat and the card of a `pick`."""
    return (move - FIRST_PICK) // KINDS, move % KINDS


EventKind: TypeAlias = Literal[
    "draws",
    "stays",
    "aims",
    "is_frozen",
    "is_saved",
    "busts",
    "flips_7",
    "reshuffles",
    "banks",
    "shuffles",
    "takes",
    "loses",
    "penalizes",
    "corrects",
]
EVENT_KINDS: tuple[EventKind, ...] = get_args(EventKind)
DRAWS, STAYS, AIMS, IS_FROZEN, IS_SAVED, BUSTS, FLIPS_7, RESHUFFLES, BANKS = range(9)
SHUFFLES, TAKES, LOSES, PENALIZES, CORRECTS = range(9, len(EVENT_KINDS))
MOST_EVENTS = 256  # Of one move: it may end the round, after every waiting card has been played.
MOST_WAITING = 64

Copies: TypeAlias = Annotated[Bytes, np.uint8, KINDS]  # Of each card.


class Seat(Record):
    hand: Copies  # A busted one keeps its duplicate.
    total: Int32  # From earlier rounds.
    score: Int32  # What this round would add.
    # These four follow from the hand, until it busts.
    card_bits: int
    numbers: Int32
    number_sum: Int32
    bonus: Int32  # The plus cards' points, or the minus cards'.
    status: Int32


class Waiting(Record):
    """A card that was drawn and has not been fully played."""

    card: UInt8
    drawer: UInt8
    target: UInt8  # NONE until it is aimed.
    draws: UInt8  # The forced draws that it still brings.


class LoggedEvent(Record):
    round: Int32
    seat: Int16
    kind: Int16
    card: Int16
    other: Int16  # A seat, or the points banked.


class Game(Record):
    target: Int32
    players: Int8
    deck_count: UInt8
    brutal: bool
    gives_away: bool  # A lone hand's model: unseen players take its action cards.
    # These four are house rules, and so is `missing`.
    ties: Int8
    shuffles_each_round: bool
    aims_after_bust: bool
    flip7_bonus: Int16
    present: int  # The seats that have not left the game. Those that sit out a playoff have.
    left_for_playoff: int  # Those that did so as this round opened.
    winners: int  # Once the game is over.
    active: int
    undealt: int
    flipped_7: int
    targets: int  # The seats that may be aimed at, or picked from.
    rounds: Int32  # Those that are over.
    dealer: Int32
    turn: Int32  # The next turn goes to the first active seat from this one on.
    awaits: Int32
    seat: UInt32  # Who must move; or, once the game is over, the first who won.
    card: Int32  # The card that is being aimed or carried out.
    owed: Int32  # Forced draws that `seat` has still to make.
    set_aside: Int32  # How many of the waiting cards these draws brought, where that matters.
    first_pick: Int32  # The first of two picks that are one choice, or 0.
    waiting_count: Int32
    pile_size: Int32
    reshuffled: bool
    logs_events: bool
    event_count: Int16
    # Each card is in one of these three, or in a hand. The pile has no order.
    pile: Copies
    discards: Copies
    face_up: Copies
    missing: Copies  # These are in no place.
    waiting: Annotated[list[Waiting], Waiting, MOST_WAITING]  # The next to be played is first.
    seats: Annotated[list[Seat], Seat, MOST_PLAYERS]
    events: Annotated[list[LoggedEvent], LoggedEvent, MOST_EVENTS]  # Those of the last move.


SEATS_OFFSET, SEAT_SIZE = Game.offset("seats"), Seat.dtype.itemsize
Apply: TypeAlias = Callable[[Game, int], None]  # An edition's rules: it makes a legal move.
