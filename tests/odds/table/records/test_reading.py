"""Records as people type them, and what is said of a bad one."""

import re

import pytest

from odds import OddsError
from odds.flip7 import game as flip7
from odds.table.referee.codes import MOST_MOVES
from odds.vengeance import game as vengeance

FLIP7 = [
    "7",
    "freeze",
    "@0",
    "x2",
    "second_chance",
    "+4",
    "flip_three",
    "@1",
    "3",
    "12",
    "3",
    "stay",
]
VENGEANCE = [
    "lucky_13",
    "-4",
    "@0",
    "12",
    "steal",
    "@2",
    "@0:lucky_13",
    "div_2",
    "@2",
    "discard",
    "@2:div_2",
]


@pytest.mark.parametrize(
    "moves",
    [
        " ".join(FLIP7),
        "7,FREEZE,@0,×2,Second Chance,+4,Flip 3,@1,3,12,3,Stay",
        "\ufeff7; Freeze @ 0;\r\n2x  SC\tplus4 | flip three@1\n3 12 3 stays\n\n",
        "7 freeze @Ann x2 sc +4 f3 @bo 3 12 3 bank",
        "['7', 'freeze', '@0', 'x2', 'sc', '+4', 'flip3', '@1', 3, 12, 3, 'stay']",
        "\uff17 freeze \uff200 x2 sc +4 f3 @1 3 12 3 stay",
        [
            7,
            " Freeze ",
            "@ Ann",
            "X2",
            "secondChance",
            "+ 4",
            "Flip Three",
            "@01",
            3.0,
            12,
            "3",
            "STAY",
        ],
    ],
)
def test_typed_moves_read_as_clean_ones(moves):
    assert flip7.replay({"players": ["Ann", "Bo", "Cy"], "moves": moves}).record["moves"] == FLIP7


@pytest.mark.parametrize(
    "moves",
    [
        " ".join(VENGEANCE),
        "Lucky 13, −4, @0, 12, Steal, @2, @0: Lucky 13, ÷2, @2, Discard, @2 : ÷2",
        "lucky13 minus4 @0 12 steal @2 @ 0:lucky 13 half @2 discard @2::2",
    ],
)
def test_typed_picks_read_as_clean_ones(moves):
    record = {"game": "Flip 7: With a Vengeance", "players": 3, "moves": moves}
    assert vengeance.replay(record).record["moves"] == VENGEANCE


def test_the_clean_record_has_its_version_and_reads_the_same():
    start = {"players": [{"total": 50, "hand": "3 7"}, {"score": 20, "status": "stayed"}]}
    record = {
        "game": "Flip 7",
        "players": ["Ann", 7],
        "target": 100.0,
        "start": start,
        "moves": "5",
    }
    game = flip7.replay(record | {"brutal": False, "dealer": None})
    assert list(game.record) == ["version", "game", "players", "target", "start", "moves"]
    assert flip7.replay(game.record) == game
    assert [each.id for each in game.table.players] == ["Ann", 7]


def test_a_start_before_the_deal_begins_at_the_dealers_left():
    assert flip7.replay({"start": {"players": [{"total": 9}] * 3, "dealer": 0}}).next.seat == 1


def test_a_start_is_won_only_if_nobody_is_active():
    start = {"players": [{"total": 250}, {"total": 100}]}
    assert flip7.replay({"start": start, "moves": [{"dealer": 1}]}).winner is None
    again = flip7.replay({"start": flip7.replay({"start": start, "moves": "3 4 stay stay"}).table})
    assert (again.winner, again.rounds) == (0, ())


def test_a_start_may_owe_draws_or_hold_an_action_card():
    owing = [{"hand": "3"}, {"hand": "4", "forced_draws": 2, "freeze_pending": True}, {"hand": "5"}]
    game = flip7.replay({"start": {"players": owing}, "moves": "6 7"})
    assert (game.table.players[1].status, game.next.seat) == ("frozen", 2)
    start = {"players": [{"hand": "3"}, {"hand": "4"}], "me": 1, "action_card": "freeze"}
    game = flip7.replay({"start": start, "moves": "@0"})
    assert (game.next.seat, game.table.draw_pile["freeze"]) == (1, 2)


@pytest.mark.parametrize(
    ("moves", "index", "detail"),
    [
        ("3 freeze @1 4 5 6 freeze 7", 7, "seat 2 must aim a Freeze at 0, 2 or 3, not draw a 7"),
        ("3 freeze @1 4 5 6 freeze @1", 7, "seat 2 must aim a Freeze at 0, 2 or 3, not aim at 1"),
        ("1 1", 1, "no 1 is left in the pile; seat 1 must draw a card (0, 2, 3,"),
        ("1 2 3 4 stay stay stay stay 1", 8, "If the table has shuffled, write shuffle first"),
        ("1 stay", 1, "not stay; it is being dealt its card"),
        ("1 f3 @0 stay", 3, "not stay; it owes forced draws"),
        ("freeze shuffle", 1, "not shuffle"),
        (
            "1 2 3 4 stay stay stay freeze @3",
            8,
            "a choice is written only where it has two or more",
        ),
        ("freeze @1:5", 1, "not pick @1:5"),
        ("1 2 frezee", 2, "'frezee' is not a card; did you mean 'freeze'?"),
        ("1 2 3 4 hit 5", 4, "a hit is not written"),
        ("1 steal", 1, "is not a card"),
        ("freeze @99", 1, "a seat from 0 or one player's name, not '99'"),
        ("freeze @", 1, "a seat from 0"),
        ('1 {"turn": 2}', 1, "a correction needs moves to be a list"),
        (["1", None], 1, "None is not a card"),
        (["1", True], 1, "True is not a card"),
        (["1", "2 3"], 1, "'2 3' is not a card"),
        (["1", ["2"]], 1, "is not a card"),
    ],
)
def test_a_bad_move_is_refused_by_its_number(moves, index, detail):
    with pytest.raises(OddsError, match=re.escape(detail)) as refusal:
        flip7.replay({"players": 4, "moves": moves})
    assert refusal.value.field == f"record.moves.{index}"
    assert refusal.value.detail.startswith(f"move {index + 1}: ")


def test_no_move_follows_the_end():
    with pytest.raises(OddsError, match="move 3: the game is over, and seat 0 has won"):
        flip7.replay({"players": 1, "target": 5, "moves": "7 stay shuffle"})


def test_a_colon_that_could_be_read_two_ways_is_refused():
    with pytest.raises(OddsError, match=r"move 4: .* could end in a 2 or in ÷2"):
        vengeance.replay({"players": 3, "moves": "5 2 steal @0 :2"})


@pytest.mark.parametrize(
    ("fields", "field", "detail"),
    [
        ({"version": 2, "news": 1}, "version", "reads version 1, as a number, not 2"),
        ({"game": "vengeance"}, "game", "is vengeance, so give this record to that game"),
        ({"game": "uno"}, "game", "one of flip7, vengeance"),
        ({"brutal": True}, "brutal", "With a Vengeance"),
        ({"players": None}, "players", "is required"),
        ({"players": 37}, "players", "from 1 to 36"),
        ({"players": "Ann"}, "players", "must be a list"),
        ({"players": ["Ann", "Ann"]}, "players.1", "an earlier seat's"),
        ({"dealer": 2}, "dealer", "from 0 to 1"),
        ({"move": []}, "move", "did you mean 'moves'"),
        ({"moves": "1) 7 2) 5"}, "moves", "two readings"),
        ({"moves": "[1][2]"}, "moves", "two readings"),
        ({"moves": "7 + 4"}, "moves", "two readings"),
        ({"moves": "7" + "\u0301" * 200_000 + "\u0316" * 200_000}, "moves.0", "is not a card"),
        ({"moves": [{"seat": 0, "total": 9999}, 5], "target": 1000}, "moves.1", "game is over"),
        ({"moves": [5, {"seat": 0, "total": 9999}, 4, "stay", "stay"]}, "moves", "total of 10004"),
        ({"moves": {"7": 1}}, "moves", "must be a list"),
        ({"moves": ["7"] * (MOST_MOVES + 1)}, "moves", "at most 100000"),
        ({"moves": "7 " * (MOST_MOVES + 1)}, "moves", "at most 100000"),
        ({"moves": [{"turn": 0}] * 1001}, "moves.1000", "at most 1000 corrections"),
        ({"start": {"players": [{}] * 3}}, "start.players", "has 3, but the record has 2"),
        ({"target": 50, "start": {"players": [{}] * 2, "target": 60}}, "start.target", "is 60"),
        (
            {"start": {"players": [{"total": 0, "score": 5}, {}], "me": 1}},
            "start.players.0.hand",
            "its cards",
        ),
        ({"start": {"players": [{"hand": "1"}] * 2}}, "start.players.1.hand", "2 copies of 1"),
    ],
)
def test_a_bad_record_is_refused_by_its_field(fields, field, detail):
    with pytest.raises(OddsError, match=re.escape(detail)) as refusal:
        flip7.replay({"players": 2, **fields})
    assert refusal.value.field == f"record.{field}"


def test_a_record_at_the_limit_is_followed():
    moves = ["12", "12", "shuffle", "shuffle"] * (MOST_MOVES // 4)
    assert len(flip7.replay({"players": 1, "moves": moves}).rounds) == MOST_MOVES // 4
