"""Rivals whose flips, or whose cards, are not recorded."""

import pytest

from odds.errors import IllegalMove
from odds.fliptoons import Game
from tests.odds.fliptoons.staging import THIRTY, play, staged


def test_a_rival_has_two_actions_whatever_its_fame():
    game = play(staged("bee / snail"), "bee, fame ?, done, hire bull, hire lion")
    assert (game.rounds, game.table.players[1].to_spend) == (((1, None),), None)
    with pytest.raises(IllegalMove, match=r"seat 1 has no action left; .* \(done\)"):
        game.apply("hire goat")


def test_a_rivals_known_fame_limits_it():
    game = play(staged("bee / snail"), "bee, fame 6, done")
    with pytest.raises(IllegalMove, match="the goat costs 7, and seat 1 has 6"):
        game.apply("hire goat")


def test_a_rival_is_asked_where_a_pig_goes_and_what_is_redrawn():
    game = play(staged("bee / snail", market="eagle horse pig bull cow"), "bee, fame ?, done")
    assert play(game, "hire pig").legal() == ["give @0", "give toon_deck", "give @1"]
    table = play(game, "give @0, hire horse, redraw cow, dog").table
    assert (table.players[0].deck["pig"], table.seen, table.toon_deck["cow"]) == (1, {"cow": 1}, 0)


def test_an_unknown_grid_allows_the_least_that_a_dismissal_could_cost():
    game = play(staged("bee / ladybug rat snail cat"), "bee, fame 4, done")
    costs = {each.card: each.cost for each in game.options() if each.action == "dismiss"}
    assert costs == {"ladybug": 4, "rat": 2, "snail": 2}


def test_an_unknown_grid_is_asked_what_acts_after_the_market():
    game = play(staged("bee / alligator donkey bee"), "bee, fame 9, done, done")
    assert game.legal() == ["dismiss bee", "dismiss donkey", "decline"]
    assert play(game.copy(), "decline").legal() == ["dismiss donkey", "decline"]
    assert play(game, "dismiss donkey").step == "market"


def test_with_30_beside_an_unknown_score_it_is_asked_who_scored_most():
    game = play(staged(f"{THIRTY} / bee / bee"), THIRTY, "fame 12, fame ?")
    assert game.legal() == ["award @0", "award @2", "award nobody"]
    play(game, "award @2, done done done", THIRTY, "fame 12")
    with pytest.raises(IllegalMove, match="must be known"):
        game.apply("fame ?")
    assert (play(game, "fame 28").rounds[-1], game.winner) == ((30, 12, 31), 2)


@pytest.mark.parametrize(("answer", "to_spend"), [("least @0", 3), ("least nobody", 1)])
def test_it_is_asked_who_scored_least_only_where_that_can_matter(answer, to_spend):
    game = play(staged("firefly / bee"), "firefly, fame ?", answer)
    assert game.table.players[0].to_spend == to_spend
    assert play(staged("bee / firefly"), "bee, fame ?").step == "turn"
    assert play(staged("firefly / bee / bee"), "firefly, fame 0, fame ?").step == "turn"


def test_a_dog_sees_what_is_told_of_the_other_grids_for_one_round():
    game = play(staged("dog / dog", market="eagle goat lion bull cow"), "dog")
    assert game.table.players[0].fame == 0
    assert play(game, {"in_view": "dog"}).table.players[0].fame == 5
    assert play(game, "fame 0, done, done, sheep, sheep, dog, fame 0").rounds == ((5, 0), (0, 0))


def test_unrecorded_rivals_take_cards_in_one_step_and_give_their_final_scores():
    game = play(staged("horse / / ", unrecorded=True), "horse, fame ?, fame ?, done")
    table = play(game, "discard eagle, discard bull, done, cow, cat").table
    assert (table.seen, table.first_player, table.round) == ({"eagle": 1, "bull": 1}, 0, 2)
    play(game, "horse", {"final_flip": True}, "award @0")
    assert (play(game, "fame 6, fame 2").rounds[-1], game.winner) == ((7, 6, 2), 0)


def test_unrecorded_rivals_can_buy_before_me_and_again_after():
    game = play(staged("horse / / ", unrecorded=True), "horse, fame ?, fame ?", {"first_player": 2})
    play(game, "discard eagle, done, ostrich, hire ostrich, done, cat")
    assert (game.step, game.table.round) == ("others", 1)
    table = play(game, "discard bull, done, cow, horse ostrich, fame ?, fame ?").table
    assert (table.seen, table.round, game.step) == ({"eagle": 1, "bull": 1}, 2, "turn")


def test_a_table_in_mid_turn_keeps_a_new_card_out_of_an_unknown_grid():
    game = staged("bee / snail snail snail", market="donkey goat lion bull cow")
    play(game, "bee, fame 8, done, hire donkey")
    again = Game(2, season="both", start=game.table)
    assert again.legal() == game.legal() == ["hire goat", "dismiss snail", "done"]


def test_a_tie_break_forgets_what_the_grids_before_it_showed():
    market = "eagle goat lion bull cow"
    game = staged("dog / ", market, unrecorded=True, final_flip=True, critics_choice=None)
    assert play(game, {"in_view": "dog"}, "dog, fame 5, dog, fame 1").rounds == ((5, 5), (0, 1))


def test_the_award_is_asked_again_if_a_late_score_beats_its_holder():
    game = play(staged("bee / bee / bee"), "fame 31, fame ?, fame ?, award @0")
    assert play(game.copy(), {"seat": 1, "fame": 20}).table.critics_choice == 0
    assert play(game, {"seat": 1, "fame": 35}).legal() == ["award @1", "award @2", "award nobody"]
