"""Bots that answer with numbers: 0 and 1, a seat, or a chance."""

import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace

import numpy as np
import pytest

from odds import OddsError
from odds.flip7 import arena
from odds.flip7.game import Game
from odds.stopping import Program
from odds.vengeance import arena as vengeance


def records(bot, edition=arena, rivals=1):
    lineup = [bot, *["one_step"] * rivals]
    return [edition.replay(lineup, game=number).record for number in range(3)]


def program(answer):
    lines = f"for t in map(json.loads, sys.stdin): print(json.dumps({answer}), flush=True)"
    return Program([sys.executable, "-S", "-c", f"import json, random, sys\n{lines}"])


def in_words(turn):
    return "hit" if turn.points < 25 else "stay"


def aiming_low(turn):
    return {"target": turn.targets[0]} if turn.targets else in_words(turn)


@pytest.mark.parametrize("edition", [arena, vengeance])
@pytest.mark.parametrize(
    "bot",
    [
        lambda turn: int(turn.points < 25),
        lambda turn: np.array([turn.points < 25], np.int64),
        lambda turn: float(turn.points < 25),
        lambda turn: int(asdict(turn)["points"] < 25),
        lambda turn: {"action": int(turn.action_card is not None or turn.points < 25)},
        program("int(t['points'] < 25)"),
    ],
)
def test_a_bot_that_knows_only_0_and_1_has_its_cards_aimed(edition, bot):
    assert records(bot, edition) == records(in_words, edition)


@pytest.mark.parametrize(
    "bot",
    [
        lambda turn: turn.targets[0] if turn.action_card else in_words(turn),
        lambda turn: np.array(turn.targets[0] if turn.targets else int(turn.points < 25)),
        lambda turn: ((repr(turn) and turn.targets) or [int(turn.points < 25)])[0],
        program("t['targets'][0] if t['targets'] else t['points'] < 25"),
        program("t['targets'][0] if t['targets'] else int(t['points'] < 25)"),
    ],
)
def test_a_bot_that_aims_means_a_seat(bot):
    assert records(bot) == records(aiming_low) != records(in_words)


def test_a_program_that_could_mean_either_is_refused():
    bot = program("1 - t['me'] if t['action_card'] else int(t['points'] < 25)")
    with pytest.raises(OddsError, match="could be a seat"):
        arena.play([bot, "one_step"], games=20)


def test_a_program_may_toss_its_own_coin():
    assert len(records(program("random.randrange(2)"))) == 3


def test_a_turn_that_is_watched_is_still_a_turn():
    game, seen = Game.from_record({"players": 2, "moves": "freeze"}), []
    game.ask(lambda turn: seen.append(turn) or "hit")
    [turn] = seen
    for each in (turn, replace(turn), copy.deepcopy(turn), pickle.loads(pickle.dumps(turn))):
        assert each == game.turn() == each
        assert repr(each) == repr(game.turn())


def test_a_chance_is_played_by_the_seed():
    choices = []

    def coin(turn):
        moves = turn.record["moves"]
        choices.append(len(moves))
        return 0.75

    hits = []
    for number in range(40):
        choices.clear()
        moves = arena.replay([coin], game=number, target=100).record["moves"]
        hits += [moves[at] != "stay" for at in choices]
    assert abs(np.mean(hits) - 0.75) < 3 * (0.75 * 0.25 / len(hits)) ** 0.5

    lineup = [lambda _: 0.75, "stay_at:12"]
    with ThreadPoolExecutor(2) as threads:
        threaded = arena.play(lineup, games=110, target=30, executor=threads)
    assert threaded == arena.play(lineup, games=110, target=30)


def test_a_game_tosses_by_its_seed_and_does_not_change():
    games = [Game.from_record({"players": 2, "moves": "3 4"}, seed=seed) for seed in range(200)]
    moves = [game.ask(lambda _: 0.25) for game in games]
    assert moves == [game.ask(lambda _: 0.25) for game in games]
    assert 30 < moves.count("hit") < 70


@pytest.mark.parametrize("answer", [float("nan"), 1.5, 7])
@pytest.mark.parametrize("moves", ["3 4", "freeze"])
def test_any_other_number_is_refused(answer, moves):
    with pytest.raises(OddsError, match=f"not {answer}"):
        Game.from_record({"players": 2, "moves": moves}).ask(lambda _: answer)


def test_a_program_that_takes_just_the_documented_keys_plays():
    keys = (
        "hand, holds, numbers, number_sum, bonus, x2, second_chance, points, cards_left, "
        "bust_next_card, one_card_gain, me, players, dealer, draw_pile, discards, deck_count, "
        "target, action_card, targets"
    )
    code = (
        f"import json, sys\ndef choose({keys}): return 'hit' if points < 20 else 'stay'\n"
        "for line in sys.stdin: print(choose(**json.loads(line)), flush=True)"
    )
    strict = Program([sys.executable, "-S", "-c", code])
    wins = [arena.play([each, "tally"], games=4).players[0].wins for each in (strict, "stay_at:20")]
    assert wins[0] == wins[1]
