"""The referee's state, moves and events as small integers, for both editions.

A card is its index in its edition's catalogue, and a set of seats is a bit mask. Kernels take a
`GAME` record as `game`, and Python holds it as a `State`: an array of one.
"""

from typing import Any, Literal, TypeAlias, cast, get_args

import numpy as np
from numpy.typing import NDArray

from odds.kernels.compiled import rule
from odds.kernels.machine import ROW
from odds.table.cards import MOST_PLAYERS

Game: TypeAlias = Any
GameState: TypeAlias = NDArray[np.void]

KINDS = ROW  # Room for the different cards of either edition.
NONE = 255  # No seat, or no card.

Status: TypeAlias = Literal["active", "stayed", "frozen", "busted", "flip7", "left"]
STATUSES: tuple[Status, ...] = get_args(Status)
ACTIVE, STAYED, FROZEN, BUSTED, FLIPPED_7, LEFT = range(len(STATUSES))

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

_COPIES = (np.uint8, KINDS)

SEAT = np.dtype(
    [
        ("hand", *_COPIES),  # A busted one keeps its duplicate.
        ("total", np.int32),  # From earlier rounds.
        ("score", np.int32),  # What this round would add.
        # These four follow from the hand, until it busts.
        ("card_bits", np.int64),  # A bit for each card.
        ("numbers", np.int32),
        ("number_sum", np.int32),
        ("bonus", np.int32),  # The plus cards' points, or the minus cards'.
        ("status", np.int32),
    ]
)
# A card that was drawn and has not been fully played. Its target is NONE until it is aimed.
# `draws` are those that a Flip Three still brings.
WAITING = np.dtype([(name, np.uint8) for name in ("card", "drawer", "target", "draws")])
# `other` is a seat, or the points banked.
EVENT = np.dtype(
    [("round", np.int32), *((name, np.int16) for name in ("seat", "kind", "card", "other"))],
    align=True,
)

GAME = np.dtype(
    [
        ("target", np.int32),
        ("players", np.int8),
        ("deck_count", np.uint8),
        ("brutal", np.bool_),
        ("gives_away", np.bool_),  # A lone hand's model: unseen players take its action cards.
        ("present", np.int64),  # The seats that have not left the game.
        ("active", np.int64),
        ("undealt", np.int64),
        ("flipped_7", np.int64),
        ("targets", np.int64),  # The seats that may be aimed at, or picked from.
        ("rounds", np.int32),  # Those that are over.
        ("dealer", np.int32),
        ("turn", np.int32),  # The next turn goes to the first active seat from this one on.
        ("awaits", np.int32),
        ("seat", np.uint32),  # Who must move; or, once the game is over, who won.
        ("card", np.int32),  # The card that is being aimed or carried out.
        ("owed", np.int32),  # Forced draws that `seat` has still to make.
        ("set_aside", np.int32),  # Vengeance: how many of the waiting cards these draws brought.
        ("first_pick", np.int32),  # Vengeance: the first half of a Swap, or 0.
        ("waiting_count", np.int32),
        ("pile_size", np.int32),
        ("reshuffled", np.bool_),
        ("logs_events", np.bool_),  # Whether events are kept.
        ("event_count", np.int16),
        # Each card is in one of these three, or in a hand. The pile has no order.
        ("pile", *_COPIES),
        ("discards", *_COPIES),
        ("face_up", *_COPIES),
        ("waiting", WAITING, MOST_WAITING),  # The next to be played is first.
        ("seats", SEAT, MOST_PLAYERS),
        ("events", EVENT, MOST_EVENTS),  # Those of the last move.
    ],
    align=True,
)
SEATS_OFFSET: int = cast(Any, GAME.fields)["seats"][1]
SEAT_SIZE = SEAT.itemsize
