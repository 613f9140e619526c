"""The slips of a real table."""

from contextlib import suppress
from random import Random

import pytest

from odds import OddsError
from odds.cards import Cards
from odds.flip7 import game as flip7
from odds.flip7.rules.cards import full_deck as flip7_deck
from odds.vengeance import game as vengeance
from odds.vengeance.rules.cards import full_deck as vengeance_deck


def record(players, *moves, **fields):
    listed = [
        each for move in moves for each in (move.split() if isinstance(move, str) else [move])
    ]
    return {"players": players, "moves": listed, **fields}


def played(players, *moves, **fields):
    return flip7.replay(record(players, *moves, **fields))


def hands(game):
    return [" ".join(player.hand.elements()) for player in game.table.players]


def test_a_card_went_to_a_seat_out_of_turn():
    game = played(3, "3 4 5", {"turn": 2}, "9", {"turn": 0})
    assert (hands(game), game.next.seat) == (["3", "4", "5 9"], 0)


def test_a_card_that_busted_the_wrong_seat_moves_to_the_right_one():
    fixes = {"seat": 0, "hand": "3", "status": "active"}, {"seat": 1, "hand": "4 3"}
    game = played(3, "3 4 5 3", *fixes)
    assert (hands(game), game.table.players[0].status) == (["3", "3 4", "5"], "active")
    assert game.table.draw_pile["3"] == 1


def test_a_mistyped_card_goes_back_to_the_pile():
    assert played(2, "1 4", {"seat": 0, "hand": "7"}).table == played(2, "7 4").table


def test_a_seat_whose_cards_were_missed_banks_its_score():
    assert played(2, "3 4", {"seat": 0, "status": "stayed", "score": 31}, "stay").rounds == (
        (31, 4),
    )


def test_a_new_status_keeps_a_score_that_stands_for_the_cards():
    fixes = {"seat": 0, "score": 20}, {"seat": 0, "status": "frozen"}
    assert played(2, "7 5 stay", *fixes, "stay").rounds == ((20, 5),)


@pytest.mark.parametrize(
    ("game", "moves", "message"),
    [
        (flip7, [{"scores": [150, 0]}, {"scores": [60, 0]}, {"scores": [0, 9]}], "game is over"),
        (flip7, ["f3 @0 1", {"turn": 1}], "an action is being played"),
        (flip7, ["3 4 3", {"seat": 0, "status": "active"}], "without the duplicate"),
        (vengeance, ["3", {"seat": 0, "status": "busted", "score": -5}], "from 0 to 91"),
    ],
)
def test_a_correction_that_cannot_be_made_now_is_refused(game, moves, message):
    with pytest.raises(OddsError, match=message):
        game.replay(record(2, *moves))


def test_a_round_of_scores_alone_ends_whatever_was_under_way():
    game = played(2, "3 f3 @0 freeze", {"scores": [12, 0]}, {"scores": [5, 40]})
    assert (game.rounds, game.next.seat, game.table.discards.size) == (((12, 0), (5, 40)), 0, 3)


def test_a_wrong_total_can_end_a_game_or_reopen_it_but_only_between_rounds():
    won = "12 3 stay stay", {"seat": 1, "total": 200}
    assert played(2, *won).winner == 1
    assert played(2, *won, {"seat": 1, "total": 100}).next.seat == 1
    assert played(2, "12", {"seat": 1, "total": 200}).winner is None


def test_the_deal_was_not_passed_on():
    assert played(3, {"scores": [1, 2, 3]}, {"dealer": 2}).next.seat == 0
    assert played(3, "5", {"dealer": 0}, {"scores": [1, 2, 3]}).next.seat == 2


def test_a_player_joins_after_the_last_seat():
    game = played(
        ["Ann", "Bo"], {"scores": [9, 8]}, {"join": "Cy", "total": 8}, "freeze @Cy 4 5 stay stay"
    )
    assert (game.rounds, game.totals) == (((9, 8, None), (4, 5, 0)), (13, 13, 8))
    assert game.table.players[2].id == "Cy"


def test_a_player_who_leaves_keeps_a_seat_but_cannot_win_and_may_come_back():
    moves = {"seat": 1, "total": 500}, {"leave": 1}, "3 4 stay stay"
    game = played(3, *moves)
    assert (game.rounds, game.winner, game.next.seat) == (((3, None, 4),), None, 2)
    assert played(3, *moves, {"seat": 1, "status": "active"}, "5 6 7 stay stay stay").winner == 1


def test_advice_leaves_out_a_seat_that_has_left():
    answer = flip7.advise(record(3, {"leave": 0}, "3 4 freeze"))
    same = flip7.advise(record(2, "3 4 freeze"))
    assert [each.win for each in answer.players] == pytest.approx(
        [0, *(each.win for each in same.players)], abs=0.005
    )
    assert [each.seat for each in answer.targets] == [each.seat + 1 for each in same.targets]
    assert flip7.advise(record(3, {"leave": 0}, "3 4"), me=0).advice is None


def test_leaving_in_the_middle_of_forced_draws_jams_nothing():
    game = played(3, "3 f3 @1 freeze", {"leave": 1})
    assert (game.next.seat, game.next.awaits) == (2, "card")


@pytest.mark.parametrize(
    ("correction", "message"),
    [
        ({}, "a correction has one of"),
        ({"score": [1, 2]}, "did you mean 'scores'"),
        ({"turn": 0, "dealer": 0}, "a correction of its own"),
        ({"seat": 0}, "needs a total"),
        ({"seat": 2, "total": 5}, "seat: must be a whole number from 0 to 1"),
        ({"seat": 0, "totl": 5}, "did you mean 'total'"),
        ({"seat": 1, "hand": "1"}, "every 1 is already in play"),
        ({"seat": 0, "hand": "5 5"}, "set status busted"),
        ({"seat": 0, "hand": "5 f3"}, "never kept"),
        ({"seat": 0, "score": 5}, "needs its cards"),
        ({"scores": [5]}, "one for each of the 2 seats"),
        ({"scores": [5, 172]}, "scores.1: must be a whole number from 0 to 171"),
        ({"join": 5}, "a new name"),
    ],
)
def test_a_bad_correction_is_refused(correction, message):
    with pytest.raises(OddsError, match=f"record.moves.2.*: move 3: .*{message}"):
        played(2, "1 4", correction)


def any_correction(random, seats, deck):
    seat, status = random.randrange(seats), random.choice(["active", "stayed", "busted", "flip7"])
    hand = random.sample(deck.elements()[:-10], random.choice([0, 1, 2, 7]))
    return random.choice(
        [
            {"seat": seat, "hand": hand},
            {"seat": seat, "hand": hand, "status": status},
            {"seat": seat, "status": status},
            {"seat": seat, "status": status, "score": random.choice([0, 20, -4])},
            {"seat": seat, "total": random.randrange(220)},
            {"scores": [random.randrange(30) for _ in range(seats)]},
            {"join": True},
            *({name: seat} for name in ("turn", "dealer", "leave")),
        ]
    )


@pytest.mark.parametrize("seed", range(12))
def test_no_mix_of_corrections_loses_a_card_or_jams_the_game(seed):
    random = Random(seed)
    game, deck = (vengeance, vengeance_deck()) if seed % 2 else (flip7, flip7_deck())
    now, corrected = game.replay({"players": 3, "brutal": seed % 4 == 1}), 0
    for _ in range(120):
        if now.next and random.random() < 0.7:
            now = game.replay(
                now.record | {"moves": [*now.record["moves"], random.choice(now.next.legal)]}
            )
        else:
            moves = [*now.record["moves"], any_correction(random, len(now.totals), deck)]
            with suppress(OddsError):
                now, corrected = game.replay(now.record | {"moves": moves}), corrected + 1
        table = now.table
        places = table.table, table.discards, table.draw_pile, *(p.hand for p in table.players)
        assert sum(places, Cards()) == deck
        assert now.next is None or now.next.legal
    assert corrected > 5
