"""Chances at tables far from ordinary play, against rollouts."""

import pytest

from odds.cards import Cards
from odds.flip7 import game as flip7
from odds.flip7.game.edition import EDITION as FLIP7
from odds.flip7.rules.cards import full_deck
from odds.table.referee.referee import Referee
from odds.table.winning.evaluator import Evaluator
from odds.table.winning.playing_on import WIN
from odds.table.winning.rollouts import play_on
from odds.vengeance.game.edition import EDITION as VENGEANCE


def test_a_pile_that_is_rich_in_the_rivals_numbers_calls_for_a_hit():
    players = [flip7.Player(150, "12 9 4"), flip7.Player(155, "9 8 11")]
    pile = Cards({"9": 7, "8": 7, "7": 7, "4": 3, "x2": 1, "+10": 1})
    discards = full_deck() - pile - players[0].hand - players[1].hand
    answer = flip7.advise(flip7.Table(players, draw_pile=pile, discards=discards))
    assert answer.advice == "hit"
    assert (answer.hit, answer.stay) == pytest.approx((0.367, 0.341), abs=0.015)  # By rollouts.


def test_a_long_lead_in_a_long_race():
    answer = flip7.advise(flip7.Table([flip7.Player(300), flip7.Player(0)], target=1000))
    assert answer.players[0].win == pytest.approx(0.98, abs=0.01)  # By rollouts.


@pytest.mark.parametrize(
    ("edition", "totals", "rules"),
    [
        (FLIP7, (170, 110), {"bonus": 100}),
        (FLIP7, (150, 120), {"missing": ["12"] * 10 + ["11"] * 10 + ["10"] * 10}),
        (FLIP7, (150, 160), {"shuffle": "each_round"}),
        (VENGEANCE, (170, 120), {"bonus": 100}),
        (VENGEANCE, (150, 120), {"missing": ["12"] * 10 + ["11"] * 10 + ["10"] * 10}),
    ],
    ids=lambda each: getattr(each, "name", None),
)
def test_the_chances_follow_the_house_rules(edition, totals, rules):
    players = [{"total": totals[0], "hand": "5 9"}, {"total": totals[1], "hand": "3 12"}]
    state, evaluator = (
        Referee(edition, edition.table_type(players, rules=rules)).state,
        Evaluator(edition),
    )
    wins = play_on(evaluator, state, 200, 1000)[:, WIN, 0]
    margin = 0.01 + 2 * wins.std() / len(wins) ** 0.5
    assert evaluator.evaluate(state).wins[0] == pytest.approx(wins.mean(), abs=margin)
