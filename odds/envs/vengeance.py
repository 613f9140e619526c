"""With a Vengeance, for the environments."""

from odds.envs.table.advancing import compile_advance
from odds.envs.table.encoding import TableEncoding
from odds.vengeance import analyze
from odds.vengeance.bots.aiming import aims
from odds.vengeance.bots.built_in import hits
from odds.vengeance.game import Game
from odds.vengeance.rules.referee import apply


class VengeanceEncoding(TableEncoding):
    game_type = Game
    analyze = staticmethod(analyze)
    advance = staticmethod(compile_advance("vengeance", apply, hits, aims))
