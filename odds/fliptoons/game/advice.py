"""Advice on a game, whoever plays in it."""

from odds.errors import within
from odds.fliptoons.game.market.advice import MarketAdvice, advise_market
from odds.fliptoons.game.race.advice import GameAdvice, advise_game
from odds.fliptoons.game.recorded import Recorded
from odds.fliptoons.game.solo.advice import SoloAdvice, advise_solo
from odds.fliptoons.records.record import referee_of


def advise(game: Recorded) -> SoloAdvice | GameAdvice | MarketAdvice:
    """The awaited seat's `turns`, the best for winning first, for a `Game`, `Turn` or record.

    Where rivals are unrecorded, the best is that for the next flip.
    """
    with within("record"):
        set_up = referee_of(game).set_up
    if set_up.is_solo:
        return advise_solo(game)
    return advise_market(game) if set_up.unrecorded else advise_game(game)
