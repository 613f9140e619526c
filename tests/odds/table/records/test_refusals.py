"""A refusal gives its cause, and names the ruling of ours that it rests on."""

import re
from pathlib import Path

import pytest

from odds.errors import OddsError
from odds.flip7 import game as flip7
from odds.vengeance import game as vengeance

DOCS = Path(__file__).parents[4] / "docs"


def refusal(game, moves, players=3, **fields):
    with pytest.raises(OddsError) as refused:
        game.replay({"players": players, "moves": moves, **fields})
    return refused.value.detail


@pytest.mark.parametrize(
    ("game", "moves", "cause"),
    [
        (flip7, "5 9 4 flip_three @1 freeze 9 @2", "seat 1's bust ended the Freeze"),
        (flip7, "5 9 4 flip_three @1 3 flip_three 9 @2", "seat 1's bust ended the Flip Three"),
        (vengeance, "5 9 4 flip_four @1 -4 9 @2", "seat 1's bust ended the"),
        (flip7, "5 9 4 3 9 @2", "a choice is written only where it has two or more options"),
    ],
)
def test_a_target_that_is_not_awaited_says_why(game, moves, cause):
    assert cause in refusal(game, moves)


@pytest.mark.parametrize(
    ("game", "moves", "ruling"),
    [
        (flip7, "freeze @1 4 stay", "R3"),
        (flip7, "sc @1", "R4"),
        (flip7, "5 9 4 flip_three @1 freeze @2", "R6"),
        (flip7, "flip_three @0 1 2 3 flip_three @1 4 5 6 flip_three @2 7 8 9 flip_three", "R7"),
        (vengeance, "-4 @1 stay", "V1"),
        (vengeance, "-4 @1 5 6 stay", "V2"),
        (vengeance, "5 9 4 flip_four @1 -4 @2", "V6"),
        (vengeance, "steal @1", "V9"),
        (vengeance, "5 steal @0", "V9"),
        (vengeance, "5 9 discard @0", "V10"),
        (vengeance, "5 9 steal @0:5", "V10"),
    ],
)
def test_a_refusal_names_the_ruling_that_it_rests_on(game, moves, ruling):
    assert f"(ruling {ruling})" in refusal(game, moves)
    page = "flip7.md" if game is flip7 else "vengeance.md"
    assert re.search(rf"^\| {ruling} \|", (DOCS / page).read_text("utf-8"), re.MULTILINE)


@pytest.mark.parametrize("game", [flip7, vengeance])
@pytest.mark.parametrize(
    "moves",
    [
        "1,7\n2,3\n3,5",
        "1 7\r\n2 3\r\n",
        "1\t7\n\n2\t3",
        "7,1\n3,2\n5,3",
        "4;7\n5;3\n6;5",
        "1,7;2,3;3,5",
    ],
)
def test_rows_that_count_up_are_refused(game, moves):
    assert "like row numbers" in refusal(game, moves)


@pytest.mark.parametrize("moves", ["1\n2\n3", "1 7 2 3 4 5", "5 7\n6 3", "1 7\n3 4\n2 5"])
def test_other_rows_are_moves(moves):
    assert flip7.replay({"players": 3, "moves": moves}).record["moves"] == moves.split()


def test_a_stored_record_whose_rows_count_up_still_opens_and_says_so():
    game = flip7.replay({"version": 1, "players": 3, "moves": "1,7\n2,3\n3,5"})
    assert (len(game.record["moves"]), "row numbers" in game.warnings[0]) == (6, True)


@pytest.mark.parametrize("game", [flip7, vengeance])
def test_a_seat_that_sat_a_round_out_banks_nothing(game):
    played = game.replay({"players": 3, "moves": [{"scores": [20, None, 15]}]})
    assert (played.totals, played.record["moves"]) == ((20, 0, 15), [{"scores": [20, 0, 15]}])
