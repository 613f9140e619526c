"""Reviews of both editions."""

import pytest

from odds import OddsError
from odds.flip7 import arena as flip7_arena
from odds.flip7 import game as flip7
from odds.vengeance import arena as vengeance_arena
from odds.vengeance import game as vengeance


def assert_it_adds_up(review):
    for each in review.players:
        assert each.start + each.luck - each.cost + each.from_others == pytest.approx(
            each.final, abs=1e-9
        )
        costs = [step.cost or 0 for step in review.moves if step.seat == each.seat]
        assert each.cost == pytest.approx(sum(costs), abs=1e-9)
    assert all(sum(step.wins) == pytest.approx(1, abs=1e-5) for step in review.moves)


@pytest.mark.parametrize(
    ("game", "arena", "rules"),
    [(flip7, flip7_arena, {}), (vengeance, vengeance_arena, {"brutal": True})],
)
def test_a_result_is_its_start_and_luck_and_play(game, arena, rules):
    played = arena.replay(["sum_at:8", "advisor", "one_step"], target=70, **rules)
    review = game.review(played.record)
    assert_it_adds_up(review)
    assert [each.final for each in review.players] == [seat == played.winner for seat in range(3)]
    assert [step.move for step in review.moves] == played.record["moves"]
    timid, advisor, _ = review.players
    assert timid.cost > 0.05 > 0.02 > advisor.cost
    assert review.mistakes[0].cost == max(step.cost or 0 for step in review.moves)
    assert all(abs(step.luck) < 1e-6 for step in review.moves if step.move == "stay")


def test_a_chosen_hit_has_a_cost_and_luck_as_game_gives_them():
    record = {"players": 2, "moves": ["12", "3", "11", "4", "10", "5"]}
    before = flip7.advise(record)
    step = flip7.review(record | {"moves": [*record["moves"], "12"]}).moves[-1]
    assert (step.number, step.seat, step.best) == (7, 0, "stay")
    assert step.cost == pytest.approx(before.stay - before.hit, abs=1e-6)
    assert step.luck == pytest.approx(step.wins[0] - before.hit, abs=1e-6)


def test_a_dealt_card_is_no_choice_and_a_bad_target_helps_the_others():
    review = flip7.review({"players": 2, "moves": "freeze @0"})
    assert [(step.best, step.cost is None) for step in review.moves] == [
        (None, True),
        ("@1", False),
    ]
    assert review.players[1].from_others == pytest.approx(review.players[0].cost, abs=1e-6)


def test_corrections_count_as_luck():
    moves = [
        "3",
        {"scores": [50, 9]},
        "shuffle",
        {"join": "Cy", "total": 40},
        "5",
        {"leave": 0},
        "6",
    ]
    review = flip7.review({"players": 2, "moves": moves})
    assert_it_adds_up(review)
    assert (review.players[2].start, review.players[0].final) == (0, pytest.approx(0, abs=1e-6))


def test_what_cannot_be_reviewed():
    with pytest.raises(OddsError, match="solo challenge"):
        flip7.review({"players": 1})
    with pytest.raises(OddsError, match="at most 10000 moves"):
        flip7.review({"players": 2, "moves": ["shuffle"] * 10_001})
