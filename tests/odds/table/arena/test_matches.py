import sys
from base64 import b64encode
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import fields
from random import Random

import numpy as np
import pytest

from odds.errors import OddsError
from odds.flip7 import Position, arena, check_sample, game
from odds.flip7.rules.cards import full_deck
from odds.flip7.strategies.state import VOCABULARY, State
from odds.stopping import Program
from odds.stopping.reading import read_strategy

PROGRAM = """
import json, sys
for line in sys.stdin:
    turn = json.loads(line)
    print(json.dumps({"action": "hit" if turn["points"] < 25 else "stay"}), flush=True)
"""


def below_25(turn):
    return turn.points < 25


def counts(results):
    return [each.wins for each in results.players], results.rounds


def test_every_form_of_one_strategy_plays_the_same_games():
    forms = [below_25, lambda turn: turn.points < 25, {"stay_at": 25}]
    forms.append(Program([sys.executable, "-c", PROGRAM]))
    first, *others = (counts(arena.play([form, "tally", "one_step"], games=20)) for form in forms)
    assert others == [first] * 3


def test_a_bitmap_and_rules_read_the_hand_as_verify_does():
    bits = bytes(2**16) + b"\xff" * 2**16  # Hit only with a Second Chance, which is bit 19.
    rules = [{"if": {"second_chance": True}, "then": "hit"}]
    rules.append({"if": {"holds": [12], "bust_next_card": {"min": 1}}, "then": "hit"})
    forms = [
        {"bitmap": b64encode(bits).decode()},
        {"rules": rules, "otherwise": "stay"},
        "sum_at:0",
    ]
    first, *others = (arena.replay([form, "tally"], game=3).events for form in forms)
    assert others == [first] * 2


def test_a_bot_sees_the_state_that_verify_would_show():
    def checked(turn):
        cards = {"draw_pile": turn.draw_pile, "discards": turn.discards}
        expected = State.of(Position(turn.hand, **cards))
        agreed.extend(
            getattr(turn, each.name) == getattr(expected, each.name) for each in fields(State)
        )
        return turn.numbers < 6

    agreed = []
    arena.play([checked, "tally"], games=10)
    assert len(agreed) > 1000
    assert all(agreed)


def test_a_bot_can_aim():
    def selfish(turn):
        return {"target": turn.targets[-1]} if turn.action_card else turn.points < 25

    events = arena.replay([selfish, selfish, selfish], seed=4).events
    assert [event.target for event in events if event.kind == "aims"].count(2) > 2
    with pytest.raises(OddsError, match="must aim"):
        arena.play([lambda turn: "me" if turn.action_card else "hit", "tally"], games=5)


def test_a_seed_gives_the_same_result_on_any_executor():
    players = ["advisor", below_25, "one_step"]
    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(1) as one:
        first, *others = (
            arena.play(players, games=120, seed=3, target=80, executor=executor)
            for executor in (threads, one, None)
        )
    assert others == [first] * 2
    assert first != arena.play(players, games=120, seed=4, target=80)


def test_compiled_players_give_the_same_result_on_any_executor():
    players = ["score_optimal", {"stay_at": 22}, "one_step"]
    with ThreadPoolExecutor(1) as thread, ProcessPoolExecutor(2) as processes:
        first, *others = (
            arena.play(players, games=12_000, executor=executor)
            for executor in (thread, processes, None)
        )
    assert others == [first] * 2
    assert sum(each.wins for each in first.players) == 12_000


@pytest.mark.parametrize("seed", range(10))
def test_rules_in_the_loop_choose_as_they_do_in_verify(seed):
    random = Random(seed)
    tests = {
        "points": {"min": random.randint(15, 30)},
        "number_sum": {"max": random.randint(15, 30) + 0.5},
        "bonus": {"min": 2, "max": 6},
        "numbers": {"min": random.randint(2, 4)},
        "bust_next_card": {random.choice(["min", "max"]): random.choice([0.2, 0.25])},
        "one_card_gain": {"max": random.choice([0, 1.5])},
        "second_chance": False,
        "x2": True,
        "holds": [11, 12],
    }
    rules = [
        {"if": dict(random.sample(list(tests.items()), random.randint(1, 2))), "then": then}
        for then in ("stay", "hit", "stay", "stay")
    ]
    data = {"rules": rules, "otherwise": "hit"}
    strategy = read_strategy(data, VOCABULARY)

    def by_arrays(turn):
        features = {name: float(getattr(turn, name)) for name in tests if name != "holds"}
        features["holds"] = sum(1 << number for number in turn.holds)
        return bool(strategy.hits({name: np.array(value) for name, value in features.items()}))

    compiled, asked = (arena.replay([form] * 3, seed=seed).record for form in (data, by_arrays))
    assert compiled == asked


def test_a_bot_reads_the_record_so_far():
    def reader(turn):
        records.append(turn.record)
        assert game.replay(turn.record).next.seat == turn.me
        return turn.points < 25

    records = []
    moves = arena.replay([reader, "tally"], game=1, target=100).record["moves"]
    assert len(records) > 10
    assert all(record["moves"] == moves[: len(record["moves"])] for record in records)


def test_a_seat_that_may_not_take_the_card_is_refused():
    for seat in (5, -1, 69):
        with pytest.raises(OddsError, match=rf"must aim a .* at 0 or 1, not {seat}"):
            arena.play([lambda turn, at=seat: at if turn.action_card else "hit", "tally"], games=5)


def test_the_cards_are_dealt_evenly():
    from scipy.stats import chisquare

    openings = [arena.replay(["tally"] * 9, game=n, target=1).record["moves"] for n in range(1000)]
    deck = full_deck()
    for place in (0, 1, 8):
        seen = Counter([move for move in moves if move in deck][place] for moves in openings)
        expected = [1000 * deck[card] / deck.size for card in deck]
        assert chisquare([seen[card] for card in deck], expected).pvalue > 0.001


def test_one_player_fits_the_solvers_exact_distribution():
    strategy, position = {"stay_at": 30}, Position(actions="self")
    scores = [
        next(
            event.points
            for event in arena.replay([strategy], game=n, target=1).events
            if event.kind == "banks"
        )
        for n in range(3000)
    ]
    assert check_sample(strategy, scores, position, significance=0.001).fit.fits


def test_a_dask_cluster_gives_the_same_result():
    distributed = pytest.importorskip("distributed")
    players, match = ["tally", {"stay_at": 22}, "one_step"], {"games": 250, "target": 80}
    local = {"n_workers": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.Client(**local) as client:
        on_dask = arena.play(players, executor=client.get_executor(), **match)
    assert on_dask == arena.play(players, **match)


def test_seats_rotate_and_a_replay_is_the_game_that_was_counted():
    players = {"a": "tally", "b": "sum_at:15", "c": "one_step"}
    records = [arena.replay(players, game=game, seed=9) for game in range(12)]
    assert [record.seats[0] for record in records[:4]] == ["a", "b", "c", "a"]
    winners = [record.seats[record.winner] for record in records]
    results = arena.play(players, games=12, seed=9)
    assert [each.wins for each in results.players] == [winners.count(name) for name in players]


def test_a_crowd_gets_two_decks():
    events = arena.replay(["tally"] * 19).events
    drawn = [event.kind for event in events if event.kind in ("draws", "reshuffles")]
    assert drawn.index("reshuffles") == 188


def test_the_advisor_beats_a_known_bot():
    [advisor, *_] = arena.play(["advisor", *["probabilistic"] * 3], games=300).players
    assert advisor.win_rate.low > 0.25


@pytest.mark.parametrize(
    ("players", "message"),
    [
        ("advisor", "must be a list"),
        ([], "at least one"),
        (["tally"] * 37, "at most 36"),
        (["tally", "advsor"], "players.1: .*did you mean 'advisor'"),
        (["tally:3"], "no limit"),
        (["sum_at:2.5"], "whole number"),
        (["aggressive:nan"], "from 0 to 1"),
        ([{"stay": 3}], "players.0"),
    ],
)
def test_a_bad_lineup_is_refused(players, message):
    with pytest.raises(OddsError, match=message):
        arena.play(players)


def test_with_no_card_to_draw_a_bot_is_shown_no_risk():
    turns = []

    def bot(turn):
        turns.append(turn)
        return turn.numbers < 6

    arena.replay([bot] * 18, seed=16, target=100, deck_count=1)
    dry = [(t.bust_next_card, t.one_card_gain) for t in turns if t.discards and not t.cards_left]
    assert dry == [(0, 0)]
