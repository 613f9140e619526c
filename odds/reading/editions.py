"""The names that people give the editions of Flip 7."""

from odds.reading.inputs import choice_in, one_of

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
    return "vengeance" if choice_in(game, _OF_VENGEANCE) else one_of(game, "game", EDITIONS)
