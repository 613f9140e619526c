"""A record's `rounds`, wherever a record is read."""

import numpy as np
import pytest

from odds.errors import OddsError
from odds.flip7 import game as flip7
from odds.vengeance import game as vengeance

# Seat 1 starts the second round, and busts in it.
RECORD = {"players": 2, "moves": ["7", "3", "+4", "stay", "x2", "stay", "5", "9", "5", "stay"]}
ROUNDS = [[18, 3], [9, 0]]


def refusal(read=flip7.replay, **changes):
    with pytest.raises(OddsError) as caught:
        read(RECORD | changes)
    return caught.value


@pytest.mark.parametrize("rounds", [ROUNDS, np.array(ROUNDS), [[18.0, 3], (9, 0)], None])
def test_right_claims_change_nothing(rounds):
    assert flip7.replay(RECORD | {"rounds": rounds}) == flip7.replay(RECORD)


@pytest.mark.parametrize("read", [flip7.replay, flip7.advise, flip7.review, flip7.Game.from_record])
def test_nothing_accepts_a_wrong_score(read):
    error = refusal(read, rounds=[[22, 3], [9, 0]])
    assert (error.code, error.field) == ("wrong_score", "record.rounds.0.0")
    assert error.detail == "round 1: seat 0 scores 18 with 7 +4 x2, but the record claims 22"


@pytest.mark.parametrize(
    ("rounds", "field", "words"),
    [
        ([[18, 3], [9, 5]], "1.1", "scores 0 with 5 5 (a bust), but the record claims 5"),
        ([[18, 3], [0, 9]], "1.0", "in other seats"),
        ([[18, 3], [27, 3]], "1.0", "running totals"),
        ([[18], [9]], "0.1", "scores 3 with 3, but the record claims none"),
        ([[18, 3, 0], [9, 0, 0]], "0.2", "seat 2 has no score, but the record claims 0"),
        ([[18, 3]], "1", "round 2 is finished, with 9, 0, but has no scores"),
        ([], "0", "round 1 is finished"),
        ([*ROUNDS, [0, 0]], "2", "the moves do not finish it; seat 0 must draw"),
        ([18, 3], "0", "must be a list of scores"),
        ([["18", 3]], "0.0", "leave out the quotes"),
        ([[18, True]], "0.1", "must be a whole number"),
    ],
)
def test_a_wrong_claim_is_named(rounds, field, words):
    error = refusal(rounds=rounds)
    assert error.field == f"record.rounds.{field}"
    assert words in error.detail


@pytest.mark.parametrize("later", ["@1", "13", {"turn": 9}])
def test_the_earliest_fault_is_named(later):
    moves = [*RECORD["moves"], later, *["1"] * 30]
    assert refusal(moves=moves, rounds=[[18, 3], [8, 0], [1, 1]]).facts["hand"] == ("9",)
    error = refusal(moves=moves, rounds=[*ROUNDS, [1, 1]])
    assert (error.facts["move"], error.facts["round"]) == (11, 3)
    assert refusal(moves=["stay", *moves]).field == "record.moves.0"


def test_a_correction_s_scores_have_no_hand():
    moves = ["7", {"scores": [5, 6]}, {"join": True}]
    assert flip7.replay(RECORD | {"moves": moves, "rounds": [[5, 6, None]]}).totals == (5, 6, 0)
    detail = refusal(moves=moves, rounds=[[7, 6, None]]).detail
    assert detail == "round 1: seat 0 scores 5, but the record claims 7"


def test_vengeance_s_claims_may_be_negative():
    record = {"players": 2, "brutal": True, "moves": "5 3 -10 @1 stay stay"}
    assert vengeance.replay(record | {"rounds": [[5, -7]]}).totals == (5, -7)
    with pytest.raises(OddsError, match="seat 1 scores -7 with 3 -10, but the record claims 0"):
        vengeance.replay(record | {"rounds": [[5, 0]]})
