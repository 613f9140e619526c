"""The opponents, as their authors describe them, and the shortcuts that speed players up."""

import pytest

from odds.flip7 import analyze
from odds.flip7.arena import bots
from odds.flip7.arena.advisor import Advisor
from odds.flip7.arena.bots import ByNumbers, ByRisk
from odds.flip7.game import Player, Table, advise
from odds.flip7.position import position_at
from odds.flip7.rules.board import as_cards
from odds.flip7.rules.cards import FLIP_THREE_INDEX, FREEZE_INDEX, IDS, SECOND_CHANCE_INDEX
from odds.flip7.rules.referee import Game
from odds.flip7.strategies.state import seat_gain


def board_of(*players, **cards):
    return Table([*players, *[Player()] * (2 - len(players))], **cards).board()


@pytest.mark.parametrize(
    ("bot", "hit", "stay"),
    [
        (bots.StayAt(27), "12 11 3 +10", "12 11 4"),
        (bots.StayAt(25, counts_modifiers=True), "12 11", "12 11 +2"),
        (bots.StayAt(), "12 11 10 SC", "12 11 10"),
        (bots.OneStep(), "12 10", "12 11 2"),
        (bots.Aggressive(0.3), "12 11 10 3 2 1", "12 11 10"),
        (bots.Probabilistic(0.2), "12 7", "12 9"),
        (bots.Cautious(0.1), "10", "12"),
        (bots.Cautious(0.3), "12 11 7", "12 11 8"),
        (bots.Tally(), "12 10", "12 11"),
        (bots.Tally(), "12 8 +4", "12 8 +6"),
        (bots.Tally(), "1 2 3 7 10 12", "1 2 3 7 10 12 x2"),
        (bots.ScoreOptimal(), "12 11 10 SC", "12 11 10"),
        (bots.ScoreOptimal(uses_second_chance=False), "3 7 10", "12 11 10 SC"),
        (bots.RoundOptimal(), "3 7 10", "12 11 10"),
    ],
)
def test_a_bot_hits_and_stays_where_it_should(bot, hit, stay):
    assert bot.hits(board_of(Player(hand=hit)), 0)
    assert not bot.hits(board_of(Player(hand=stay)), 0)


def test_the_probabilistic_bot_reads_the_totals():
    bot = bots.Probabilistic(0.2)
    assert bot.hits(board_of(Player(0, "12 11 10"), Player(51)), 0)
    assert not bot.hits(board_of(Player(181, "8"), Player(100)), 0)


def test_only_the_counting_bots_see_the_discards():
    board = board_of(Player(hand="12 11 10"), discards={"12": 11, "11": 10, "10": 9})
    assert all(bot.hits(board, 0) for bot in (bots.OneStep(), bots.RoundOptimal(), Advisor()))
    assert not any(bot.hits(board, 0) for bot in (bots.ScoreOptimal(), bots.Tally()))


@pytest.mark.parametrize(
    ("aim", "card", "target"),
    [
        (ByRisk(), FREEZE_INDEX, 1),
        (ByRisk(0.65), FLIP_THREE_INDEX, 2),
        (ByRisk(0.8), FLIP_THREE_INDEX, 1),
        (ByRisk(), SECOND_CHANCE_INDEX, 3),
        (ByNumbers(), FREEZE_INDEX, 1),
        (ByNumbers(), FLIP_THREE_INDEX, 2),
        (ByNumbers(), SECOND_CHANCE_INDEX, 1),
    ],
)
def test_aiming(aim, card, target):
    board = board_of(Player(50, "SC"), Player(120, "3"), Player(80, "12 11 10"), Player(10, "4"))
    assert aim.target(board, 0, card, board.legal_targets(card)) == target


def test_bots_take_an_action_card_themselves_where_it_helps():
    ahead = board_of(Player(150, "12 11 10 9 8 7"), Player(20, "3"))
    assert ByRisk().target(ahead, 0, FREEZE_INDEX, [0, 1]) == 0
    assert ByNumbers().target(ahead, 0, FLIP_THREE_INDEX, [0, 1]) == 0


def test_the_round_optimal_shortcut_gives_the_solvers_choice():
    class Checked(bots.RoundOptimal):
        def hits(self, board, seat):
            clear = self.clear_choice(board, seat)
            if clear is not None and abs(seat_gain(board, seat)) < 4:
                agreed.append(clear == (analyze(position_at(board, seat)).advice == "hit"))
            return super().hits(board, seat)

    agreed = []
    for seed in range(20):
        Game([Checked()] * 3, seed).play()
    assert len(agreed) > 300
    assert all(agreed)


def table_of(board, seat, card=None):
    players = [
        Player(
            each.total,
            as_cards(each.hand),
            status=each.status,
            forced_draws=each.forced_draws,
            freeze_pending=each.freeze_pending,
        )
        for each in board.seats
    ]
    piles = {"draw_pile": as_cards(board.pile), "discards": as_cards(board.discards)}
    return Table(players, me=seat, action_card=None if card is None else IDS[card], **piles)


@pytest.mark.parametrize("players", [2, 4])
def test_the_arenas_advisor_follows_the_advice_that_the_service_gives(players):
    class Checked(Advisor):
        def hits(self, board, seat):
            hits, answer = super().hits(board, seat), advise(table_of(board, seat))
            agreed.append(hits == (answer.advice == "hit") or answer.hit == answer.stay)
            return hits

        def aims(self, board, seat, card, targets):
            target = super().aims(board, seat, card, targets)
            agreed.append(target == advise(table_of(board, seat, card)).targets[0].seat)
            return target

    agreed = []
    for seed in range(16 // players):
        Game([Checked()] * players, seed).play()
    assert len(agreed) > 300
    assert all(agreed)
