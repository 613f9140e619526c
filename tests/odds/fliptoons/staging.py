"""Games that start from small tables."""

from odds.fliptoons import Game
from odds.fliptoons.records.moves import list_moves

THIRTY = "axolotl axolotl peacock peacock horse snail"


def staged(decks, market="eagle dog goat lion bull", unrecorded=None, **start):
    """About to flip. A / parts the seats' decks."""
    players = [{"deck": deck.split()} for deck in decks.split("/")]
    start = {"players": players, "market": market, **start}
    return Game(len(players), season="both", unrecorded=unrecorded, start=start)


def play(game, *moves):
    for text in moves:
        for move in list_moves(text) if isinstance(text, str) else [text]:
            game.apply(move)
    return game
