"""Many records at once, and wins by seat."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice
from random import random

import pytest

from odds.errors import OddsError
from odds.flip7 import arena, game
from odds.vengeance import arena as vengeance_arena
from odds.vengeance import game as vengeance_game


@pytest.mark.parametrize(
    ("arena", "replay", "players", "options"),
    [
        (arena, game.replay, ["tally", "sum_at:15", "one_step"], {"games": 1500}),
        (arena, game.replay, ["tally"], {"games": 2100, "target": 1}),
        (arena, game.replay, ["tally"] * 20, {"games": 120, "target": 1000}),
        (arena, game.replay, [lambda turn: 0.7, "tally"], {"games": 110, "target": 30}),
        (vengeance_arena, vengeance_game.replay, ["sum_at"] * 4, {"games": 600, "brutal": True}),
    ],
)
def test_the_records_are_the_games_that_play_counts(arena, replay, players, options):
    games, results = list(arena.records(players, **options)), arena.play(players, **options)
    assert [each.game for each in games] == list(range(options["games"]))
    by_place = Counter(each.places[each.winner] for each in games)
    by_seat = Counter(each.winner for each in games)
    assert [each.wins for each in results.players] == [by_place[n] for n in range(len(players))]
    assert [each.wins for each in results.seats] == [by_seat[n] for n in range(len(players))]
    assert results.rounds.value == sum(len(each.rounds) for each in games) / len(games)
    settings = {name: value for name, value in options.items() if name != "games"}
    for each in games[:: -len(games) // 12]:
        alone, replayed = arena.replay(players, game=each.game, **settings), replay(each.record)
        assert (each.seats, each.record["moves"]) == (alone.seats, alone.record["moves"])
        assert (each.winner, each.rounds) == (replayed.winner, [*map(list, replayed.rounds)])


def test_a_record_says_who_sat_where_however_they_are_named():
    def ids(players):
        games = list(arena.records(players, games=2, target=1))
        return [[seat.id for seat in game.replay(each).table.players] for each in games]

    assert ids({"Ann": "tally", "Bo": "tally"}) == [["Ann", "Bo"], ["Bo", "Ann"]]
    assert ids(["tally"] * 2) == [["tally #0", "tally #1"], ["tally #1", "tally #0"]]
    assert len({*ids({"a" + "x" * 100: "tally", "b" + "x" * 100: "tally"})[0]}) == 2


def test_any_executor_gives_them_in_order():
    with ProcessPoolExecutor(2) as pool:
        there = list(arena.records(["tally"] * 4, games=3000, target=20, executor=pool))
    assert there == list(arena.records(["tally"] * 4, games=3000, target=20))


def test_few_games_are_played_ahead_of_the_reader():
    class Counting(ThreadPoolExecutor):
        def submit(self, work, task):
            started.extend(task)
            return super().submit(work, task)

    started = []
    with Counting(1) as pool:
        games = arena.records(["tally"] * 2, games=10**7, executor=pool)
        assert len(list(islice(games, 1500))) == 1500
    assert len(started) <= 5000


def test_a_bad_argument_is_refused_before_the_first_game_is_read():
    with pytest.raises(OddsError, match="games"):
        arena.records(["tally"], games=0)


def test_the_worst_game_of_a_random_bot_is_the_one_that_was_worst():
    def tosser(turn):
        asked.append(turn.record["moves"])
        return random() < 0.7

    asked = []
    worst = arena.worst_game([tosser, "tally"], games=5, target=40)
    own = worst.seats.index("tosser")
    seen = [m for m in asked if m == worst.record["moves"][: len(m)] and len(m) > 3]
    assert seen
    assert len(seen) == len({*map(len, seen)})  # It was not played a second time.
    assert own == worst.game % 2
