"""Verification, against the reference."""

from base64 import b64encode
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from odds.vengeance import Position, analyze, verify
from tests.odds.vengeance.positions import MIDDLING, small_position, stay_if, summary
from tests.reference import vengeance as reference


def bust_chance(table):
    table = table.hitting().ready_to_draw()
    busts = sum(reference.has_busted(table.after_drawing(card).hand) for card in table.pile)
    return Fraction(busts, len(table.pile))


def one_card_gain(table, position):
    table, total = table.hitting().ready_to_draw(), 0
    for card in table.pile:
        hand = table.after_drawing(card).hand
        hand += (card,) * (card in reference.MODIFIERS and position.actions == "self")
        total += (
            0
            if reference.has_busted(hand)
            else reference.score(hand, position.brutal, position.rules.bonus)
        )
    return Fraction(total, len(table.pile)) - reference.score(table.hand, position.brutal)


def twins(position):
    """The same strategies for the solver and for the reference."""
    return [
        ({"stay_at": 15}, lambda t: reference.score(t.hand, position.brutal) < 15),
        (stay_if(bust_next_card={"min": 0.25}), lambda t: bust_chance(t) < Fraction(1, 4)),
        (stay_if(one_card_gain={"max": 1}), lambda t: one_card_gain(t, position) > 1),
        (
            lambda state: state.div_2 or state.minus > 4 or state.cards_left > 2,
            lambda t: (
                "div_2" in t.hand
                or sum(int(card) for card in t.hand if card[0] == "-") < -4
                or len(t.ready_to_draw().pile) > 2
            ),
        ),
    ]


def total_loss(report):
    return sum(each.visits * each.cost for each in report.mistakes) + report.other_mistakes_loss


@pytest.mark.parametrize("seed", range(200, 260))
def test_verify_equals_the_reference(seed):
    position = small_position(seed)
    strategy, hits = twins(position)[seed % 4]
    report, plain = (
        verify(strategy, position, include=["fractions"]),
        reference.Round(position, hits),
    )
    results = plain.results(plain.start)
    assert report.value == plain.value(results)
    assert report.optimal == plain.value(plain.best.results(plain.start))
    assert (report.bust, report.flip7, dict(report.distribution)) == summary(results)
    assert total_loss(report) == pytest.approx(report.loss, abs=1e-11)


@pytest.mark.parametrize(
    "position",
    [Position("3 7 10"), Position("3 7 10 -4", actions="self"), Position("9 8", deck_count=2)],
)
def test_the_mistakes_add_up_to_the_loss_on_a_full_deck(position):
    report = verify({"stay_at": 31}, position)
    assert report.optimal == pytest.approx(analyze(position).best)
    assert report.loss > 0
    assert total_loss(report) == pytest.approx(report.loss)
    assert all(0 < each.reach <= each.visits for each in report.mistakes)


@pytest.mark.parametrize("position", [Position("10 11 12 9"), replace(MIDDLING, hand="2 9 10 8")])
def test_a_wrong_first_hit_costs_what_the_odds_say(position):
    first = verify(stay_if(numbers={"min": 5}), position).mistakes[0]
    analysis = analyze(position)
    assert (first.hand, first.chosen, first.reach) == (position.hand, "hit", 1)
    assert first.visits > 1
    # The cost is a mean over visits, and at later ones the pile is a blank or two shorter.
    assert analysis.stay - analysis.hit <= first.cost < 1.02 * (analysis.stay - analysis.hit)


@pytest.mark.parametrize("actions", ["give_away", "self"])
def test_best_play_loses_nothing(actions):
    position = replace(MIDDLING, actions=actions)
    report = verify("optimal", position, include=["fractions"])
    assert (report.loss, report.mistakes) == (0, ())
    assert report.value == analyze(position, include=["fractions"]).best


def test_a_bitmap_a_function_and_rules_agree():
    index = np.arange(1 << 21)
    hits = (index >> 14 & 1 | index >> 16 & 1 | ~index >> 11 & 1).astype(np.uint8)
    bitmap = {"bitmap": b64encode(np.packbits(hits, bitorder="little")).decode()}

    def function(state):
        return state.lucky_13 or "-4" in state.hand or "12" not in state.holds

    position = replace(MIDDLING, actions="self")
    assert verify(bitmap, position).distribution == verify(function, position).distribution
    rules = verify(stay_if(holds="2 9 lucky13"), position)
    assert rules.value == verify(lambda s: s.holds != {"2", "9", "lucky_13"}, position).value


def test_a_rule_that_never_fires_is_named():
    assert verify(stay_if(points={"min": 20}), MIDDLING).warnings == ()
    (warning,) = verify(stay_if(div_2=True), MIDDLING).warnings
    assert warning.startswith("rules.0 can never fire")


def test_a_finished_hand():
    position = Position("1 2 3 4 5 6 7")
    assert verify({"stay_at": 99}, position).value == 43
