"""Compile the kernels, or load them from the cache, before the first question."""

import numpy as np

from odds.flip7 import arena
from odds.flip7.analysis import analyze
from odds.flip7.estimates.lone_hand import lone_hand
from odds.flip7.estimates.sampled_rounds import SampledRounds
from odds.flip7.estimates.sampling import sample_hit
from odds.flip7.game import advise, replay
from odds.flip7.game.player import Player
from odds.flip7.game.table import Table
from odds.flip7.position import Position
from odds.flip7.strategies.checking.counting import walk_sample
from odds.flip7.strategies.in_play import next_card_gains
from odds.flip7.strategies.state import VOCABULARY
from odds.flip7.strategies.sums import sum_regret
from odds.stopping.bots import FunctionBot

_LAST_CARD = Position(hand=[7, 8, 9, 10, 11, 12], draw_pile=[1])


def warm_up() -> None:
    """Run the solver's kernels, which are all that a first answer for one deck waits for."""
    analyze(_LAST_CARD, include=["outcomes"])


def warm_up_strategies() -> None:
    """Run the sums over decisions, on no hands, and the samplers."""
    floats, places = np.empty((0, 0, 0)), np.empty(0, np.int64)
    table, sums = np.empty((0, 0), np.int64), np.empty((0, 2))
    sum_regret(np.empty((0, 0), np.uint8), floats, floats, table, sums, places, sums)
    sample_hit(_LAST_CARD, trials=2, outcome_trials=2)
    SampledRounds(Position(), trials=1)
    walk_sample(Position(), FunctionBot(lambda _: False, VOCABULARY), rounds=1, seed=0)


def warm_up_game() -> None:
    """Search a small table, look ahead at a large one, and play on."""
    advise(Table([Player(190, "7"), Player(195, "9")], draw_pile="7 9"), include=["round"])
    advise(Table([Player(0, "7"), Player(0, "9")]))
    next_card_gains(lone_hand(Position())[0])


def warm_up_referee() -> None:
    """Follow a record, and play a game."""
    replay({"players": 1, "moves": [7, {"scores": [7]}]})
    arena.play(["tally"], games=1)


def warm_up_grading() -> None:
    """Grade just enough games for the forecast to be trained."""
    arena.play(["one_step"] * 2, games=6, target=40, grade=True)
