"""Ranking the uses of a Steal, Swap or Discard."""

import pytest

from odds import OddsError
from odds.vengeance import Player, Position, Table, analyze, targets
from odds.vengeance.game import replay


def stayed(*hands):
    return [Player(hand, status="stayed") for hand in hands]


def uses(players, card, **fields):
    ranked = targets(Table(players, action_card=card, **fields)).targets
    return {(use.seat, use.card, use.other_card): use for use in ranked}


def test_a_swap_can_bust_both_players():
    use = uses(stayed("1", "10 11", "10 11"), "swap")[1, "10", "11"]
    assert (use.busts, use.changes, use.gain) == ((1, 2), (0, -21, -21), 21)


def test_swapping_equal_numbers_changes_nothing():
    assert uses(stayed("10 11", "10 11"), "swap")[0, "10", "10"].changes == (0, 0)


def test_a_number_may_be_swapped_for_a_modifier():
    assert next(iter(uses(stayed("9 -6", "12 3"), "swap"))) == (0, "-6", "12")


def test_unlucky_7_clears_whoever_receives_it_and_never_busts():
    use = uses(stayed("unlucky_7", "7 12 11 -2"), "swap")[0, "unlucky_7", "12"]
    assert (use.changes, use.busts) == ((5, -21), ())
    assert uses(stayed("7 12", "unlucky_7 3"), "steal")[1, "unlucky_7", None].changes == (-12, -7)


def test_a_stolen_seventh_number_ends_the_round_for_everyone():
    players = [*stayed("1 2 3 4 5 6"), Player("9"), Player("zero 8")]
    result = targets(Table(players, action_card="steal"))
    best = result.targets[0]
    assert (best.card, best.flip7, best.my_change) == ("9", (0,), 24)
    assert best.changes[1:] == pytest.approx([-score for score in result.expected_scores[1:]])


def test_a_steal_is_compulsory_even_if_it_busts():
    (only,) = uses(stayed("5 9", "5"), "steal").values()
    assert (only.busts, only.my_change) == ((0,), -14)


def test_a_discard_may_fall_on_me_but_not_on_the_busted():
    players = [*stayed("12 11 zero", "4 5"), Player("9 9", status="busted")]
    ranked = uses(players, "discard")
    assert next(iter(ranked)) == (0, "zero", None)
    assert {seat for seat, _, _ in ranked} == {0, 1}


def test_brutal_mode_counts_what_is_below_zero():
    assert uses(stayed("2 -10", "3"), "discard")[0, "-10", None].my_change == 2
    assert uses(stayed("2 -10", "3"), "discard", brutal=True)[0, "-10", None].my_change == 10


def test_nothing_to_act_on():
    assert uses([Player("5"), Player()], "swap") == {}


@pytest.mark.parametrize(
    ("piles", "tolerance"),
    [
        ({"table": "unlucky_7"}, 1e-9),
        ({"draw_pile": "4", "discards": "3 6 8 swap"}, 1e-9),
        ({"draw_pile": "4 7 unlucky_7", "discards": "3 6 8 swap"}, 1e-9),
        ({}, 0.01),
    ],
)
def test_active_hands_are_worth_what_the_odds_say(piles, tolerance):
    table = Table([Player("3 5 9"), Player("12 5 2 -4")], action_card="steal", **piles)

    def best(hand):
        return analyze(Position(hand, draw_pile=table.draw_pile, discards=table.discards)).best

    use = next(use for use in targets(table).targets if use.card == "2")
    expected = best("2 3 5 9") - best("3 5 9"), best("12 5 -4") - best("12 5 2 -4")
    assert use.changes == pytest.approx(expected, abs=tolerance)


@pytest.mark.parametrize(
    ("card", "taken", "hand", "lost"),
    [("discard", "9", "3", "9"), ("steal", "unlucky_7", "unlucky_7", "3 9")],
)
def test_what_an_action_discards_joins_a_reshuffle(card, taken, hand, lost):
    players = [Player("3 9"), *stayed("unlucky_7")]
    ranked = targets(Table(players, action_card=card, draw_pile="4"))
    use = next(use for use in ranked.targets if use.card == taken)
    after = analyze(Position(hand, draw_pile="4", discards=lost)).best
    assert after > analyze(Position(hand, draw_pile="4")).best
    assert ranked.expected_scores[0] + use.my_change == pytest.approx(after)


def test_a_replays_table_will_do_if_it_has_such_a_card():
    uses = targets(replay({"players": 3, "moves": "5 12 3 steal"}).table).targets
    assert {use.card for use in uses} == {"12", "3"}
    with pytest.raises(OddsError, match="action_card"):
        targets(replay({"players": 3, "moves": "5 12 3 flip_four"}).table)


def test_the_only_use_is_listed_though_it_is_no_choice():
    assert [*uses(stayed("5", "9"), "swap", me=1)] == [(1, "9", "5")]
    assert [*uses(stayed("", "9"), "discard")] == [(1, "9", None)]
