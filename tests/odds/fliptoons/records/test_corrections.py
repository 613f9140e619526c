import pytest

from odds.errors import OddsError
from tests.odds.fliptoons.staging import THIRTY, play, staged


def test_a_flip_goes_on_if_its_cards_still_fit_and_else_starts_again():
    game = play(staged("bee snail goat"), "bee snail")
    assert play(game.copy(), {"deck": "bee snail cow"}).legal() == ["cow"]
    assert play(game.copy(), {"deck": "bee snail"}).rounds == ((3,),)
    assert play(game, {"deck": "bee cow"}).table.players[0].flip == ()


def test_a_trade_outlasts_a_correction_in_mid_flip():
    game = play(staged("snake bee snail"), "snake bee cow", {"deck": "snake cow snail tiger"})
    seated = play(game, "tiger snail").table.players[0]
    assert (seated.dismissed, seated.gained, seated.fame) == ({"bee": 1}, ("cow",), 1 + 4 + 4 + 2)


def test_a_snake_finds_a_toon_deck_that_is_corrected_to_empty():
    assert play(staged("snake"), "snake", {"toons_left": 0}).rounds == ((1,),)


def test_a_tie_break_flips_the_deck_that_a_snake_left():
    game = staged("snake bee / bee", final_flip=True, critics_choice=None)
    assert play(game, "snake bee horse, fame 5").legal() == ["horse", "snake"]


def test_the_final_flip_can_be_noticed_in_mid_flip():
    game = play(staged("bee snail / bee / bee"), "bee snail, fame ?", {"final_flip": True})
    assert (game.step, play(game, "award @0").seat) == ("award", 1)
    assert play(game, "fame 5, bee").rounds == ((6, 5, 1),)


def test_a_corrected_score_moves_the_fame_to_spend_and_the_award():
    game = play(staged(f"{THIRTY} / bee"), THIRTY, "fame 29, hire eagle", {"seat": 1, "fame": 31})
    assert game.table.critics_choice == 1
    table = play(game, {"seat": 1, "fame": 20}, {"fame": 28}).table
    assert (table.last_round, table.critics_choice) == (False, None)
    assert (table.players[0].to_spend, game.rounds) == (25, ((28, 20),))


def test_a_corrected_score_reopens_a_game_that_was_over():
    game = play(staged("bee / bee", final_flip=True, critics_choice=None), "fame 31, fame 30")
    assert play(game, {"seat": 1, "fame": 32}).winner == 1
    assert (play(game, {"fame": 32}).winner, game.step) == (None, "flip")
    solo = play(staged(THIRTY), THIRTY)
    assert (solo.winner, play(solo, {"fame": 29}).step) == (0, "turn")


def test_a_card_comes_from_the_toon_deck_or_else_from_the_discards_and_goes_back():
    game = staged("bee / bee", seen="cow goat")
    left = game.table.toons_left
    table = play(game, {"deck": "cow, sheep"}).table
    assert (table.seen, table.toons_left) == ({"goat": 1}, left - 1)
    assert play(game, {"deck": "bee"}).table.toons_left == left + 1


def test_a_card_that_leaves_the_deck_cannot_be_dismissed_and_a_rivals_new_one_can():
    game = staged("horse snail bee rabbit peacock / bee bee bee snail")
    play(game, "horse snail bee rabbit peacock, fame 9", {"deck": "horse snail rabbit peacock"})
    assert "dismiss bee" not in game.legal()
    assert "dismiss cow" in play(game, {"seat": 1, "deck": "3 bees, cow"}, "done").legal()


def test_a_refill_fills_the_gaps_of_a_corrected_market():
    game = play(staged("horse"), "horse, hire eagle, done", {"market": "- dog - lion bull"})
    assert game.table.to_deal == (0, 2)


@pytest.mark.parametrize(
    ("correction", "field", "cause"),
    [
        ({"deck": "5 cows"}, "move.deck", "5 copies of cow"),
        ({"seat": 1, "deck": "bull"}, "move.deck", "2 copies of bull"),
        ({"seat": 2, "deck": "bee"}, "move.seat", "from 0 to 1"),
        ({"seat": 1, "market": "cow"}, "move.seat", "goes with"),
        ({"market": "bee"}, "move.market", "starter card"),
        ({"dekc": "bee"}, "move.dekc", "did you mean 'deck'"),
        ({"deck": "cow", "toons_left": 200}, "move.toons_left", "from 0 to"),
        ({"fame": 3}, "move.fame", "no score"),
        ({"to_spend": 3}, "move.to_spend", "for the Market"),
        ({"last_round": False, "critics_choice": 0}, "move.last_round", "must be true"),
    ],
)
def test_a_bad_correction_is_refused_and_changes_nothing(correction, field, cause):
    game = play(staged("bee snail / bee"), "bee")
    before = game.table, game.record
    with pytest.raises(OddsError, match=cause) as refusal:
        game.apply(correction)
    assert (refusal.value.field, (game.table, game.record)) == (field, before)


def test_a_corrected_first_player_buys_first_and_is_followed_by_the_next_seat():
    game = play(staged("bee / bee / bee"), "bee bee bee", {"first_player": 2})
    assert (game.seat, play(game, "done done done").table.first_player) == (2, 0)
