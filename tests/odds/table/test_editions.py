"""The two editions' public types behave alike."""

import pickle

import pytest

from odds.errors import OddsError
from odds.flip7 import arena
from odds.flip7 import game as flip7
from odds.flip7.game.edition import EDITION
from odds.vengeance import game as vengeance

each_edition = pytest.mark.parametrize("game", [flip7, vengeance], ids=["flip7", "vengeance"])


@each_edition
def test_a_number_is_the_total_and_cards_are_the_hand(game):
    assert game.Player(12) == game.Player(total=12)
    assert game.Player("12") == game.Player([12]) == game.Player(hand="12")
    assert game.Player(185, "12 5") == game.Player("12 5", total=185)


@each_edition
@pytest.mark.parametrize(
    ("unnamed", "named"), [((1, "2", "3"), {}), ((1,), {"total": 2}), (("1",), {"hand": "2"})]
)
def test_a_total_or_a_hand_that_is_given_twice_is_refused(game, unnamed, named):
    with pytest.raises(OddsError, match="once each"):
        game.Player(*unnamed, **named)


@each_edition
def test_seven_numbers_are_a_flip_7(game):
    player = game.Player("1 2 3 4 5 6 7")
    assert (player.status, player.points()) == ("flip7", 43)


@each_edition
def test_one_seat_is_a_table_but_gets_no_advice(game):
    table = game.Table([game.Player(10, "5")])
    with pytest.raises(OddsError, match="at least 2"):
        game.advise(table)


@pytest.mark.parametrize(("game", "other"), [(flip7, vengeance), (vengeance, flip7)])
def test_the_other_editions_table_is_refused(game, other):
    table = other.Table([{"hand": "5"}, {"hand": "6"}])
    with pytest.raises(OddsError, match="another edition"):
        game.advise(table)
    with pytest.raises(OddsError, match="this edition's Player"):
        game.Table(table.players)
    with pytest.raises(OddsError):
        game.replay({"start": table})


def test_flip_7_has_no_brutal_mode():
    with pytest.raises(OddsError, match="With a Vengeance"):
        arena.play(["one_step"], games=1, brutal=True)


def test_an_edition_reaches_another_process_as_itself():
    assert pickle.loads(pickle.dumps(EDITION)) is EDITION
