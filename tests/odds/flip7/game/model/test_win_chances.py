"""The reduced model, against the exact solver and against plain recursion."""

from itertools import permutations
from random import Random

import numpy as np
import pytest

from odds.flip7 import Position, analyze
from odds.flip7.bust import seat_bust_within
from odds.flip7.game import Player, Table, advise
from odds.flip7.game.make_tables import one_round_ahead
from odds.flip7.game.model.race import race_to, solved_race
from odds.flip7.game.model.win_chances import HIT, STAY, chains, evaluate
from odds.flip7.rules.board import as_copies
from tests.reference.flip7_duel import duel

NO_ACTIONS = {"freeze": 3, "flip_three": 3, "second_chance": 3}
HANDS = ["", "12", "3 7 10", "1 2 3 4 5", "2 4 6 8 10 12", "9 11 x2", "5 8 +10"]


def best_hit(first, later, worth):
    """Optimal stopping on one chain."""
    value = [*worth, *[0] * later.shape[1]]
    for lane in range(len(worth) - 1, 0, -1):
        onward = sum(p * value[lane + jump] for jump, p in enumerate(later[lane]))
        value[lane] = max(value[lane], onward)
    return sum(p * value[lane] for lane, p in enumerate(first))


def lone_chain(player, **cards):
    board = Table([player, Player(status="busted")], **cards).board()
    _, first, later = chains(board, 0)
    scores = [0, *range(player.points, player.points + first.shape[1] - 1)]
    return board, first[0], later[0], scores


@pytest.mark.parametrize("hand", HANDS)
def test_a_chain_is_close_to_the_exact_solver(hand):
    _, first, later, scores = lone_chain(Player(hand=hand), table=NO_ACTIONS)
    assert first.sum() == pytest.approx(1)
    exact = analyze(Position(hand, table=NO_ACTIONS))
    assert first[0] == pytest.approx(float(exact.bust_next_card))
    assert best_hit(first, later, scores) == pytest.approx(exact.hit, rel=0.025)
    for goal in (scores[1] + 15, scores[1] + 30):
        exact = analyze(Position(hand, table=NO_ACTIONS, objective={"reach": goal}))
        reaches = [score >= goal for score in scores]
        assert best_hit(first, later, reaches) == pytest.approx(exact.hit, abs=0.04)


@pytest.mark.parametrize("hand", [*HANDS, "12 11 10 SC"])
def test_forced_draws_bust_about_as_often_as_they_should(hand):
    board, first, _, _ = lone_chain(Player(hand=hand, forced_draws=3))
    assert first.sum() == pytest.approx(1)
    assert first[0] == pytest.approx(float(seat_bust_within(board, 0, 3)), abs=0.03)


@pytest.mark.parametrize(
    "players",
    [
        [Player(185, "12 5"), Player(196, "3")],
        [Player(170, "2 3 4 5 6"), Player(181)],
        [Player(60, "11 9"), Player(120, "12 SC")],
    ],
)
def test_the_duel_matches_plain_recursion(players):
    table = Table(players, draw_pile={"1": 1, "3": 2, "5": 2, "9": 3, "12": 4, "freeze": 1})
    board, race = table.board(), race_to(200, 2)
    _, first, later = chains(board, 0)

    def chance_to_win(*lanes):
        mine, theirs = (
            player.total + (lane and player.points + lane - 1)
            for player, lane in zip(players, lanes, strict=True)
        )
        if max(mine, theirs) < 200:
            return float(race[mine, theirs])
        return 0.5 if mine == theirs else float(mine > theirs)

    can_stay = [seat.can_stay for seat in board.seats]
    expected = duel(chance_to_win, first.tolist(), later.tolist(), can_stay)
    assert evaluate(board, 0, by_turns=True)[0, [STAY, HIT]] == pytest.approx(expected, abs=1e-4)


def test_a_field_of_finished_hands_is_summed_up_as_stated():
    totals = (150, 120, 90)
    players = [Player(total - 10, status="stayed", score=10) for total in totals]
    race = race_to(200, 3)
    against = dict.fromkeys(totals, 0.0)
    for mine, theirs in permutations(totals, 2):
        against[mine] += race[theirs, mine] / race[mine, theirs]
    raw = np.array([1 / (1 + odds) for odds in against.values()])
    wins = [each.win for each in advise(Table(players)).players]
    assert wins == pytest.approx(raw / raw.sum(), abs=1e-4)


def test_the_shipped_race_table_is_what_the_model_makes():
    race, random = solved_race(), Random(5)
    cells = [(0, 25), (185, 196), *(random.sample(range(200), 2) for _ in range(100))]
    for mine, theirs in cells:
        assert one_round_ahead(race, mine, theirs) == pytest.approx(race[mine, theirs], abs=2e-3)


@pytest.mark.parametrize(("target", "players"), [(200, 2), (200, 4), (200, 36), (500, 2)])
def test_race_tables_are_fair_and_points_never_hurt(target, players):
    race = race_to(target, players)
    assert race.shape == (target, target)
    assert np.abs(race + race.T - 1).max() < 1e-5
    assert np.diff(race, axis=0).min() > -1e-3


def test_a_lead_is_worth_less_in_a_longer_race():
    assert 0.5 < race_to(500, 2)[50, 0] < race_to(200, 2)[50, 0]
    assert race_to(500, 2)[450, 420] == pytest.approx(race_to(200, 2)[150, 120], abs=1e-5)


def test_cards_are_in_the_order_that_the_kernels_assume():
    named = {"0": 1, "12": 2, "+2": 3, "+10": 4, "x2": 5, "freeze": 6, "flip_three": 7}
    copies = as_copies(named | {"second_chance": 8})
    assert [copies[at] for at in (0, 12, 13, 17, 18, 19, 20, 21)] == [1, 2, 3, 4, 5, 6, 7, 8]
