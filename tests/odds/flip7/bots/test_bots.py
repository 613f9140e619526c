"""The opponents, as their authors describe them, and the shortcuts that speed players up."""

from dataclasses import replace
from random import Random

import pytest

from odds.flip7 import Position, analyze, arena
from odds.flip7.bots import aiming
from odds.flip7.game import Player, Table, review
from odds.flip7.game.edition import EDITION
from odds.flip7.rules.cards import ACTIONS, MODIFIERS, NUMBERS, full_deck
from odds.flip7.strategies.named import score_optimal_bitmap
from odds.kernels.compiled import lean_kernel
from odds.table.arena.lineup import Entrant
from odds.table.arena.loop import BITMAP, Bot
from odds.table.referee.referee import Referee
from tests.odds.flip7.bots.first_move import first_move

AS_PUBLISHED = Entrant("", Bot(BITMAP, strategy=score_optimal_bitmap(uses_second_chance=False)))


def hits(bot, *players, **cards):
    return first_move(bot, Table([*players, *[Player()] * (2 - len(players))], **cards)) != "stay"


@pytest.mark.parametrize(
    ("bot", "hit", "stay"),
    [
        ("sum_at:27", "12 11 3 +10", "12 11 4"),
        ({"stay_at": 25}, "12 11", "12 11 +2"),
        ("sum_at", "12 11 10 SC", "12 11 10"),
        ("one_step", "12 10", "12 11 2"),
        ("aggressive:0.3", "12 11 10 3 2 1", "12 11 10"),
        ("probabilistic:0.2", "12 7", "12 9"),
        ("cautious:0.1", "10", "12"),
        ("cautious:0.3", "12 11 7", "12 11 8"),
        ("tally", "12 10", "12 11"),
        ("tally", "12 8 +4", "12 8 +6"),
        ("tally", "1 2 3 7 10 12", "1 2 3 7 10 12 x2"),
        ("score_optimal", "12 11 10 SC", "12 11 10"),
        (AS_PUBLISHED, "3 7 10", "12 11 10 SC"),
        ("round_optimal", "3 7 10", "12 11 10"),
    ],
)
def test_a_bot_hits_and_stays_where_it_should(bot, hit, stay):
    assert hits(bot, Player(hand=hit))
    assert not hits(bot, Player(hand=stay))


def test_the_probabilistic_bot_reads_the_totals():
    assert hits("probabilistic:0.2", Player(0, "12 11 10"), Player(51))
    assert not hits("probabilistic:0.2", Player(181, "8"), Player(100))


def test_only_the_counting_bots_see_the_discards():
    me, discards = Player(hand="12 11 10"), {"12": 11, "11": 10, "10": 9}
    assert all(hits(bot, me, discards=discards) for bot in ("one_step", "round_optimal", "advisor"))
    assert not any(hits(bot, me, discards=discards) for bot in ("score_optimal", "tally"))


def test_score_optimal_plays_as_the_solver_does_on_a_fresh_deck():
    random, actions = Random(1), dict.fromkeys(ACTIONS, 3)
    for _ in range(150):
        hand = random.sample(NUMBERS, random.randint(2, 6)) + random.sample(
            MODIFIERS, random.randint(0, 3)
        )
        advice = analyze(Position(hand, table=actions)).advice
        assert hits("score_optimal", Player(hand=hand)) == (advice == "hit"), hand


def aimed(card, *players, **aim):
    bot = Entrant("", replace(EDITION.bots["tally"], **aim))
    return first_move(bot, Table(players, action_card=card, table=[card]))


@pytest.mark.parametrize(
    ("aim", "card", "move"),
    [
        ({}, "freeze", "@1"),
        ({"aim_limit": 0.65}, "flip_three", "@2"),
        ({"aim_limit": 0.8}, "flip_three", "@1"),
        ({}, "second_chance", "@3"),
        ({"aim": aiming.BY_NUMBERS}, "freeze", "@1"),
        ({"aim": aiming.BY_NUMBERS}, "flip_three", "@2"),
        ({"aim": aiming.BY_NUMBERS}, "second_chance", "@1"),
    ],
)
def test_aiming(aim, card, move):
    players = Player(50, "SC"), Player(120, "3"), Player(80, "12 11 10"), Player(10, "4")
    assert aimed(card, *players, **aim) == move


def test_bots_take_an_action_card_themselves_where_it_helps():
    ahead = Player(150, "12 11 10 9 8 7"), Player(20, "3")
    assert aimed("freeze", *ahead) == "@0"
    assert aimed("flip_three", *ahead, aim=aiming.BY_NUMBERS) == "@0"


@lean_kernel
def bust_in_three(state):
    return aiming.bust_in_three(state[0], 0)


def test_the_bots_count_a_flip_threes_risk_exactly():
    random = Random(3)
    for _ in range(200):
        hand = random.sample(NUMBERS, random.randint(0, 6)) + ["sc"] * random.randint(0, 1)
        me = Player(hand=hand)
        rest = (full_deck(2) - me.hand).elements()
        pile = random.sample(rest, random.choice([3, 5, 12, len(rest)]))
        table = Table([me, Player()], draw_pile=pile, deck_count=2)
        expected = table.bust_odds(0).in_three
        assert bust_in_three(Referee(EDITION, table).state) == float(expected)


def test_the_round_optimal_shortcut_gives_the_solvers_choice():
    def solver(turn):
        is_alone = sum(seat.status == "active" for seat in turn.players) == 1
        piles = {"draw_pile": turn.draw_pile, "discards": turn.discards}
        return analyze(
            Position(turn.hand, **piles, actions="self" if is_alone else "give_away")
        ).advice

    for seed in range(8):
        quick, plain = (arena.replay([bot] * 3, seed=seed) for bot in ("round_optimal", solver))
        assert quick.record == plain.record


@pytest.mark.parametrize("players", [2, 4])
def test_the_arenas_advisor_gives_little_away_by_the_services_review(players):
    games = (arena.replay(["advisor"] * players, game=number, target=100) for number in range(3))
    costs = [each.cost for game in games for each in review(game.record).players]
    assert sum(costs) / len(costs) < 0.005
