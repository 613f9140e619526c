"""What has happened in a game, the steps that a record leaves unwritten too."""

from typing import NamedTuple


class Event(NamedTuple):
    """`action` is `deal`, `flip`, or the first word of a step of a turn.

    A deal has the market's `cards` once it is over. A flip has the `cards` that came up and the
    `fame` that they scored. A step has the `fame` that it cost, and is `by` a card if it is that
    card's effect. `other` is the seat that gets a pig, or whose pile a raccoon takes from.
    """

    round: int
    seat: int | None
    action: str
    card: str | None = None
    cards: tuple[str, ...] = ()
    fame: int | None = None
    by: str | None = None
    other: int | None = None
