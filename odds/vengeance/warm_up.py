"""Compile the kernels, or load them from disk, before the first question."""

from odds.vengeance import arena
from odds.vengeance.analysis import analyze
from odds.vengeance.game import Player, Table, advise, replay
from odds.vengeance.position import Position


def warm_up() -> None:
    analyze(Position([1], draw_pile=[2]), include=["outcomes"])


def warm_up_game() -> None:
    """Search a small table, look ahead at a large one, and play on."""
    players = [Player("7", total=200), Player("9", total=190)]
    advise(Table(players, draw_pile="7 9"), include=["round"])
    advise(Table(players))
    advise({"players": 2, "moves": "5 12 3 4 swap @0"})
    advise(Table([Player(250, "7"), Player(0, "9")]))  # Either move wins, so it plays for points.


def warm_up_referee() -> None:
    """Follow a record, and play a game."""
    replay({"players": 1, "moves": [7, {"scores": [7]}]})
    arena.play([lambda turn: turn.points < 20], games=1, target=1)


def warm_up_grading() -> None:
    """Grade just enough games for the forecast to be trained."""
    arena.play(["one_step"] * 2, games=6, target=40, grade=True)
