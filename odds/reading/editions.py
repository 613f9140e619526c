"""The names that people give the editions of Flip 7."""

from odds.errors import OddsError
from odds.reading.inputs import one_of

EDITIONS = ("flip7", "vengeance")
_OF_VENGEANCE = (
    "with_a_vengeance",
    "flip7_with_a_vengeance",
    "flip7:_with_a_vengeance",
    "flip7_vengeance",
)


def read_edition(game: object) -> str:
    if isinstance(game, str) and game in EDITIONS:
        return game
    try:
        one_of(game, "game", _OF_VENGEANCE)
    except OddsError:
        return one_of(game, "game", EDITIONS)
    return "vengeance"
