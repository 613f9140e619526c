"""What is proved won or lost says so, and a game that is over gets no advice."""

import pytest

from odds.errors import OddsError
from odds.flip7 import game as flip7
from odds.vengeance import game as vengeance

each_edition = pytest.mark.parametrize("game", [flip7, vengeance], ids=["flip7", "vengeance"])


def seat(total, hand="", status="active", **fields):
    return {"total": total, "hand": hand, "status": status, **fields}


def wins(answer):
    return [each.win for each in answer.players]


@each_edition
@pytest.mark.parametrize("rival", ["stayed", "active"])
def test_a_stay_that_loses_is_0_though_the_hit_is_modelled(game, rival):
    players = [seat(185, "12 11 5"), seat(196, "12 10", rival)]
    answer = game.advise(game.Table(players))
    assert (answer.stay, answer.advice, answer.method.kind) == (0, "hit", "model")
    assert 0 < answer.hit < 1


@each_edition
def test_a_stay_that_wins_is_1_though_the_hit_is_modelled(game):
    answer = game.advise(game.Table([seat(195, "12 3"), seat(150, "9", "stayed")]))
    assert (answer.stay, answer.advice, wins(answer)) == (1, "stay", [1, 0])
    assert answer.hit < 1


@each_edition
def test_a_lead_that_no_round_can_close_is_a_win(game):
    answer = game.advise(game.Table([seat(10, "3"), seat(199, "5"), seat(20, "9")], target=150))
    assert (answer.stay, answer.hit, wins(answer), answer.method.kind) == (0, 0, [0, 1, 0], "exact")


def test_a_seat_that_a_tie_would_bring_back_has_not_lost():
    players = [seat(150, "3"), seat(195, "10", "stayed"), seat(190, "5"), seat(180, "9")]
    assert 0 < flip7.advise(flip7.Table(players)).stay < 0.05


def test_cards_that_stand_in_for_a_score_prove_nothing():
    # The stand-in holds a 9, so this pile would bust it for sure. Its real cards may not.
    players = [seat(190, "12", "stayed"), {"total": 185, "score": 9}]
    assert 0 < wins(flip7.advise(flip7.Table(players, draw_pile="9 9")))[1] < 1


def test_a_review_gives_a_losing_stay_its_whole_cost():
    start = {"players": [seat(185, "12 11 5"), seat(196, "12 10", "stayed")]}
    review = flip7.review({"start": start, "moves": "stay"})
    assert review.moves[0].cost == review.players[0].start > 0.5


@each_edition
@pytest.mark.parametrize("me", [0, 1, "all"])
def test_with_no_card_dealt_a_leader_at_the_target_has_won(game, me):
    answer = game.advise(game.Table([seat(201), seat(195), seat(300, status="left")], me=me))
    assert (answer.advice, answer.stay, answer.hit) == (None, None, None)
    assert (wins(answer), answer.method.kind) == ([1, 0, 0], "exact")
    assert [each.advice for each in answer.players] == [None] * 3


@each_edition
def test_a_tie_at_the_target_is_played_on(game):
    assert game.advise(game.Table([seat(201), seat(201)])).advice == "hit"


@each_edition
def test_a_record_that_starts_won_is_over_unless_it_was_played_on(game):
    start = {"players": [seat(201), seat(195)]}
    assert game.replay({"start": start}).winner == 0
    assert game.replay({"start": start, "moves": "1 12 stay stay"}).totals == (202, 207)


@pytest.mark.parametrize(
    ("game", "player"),
    [
        (flip7, {"score": 120}),
        (flip7, {"score": 31, "status": "stayed"}),
        (flip7, {"score": 12, "hand": "12"}),
        (vengeance, {"score": -4, "status": "busted"}),
    ],
)
def test_a_score_needs_a_total(game, player):
    with pytest.raises(OddsError, match="did you mean total") as refusal:
        game.Table([{"hand": "5"}, player])
    assert refusal.value.field == "players.1.score"


def test_a_stored_start_with_a_score_and_no_total_still_opens_and_says_so():
    record = {
        "version": 1,
        "start": {"players": [{"hand": "5"}, {"score": 31, "status": "stayed"}]},
    }
    assert flip7.replay(record | {"moves": "stay"}).totals == (5, 31)
    for answer in (flip7.replay(record), flip7.advise(record), flip7.review(record)):
        assert answer.warnings[0].startswith("start.players.1: has a score of 31 and no total")


@pytest.mark.parametrize(
    ("seat_1", "fields", "field"),
    [
        ({"score": 31, "status": "stayed"}, {}, "players.1.score"),
        ({"forced_draws": 12}, {}, "players.1.forced_draws"),
        ({"hand": "7"}, {"draw_pile": ""}, "draw_pile"),
    ],
)
def test_a_slip_is_refused_in_a_table_but_a_stored_start_still_opens(seat_1, fields, field):
    table = {"players": [{"hand": "5"}, seat_1], **fields}
    with pytest.raises(OddsError) as refusal:
        flip7.advise(flip7.Table(**table))
    assert refusal.value.field == field
    assert flip7.replay({"start": table}).winner is None


@pytest.mark.parametrize(
    ("game", "owing", "fields", "field"),
    [
        (flip7, [{"forced_draws": 12}], {}, "players.0.forced_draws"),
        (flip7, [{"forced_draws": 4}, {"forced_draws": 4}], {}, "players.1.forced_draws"),
        (flip7, [{"forced_draws": 9}], {"action_card": "flip_three"}, "players.0.forced_draws"),
        (flip7, [{"freeze_pending": True}] * 4, {}, "players.3.freeze_pending"),
        (vengeance, [{"stay_pending": True}] * 3, {}, "players.2.stay_pending"),
    ],
)
def test_more_actions_at_work_than_the_deck_has_are_refused(game, owing, fields, field):
    players = [*owing, seat(0, "5")]
    with pytest.raises(OddsError, match="one deck has") as refusal:
        game.advise(game.Table(players, **fields))
    assert refusal.value.field == field
    assert sum(wins(game.advise(game.Table(players, deck_count=2, **fields)))) == pytest.approx(1)
