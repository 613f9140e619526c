import sys
from base64 import b64encode
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest

from odds import OddsError, vengeance
from odds.stopping import Program
from odds.vengeance import arena
from odds.vengeance.game import Player, Table
from odds.vengeance.game.edition import EDITION
from odds.vengeance.strategies.state import BITMAP_CARDS
from tests.odds.flip7.bots.first_move import first_move

PROGRAM = """
import json, sys
for line in sys.stdin:
    print(json.dumps(json.loads(line)["points"] < 25), flush=True)
"""


def test_every_form_of_one_strategy_plays_the_same_games():
    forms = [
        {"stay_at": 25},
        lambda turn: turn.points < 25,
        Program([sys.executable, "-c", PROGRAM]),
    ]
    first, *others = (arena.replay([form, "cautious", "one_step"], game=5).record for form in forms)
    assert others == [first] * 2


def test_a_bitmap_reads_the_hand_as_verify_does():
    bit, size = BITMAP_CARDS.index("-4"), 2 ** len(BITMAP_CARDS)
    block = b"\xff" * 2 ** (bit - 3) + bytes(2 ** (bit - 3))  # Hit unless that bit is set.
    bitmap = {"bitmap": b64encode(block * (size // 8 // len(block))).decode()}
    forms = bitmap, lambda turn: "-4" not in turn.hand
    first, second = (arena.play([form, "one_step"], games=30) for form in forms)
    assert (first.rounds, first.players[0].wins) == (second.rounds, second.players[0].wins)


@pytest.mark.parametrize(("seats", "actions"), [(1, "self"), (2, "give_away")])
def test_a_bot_sees_the_state_that_verify_would_show(seats, actions):
    def in_verify(state):
        if state.hand == hand and state.cards_left == 6:
            shown.append(tuple(getattr(state, name) for name in names))
        return False

    def in_arena(turn):
        shown.append(tuple(getattr(turn, name) for name in names))
        raise StopIteration

    names = vengeance.State.__slots__
    for text in ("3 13 lucky_13 -4", "unlucky_7 12 div_2", "1 2 3 4 5 12"):
        pile, shown = "3 7 13 zero -6 steal", []
        position = vengeance.Position(text, draw_pile=pile, actions=actions)
        hand = position.hand
        vengeance.verify(in_verify, position)
        with pytest.raises(StopIteration):
            first_move(in_arena, Table([Player(hand), Player()][:seats], draw_pile=pile), EDITION)
        assert len(shown) > 1
        assert len(set(shown)) == 1


@pytest.mark.parametrize(
    ("card", "players", "move"),
    [
        ("-10", [Player("5"), Player("12 9", total=50), Player("12 9", total=150)], "@2"),
        ("flip_four", [Player("5"), Player("3"), Player("12 11 10", status="stayed")], "@2"),
        ("just_one_more", [Player("5"), Player("3"), Player("12 11 6")], "@1"),
        ("steal", [Player("5"), Player("3"), Player("12")], "@0"),
        ("discard", [Player("zero 12 11"), Player("3")], "@0:zero"),
        ("discard", [Player("5"), Player("3 12", status="stayed")], "@1:12"),
    ],
)
def test_the_bots_aim_sensibly(card, players, move):
    assert first_move("sum_at", Table(players, action_card=card, table=[card]), EDITION) == move


def test_the_bots_aim_better_than_chance():
    random = Random(0)

    def careless(turn):
        options = turn.picks or turn.targets
        return random.choice(options) if options else turn.number_sum < 30

    assert (
        arena.play([careless, "sum_at:30"], games=300, brutal=True).players[0].win_rate.high < 0.5
    )


def test_an_illegal_pick_is_refused():
    with pytest.raises(OddsError, match=r"must pick .* not '@9:5'"):
        arena.play([lambda turn: "@9:5" if turn.picks else "hit", "one_step"], games=20)


def test_a_seed_gives_the_same_result_on_any_executor():
    players, match = ["one_step", "cautious", {"stay_at": 22}], {"games": 6000, "brutal": True}
    with ProcessPoolExecutor(2) as processes:
        assert arena.play(players, executor=processes, **match) == arena.play(players, **match)


def test_a_game_that_does_not_end_is_an_error():
    far_behind = Table([Player(total=-10_000)] * 18, brutal=True)
    with pytest.raises(OddsError, match="no winner after 100,000 moves"):
        first_move("sum_at:1000", far_behind, EDITION)
