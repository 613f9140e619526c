"""`Game` in Flip 7's two editions. tests/odds/play has what holds for every game."""

import json
import random
from pathlib import Path

import pytest

from odds import flip7, vengeance
from odds.errors import OddsError
from odds.flip7 import arena as flip7_arena
from odds.flip7 import game as flip7_game
from odds.vengeance import arena as vengeance_arena
from odds.vengeance import game as vengeance_game
from tests.reference.flip7_game import Game as PlainFlip7
from tests.reference.vengeance_game import Game as PlainVengeance

PACKAGES = {"flip7": flip7_game, "vengeance": vengeance_game}
VECTORS = json.loads((Path(__file__).parents[2] / "vectors" / "records.json").read_text())

each_edition = pytest.mark.parametrize("package", PACKAGES.values(), ids=PACKAGES)


def game_after(package, moves, players=2, **settings):
    game = package.Game(players, **settings)
    for move in moves.split():
        game.apply(move)
    return game


def apply_as_written(game, move):
    if game.awaits == "choice" and move != "stay":
        game.apply("hit")
    game.apply(move)


def test_the_vectors_can_be_stepped_through():
    for vector in VECTORS:
        record = vector["record"]
        game = PACKAGES[record["game"]].Game.from_record(record | {"moves": []})
        for move in record["moves"]:
            apply_as_written(game, move)
        assert [list(each) for each in game.rounds] == vector["rounds"]
        assert (list(game.totals), game.winner) == (vector["totals"], vector["winner"])
        assert game.record["moves"] == record["moves"]


@pytest.mark.parametrize(
    ("package", "plain"), [(flip7_game, PlainFlip7), (vengeance_game, PlainVengeance)], ids=PACKAGES
)
@pytest.mark.parametrize("seed", range(5))
def test_it_awaits_what_the_plain_referee_asks_for(package, plain, seed):
    game, chooser = package.Game(2 + seed, target=100), random.Random(seed)

    def ask(seat, awaits, legal):
        legal = sorted(set(legal) - {"shuffle"})
        assert (game.seat, game.awaits) == (seat, awaits)
        if awaits == "choice":
            game.apply(choice := chooser.choice(["hit", "hit", "stay"]))
            if choice == "stay":
                return choice
            legal.remove("stay")
        assert sorted(game.legal()) == legal
        game.apply(move := chooser.choice(legal))
        return move

    assert plain(ask, game.players, target=100).play().winner == game.winner


@pytest.mark.parametrize(
    ("arena", "package", "players"),
    [
        (flip7_arena, flip7_game, ["advisor", "round_optimal", "score_optimal", {"stay_at": 20}]),
        (flip7_arena, flip7_game, ["tally", "aggressive:0.3", lambda turn: turn.points < 20]),
        (vengeance_arena, vengeance_game, ["advisor", "one_step", lambda turn: turn.points < 25]),
    ],
)
def test_a_bot_that_is_asked_moves_as_it_does_in_the_arena(arena, package, players):
    game = package.Game(len(players))
    for move in arena.replay(players, seed=3).record["moves"]:
        if game.awaits != "card":
            is_hit = game.awaits == "choice" and move != "stay"
            assert game.ask(players[game.seat]) == ("hit" if is_hit else move)
        apply_as_written(game, move)


@each_edition
def test_a_hit_is_a_step_that_the_record_leaves_out(package):
    game = game_after(package, "7 9 Hit")
    assert (game.awaits, game.seat, game.record["moves"]) == ("card", 0, ["7", "9"])
    with pytest.raises(OddsError, match="has hit"):
        game.apply("stay")
    game.apply("shuffle")
    game.apply(5)
    assert game.record["moves"] == ["7", "9", "shuffle", "5"]
    with pytest.raises(OddsError, match="apply hit first"):
        game.apply("4")


@each_edition
def test_a_correction_is_a_move_and_a_refused_one_changes_nothing(package):
    game = game_after(package, "1 9")
    table = game.table
    with pytest.raises(OddsError, match="already in play"):
        game.apply({"seat": 1, "total": 50, "hand": "1 4"})
    assert (game.table, len(game.events)) == (table, 2)
    game.apply({"seat": 1, "total": 50, "hand": "4"})
    game.record["moves"][-1]["hand"].clear()
    assert game.totals == (0, 50)
    assert package.replay(game.record).table == game.table


@each_edition
def test_a_game_can_start_from_a_table(package):
    players = [package.Player(190, "12"), package.Player(100, "3")]
    game = package.Game(start=package.Table(players))
    game.apply("stay")
    game.apply("stay")
    assert (game.winner, game.totals) == (0, (202, 103))


@each_edition
def test_advise_and_review_take_a_game_or_a_turn(package):
    game = game_after(package, "7 9 hit 12 hit 3")
    for ask in (package.advise, package.review, package.replay):
        assert ask(game) == ask(game.turn()) == ask(game.record)


@each_edition
def test_after_a_hit_the_advice_is_the_hits_value(package):
    game = game_after(package, "12 9 hit 11 hit 3 hit 10 hit 4")
    before = package.advise(game)
    game.apply("hit")
    after = package.advise(game)
    assert (before.advice, after.advice) == ("stay", None)
    assert after.players[0].win == pytest.approx(before.hit, abs=0.005)


@pytest.mark.parametrize(
    ("hands", "package", "actions"),
    [(flip7, flip7_game, "self"), (vengeance, vengeance_game, "give_away")],
)
def test_analyze_takes_a_game_or_a_turn(hands, package, actions):
    game = game_after(package, "7 9 hit 12 stay")  # In Vengeance, one who stayed is still a target.
    expected = hands.Position("7 12", table="9", actions=actions)
    assert game.hand_position() == expected
    assert hands.analyze(game) == hands.analyze(game.turn()) == hands.analyze(expected)


def test_a_hand_has_no_second_reshuffle():
    start = {"players": [{"hand": "7"}], "draw_pile": "3", "discards": "7", "reshuffled": True}
    assert flip7.analyze(flip7_game.Game(start=start)).bust_in_three == 0


@pytest.mark.parametrize(
    ("ask", "moves", "why"),
    [
        (flip7.analyze, "7", "a card is awaited"),
        (flip7.analyze, "freeze", "to play a card"),
        (vengeance.analyze, "7 9", "another game"),
        (vengeance_game.advise, "7 9", "is flip7"),
        (flip7.review, "7 9", "game.review"),
    ],
)
def test_a_question_that_does_not_fit_the_game_is_refused(ask, moves, why):
    with pytest.raises(OddsError, match=why):
        ask(game_after(flip7_game, moves))


@pytest.mark.parametrize(
    ("moves", "slip", "why"),
    [
        (["freeze"], 1, "a target is written as in @0$"),
        (["7", "8", "hit"], "@1", "has hit, so its card is awaited$"),
    ],
)
def test_a_slip_is_told_what_would_be_legal(moves, slip, why):
    game = flip7_game.Game(2)
    for move in moves:
        game.apply(move)
    with pytest.raises(OddsError, match=why):
        game.apply(slip)


@each_edition
def test_a_correction_to_a_missing_card_names_that_rule(package):
    game = package.Game(2, rules={"missing": "1"})
    with pytest.raises(OddsError, match=r"rules\.missing"):
        game.apply({"seat": 0, "hand": "1"})
