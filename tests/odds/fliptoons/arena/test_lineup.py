import sys

import pytest

from odds.errors import OddsError
from odds.fliptoons import Game, replay, simulate, simulate_solo, simulated_games
from odds.stopping.program import Program
from tests.odds.fliptoons.staging import play, staged

BUYER = """
import json, sys
for line in sys.stdin:
    print(max(json.loads(line)["options"], key=lambda o: o["cost"])["move"], flush=True)
"""


def buyer(turn):
    return max(turn.options, key=lambda option: option.cost)


def test_a_function_and_a_program_play_the_same_games():
    program = Program([sys.executable, "-c", BUYER])
    ours, theirs = (
        list(simulated_games({"me": bot, "it": "random"}, seasons=[2], games=3))
        for bot in (buyer, program)
    )
    assert ours == theirs
    assert [game.seats for game in ours[:2]] == [("me", "it"), ("it", "me")]
    assert [replay(game.record).winner for game in ours] == [game.winner for game in ours]
    wins = sum(game.seats[game.winner] == "me" for game in ours)
    assert simulate([buyer, "random"], seasons=[2], games=3).players[0].wins == wins


def test_all_bots_meet_the_same_set_up_and_first_flip():
    first, second = (next(simulated_games([bot], games=1, seed=4)) for bot in (buyer, "random"))
    assert first.record["moves"][:31] == second.record["moves"][:31]
    assert first.record["moves"] != second.record["moves"]


@pytest.mark.parametrize(
    "answer", ["hire cow:9", "cow", "fame 99", {"deck": "5 cows"}, None, 3, "skip"]
)
def test_a_bot_can_make_only_legal_moves(answer):
    with pytest.raises(OddsError, match=r"it is seat 0's turn \(hire") as refusal:
        simulate_solo(player=lambda turn: answer, games=1)
    assert "Turn(" in refusal.value.__notes__[0]


def test_a_turn_shows_plain_names_and_prices_and_no_order():
    turn = play(staged("horse bee / snail"), "horse bee snail").turn()
    assert [(each.move, each.cost) for each in turn.options] == [
        ("hire eagle", 3),
        ("hire dog", 4),
        ("done", 0),
    ]
    assert (turn.fame, turn.face_up, turn.players[1].fame) == (5, ("horse", "bee"), 2)
    assert Game.from_record(turn.record).turn() == turn


def test_a_bot_is_not_asked_for_the_only_move():
    assert play(staged("bee"), "bee").ask(lambda turn: 1 / 0) == "done"


def test_a_difficulty_is_refused_beside_other_players():
    with pytest.raises(OddsError, match="difficulty: is for one player"):
        simulate(["random", "random"], difficulty="hard", games=1)
