"""What holds for every game of either edition: those recorded elsewhere, and the arena's."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from odds.cards import Cards
from odds.flip7 import arena as flip7_arena
from odds.flip7 import game as flip7
from odds.flip7.rules.cards import full_deck as flip7_deck
from odds.table.records.record import table_data
from odds.vengeance import arena as vengeance_arena
from odds.vengeance import game as vengeance
from odds.vengeance.rules.cards import full_deck as vengeance_deck

VECTORS = json.loads((Path(__file__).parents[3] / "vectors/records.json").read_bytes())
EDITIONS = {
    "flip7": (flip7, flip7_arena, flip7_deck),
    "vengeance": (vengeance, vengeance_arena, vengeance_deck),
}

each_table = pytest.mark.parametrize(
    ("edition", "seats", "rules"),
    [
        ("flip7", 1, {}),
        ("flip7", 3, {}),
        ("flip7", 18, {}),
        ("flip7", 36, {"deck_count": 1}),
        ("flip7", 30, {}),
        ("vengeance", 1, {"brutal": True}),
        ("vengeance", 4, {}),
        ("vengeance", 4, {"brutal": True}),
        ("vengeance", 36, {"deck_count": 1}),
        ("vengeance", 20, {"brutal": True}),
    ],
)


def beginnings(record, count):
    ends = Random(0).sample(range(len(record["moves"])), min(count, len(record["moves"])))
    return [record | {"moves": record["moves"][:end]} for end in ends]


def arena_game(edition, seats, rules, game=0):
    lineup = (["one_step", "sum_at:45", "cautious"] * 12)[:seats]
    return EDITIONS[edition][1].replay(lineup, game=game, **rules)


@pytest.mark.parametrize("vector", VECTORS, ids=range(len(VECTORS)))
def test_a_recorded_game_replays_to_its_scores(vector):
    game = EDITIONS[vector["record"]["game"]][0].replay(vector["record"])
    assert [list(scores) for scores in game.rounds] == vector["rounds"]
    assert (list(game.totals), game.winner, game.next) == (vector["totals"], vector["winner"], None)
    assert game.record == vector["record"]


@each_table
def test_no_card_is_ever_lost_or_doubled(edition, seats, rules):
    game, _, full_deck = EDITIONS[edition]
    record = arena_game(edition, seats, rules).record
    for beginning in beginnings(record, 60):
        so_far = game.replay(beginning)
        table = so_far.table
        places = table.table, table.discards, table.draw_pile, *(p.hand for p in table.players)
        assert sum(places, Cards()) == full_deck(table.deck_count)
        assert record["moves"][len(beginning["moves"])] in so_far.next.legal


@each_table
def test_every_arena_game_replays_to_the_result_that_was_counted(edition, seats, rules):
    game, arena, _ = EDITIONS[edition]
    lineup = (["one_step", "sum_at:45", "cautious"] * 12)[:seats]
    wins, rounds = [0] * seats, 0
    for number in range(10):
        saved = json.dumps(arena_game(edition, seats, rules, number).record)
        replayed = game.replay(json.loads(saved))
        wins[(replayed.winner + number) % seats] += 1
        rounds += len(replayed.rounds)
    results = arena.play(lineup, games=10, **rules)
    assert ([each.wins for each in results.players], results.rounds.value) == (wins, rounds / 10)


@each_table
def test_a_game_joined_at_a_choice_goes_on_as_it_did(edition, seats, rules):
    game, record = EDITIONS[edition][0], arena_game(edition, seats, rules, game=1).record
    whole, joined = game.replay(record), 0
    for beginning in beginnings(record, 30):
        so_far = game.replay(beginning)
        if so_far.next.awaits == "choice":
            rest = record["moves"][len(beginning["moves"]) :]
            late = game.replay({"start": table_data(so_far.table), "moves": rest})
            assert (so_far.rounds + late.rounds, late.table) == (whole.rounds, whole.table)
            joined += 1
    assert joined > 3


@each_table
def test_every_table_can_start_a_record(edition, seats, rules):
    game = EDITIONS[edition][0]
    for beginning in beginnings(arena_game(edition, seats, rules, game=2).record, 40):
        table = game.replay(beginning).table
        assert game.replay({"start": table}).totals == tuple(each.total for each in table.players)


@pytest.mark.parametrize("seats", [2, 5])
def test_at_a_choice_a_table_and_its_record_get_the_same_answer(seats):
    compared = 0
    for beginning in beginnings(arena_game("flip7", seats, {}).record, 60):
        so_far = flip7.replay(beginning)
        if so_far.next.awaits == "choice":
            table = flip7.Table(**table_data(so_far.table))
            assert flip7.advise(beginning) == flip7.advise(table)
            assert flip7.advise(beginning, me="all") == flip7.advise(replace(table, me="all"))
            compared += 1
    assert compared > 20
