"""Flip 7, for the environments."""

from odds.envs.table.advancing import compile_advance
from odds.envs.table.encoding import TableEncoding
from odds.flip7 import analyze
from odds.flip7.bots.aiming import aims
from odds.flip7.bots.built_in import hits
from odds.flip7.game import Game
from odds.flip7.rules.referee import apply


class Flip7Encoding(TableEncoding):
    game_type = Game
    analyze = staticmethod(analyze)
    advance = staticmethod(compile_advance("flip7", apply, hits, aims))
