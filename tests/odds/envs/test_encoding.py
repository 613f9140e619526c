"""Observations and actions mean what docs/learning.md says, and a policy plays as a bot."""

import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from odds import OddsError, flip7
from odds.flip7 import arena
from odds.flip7.game import Game
from odds.vengeance import arena as vengeance_arena
from tests.odds.envs.agents import TABLES, each_table, make, named, up_to_25
from tests.service.live import ROOT


def plainly_seen(game):
    """An observation's numbers that are not 0, from what a game shows in public."""
    turn, table, seats = game.turn(), game.table, game.players
    picks, seen = getattr(turn, "picks", ()), Counter()
    piles = {"draw_pile": turn.draw_pile, "discards": turn.discards}
    for place in range(seats):
        seat = (turn.me + place) % seats
        player, piles[f"players.{place}.hand"] = turn.players[seat], table.players[seat].hand
        seen[f"players.{place}.total"] = player.total
        seen[f"players.{place}.score"] = player.score
        seen[f"players.{place}.active"] = player.status == "active"
        seen[f"players.{place}.busted"] = player.status == "busted"
        seen[f"players.{place}.dealer"] = seat == turn.dealer
    for name, cards in piles.items():
        seen.update({f"{name}.{card}": copies for card, copies in cards.items()})
    seen[f"action_card.{turn.action_card}"] = turn.action_card is not None
    seen.update(target=turn.target, reshuffled=turn.reshuffled)
    seen["must_pick" if picks else "must_aim" if turn.targets else "must_hit_or_stay"] = 1
    return {name: number for name, number in seen.items() if number}


def from_my_seat(move, game):
    if not move.startswith("@"):
        return move
    seat, colon, card = move[1:].partition(":")
    return f"@{(int(seat) - game.seat) % game.players}{colon}{card}"


@each_table
def test_an_observation_and_its_mask_are_the_table_from_my_seat(name, options):
    env = make(name, **options)
    env.action_space.seed(0)
    (observation, info), met, last = env.reset(seed=0), Counter(), ""
    for _ in range(300 if name == "Flip7" else 700):
        game, expected = env.game, plainly_seen(env.game)
        seen = {name: number for name, number in named(env, observation).items() if number}
        if any(name.startswith("first_pick") for name in seen):
            seat, card = last[1:].split(":")
            expected |= {f"first_pick.seat.{seat}": 1, f"first_pick.card.{card}": 1}
        assert seen == expected
        assert observation in env.observation_space
        legal = [env.encoding.action_names[each] for each in np.flatnonzero(info["action_mask"])]
        assert sorted(legal) == sorted(from_my_seat(move, game) for move in game.legal())
        met.update(name.split(".")[0] for name in seen)

        mask = env.action_masks()
        action = up_to_25(observation, mask) if mask[1] else env.action_space.sample(mask)
        last = env.encoding.action_names[action]
        assert from_my_seat(env.encoding.answer(game.turn(), action), game) == last
        observation, _, has_ended, _, info = env.step(action)
        if has_ended:
            observation, info = env.reset()
    assert met["must_aim"] or game.players == 1
    assert (met["must_pick"] and met["first_pick"]) or name == "Flip7"


def test_actions_are_numbered_as_documented():
    assert make().encoding.action_names == ("stay", "hit", "@0", "@1")
    names = make("Vengeance").encoding.action_names
    assert (len(names), names[4], names[25], names[26]) == (48, "@0:1", "@0:div_2", "@1:1")


def test_a_total_is_kept_within_its_bounds():
    players = [{"total": 900, "hand": "5"}, {"total": 900, "hand": "6"}]
    env = make()
    observation, _ = env.encoding.observe(Game(start={"players": players}))
    assert observation in env.observation_space
    assert observation[0] == env.observation_space.high[0] > 200


def test_a_policy_plays_in_the_arena_as_the_bot_that_it_copies():
    def copies_25(observation, _mask):
        return observation[1] < 25  # A card is then aimed for it.

    bot = make().encoding.bot(copies_25)
    ours, theirs = (arena.play([each, "tally"], games=20) for each in (bot, {"stay_at": 25}))
    assert ours.players[0].name == "copies_25"
    assert ours.players[0].wins == theirs.players[0].wins
    assert arena.replay([bot, "tally"]).record == arena.replay([{"stay_at": 25}, "tally"]).record


def test_a_bot_of_vengeance_picks_cards_and_can_be_pickled():
    name, options = TABLES["vengeance"]
    bot = pickle.loads(pickle.dumps(make(name, **options).encoding.bot(up_to_25)))
    assert any(":" in move for move in vengeance_arena.replay([bot] * 3).record["moves"])


def test_verify_shows_a_policy_the_stated_table():
    env, shown = make(), []

    def policy(observation, mask):
        shown.append(named(env, observation))
        return up_to_25(observation, mask)

    position = flip7.Position("3 7", draw_pile="3 9 12 +4 x2 5", discards="11")
    report = flip7.verify(env.encoding.strategy(policy, totals=[40, 90]), position)
    assert report.value == pytest.approx(flip7.verify({"stay_at": 25}, position).value)
    first = next(each for each in shown if each["players.0.score"] == 10)
    players = [{"total": 40, "hand": "3 7"}, {"total": 90}]
    game = Game(start={"players": players, "draw_pile": "3 9 12 +4 x2 5", "discards": "11"})
    assert first == named(env, env.encoding.observe(game)[0])


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda it: flip7.verify(it.bot(up_to_25), "7"), "turn: .* encoding.strategy"),
        (lambda it: arena.play([it.bot(up_to_25)] * 3, games=1), "has 3 players, .* is for 2"),
        (lambda it: arena.play([it.bot(lambda *_: 3)] * 2, games=1), r"3 \(@1\) is not legal"),
        (lambda it: it.observe(Game(2)), "turn: nobody has a choice"),
        (lambda it: it.observe(make("Vengeance").encoding.opening), "is vengeance"),
        (lambda it: it.strategy(up_to_25, totals=[0]), "totals: needs at least 2"),
        (lambda it: it.strategy(up_to_25, totals=[0, "9"]), "totals.1: must be a whole"),
        (lambda it: it.bot("model.zip"), "policy: must be a function"),
    ],
)
def test_a_slip_with_a_policy_is_named(slip, message):
    with pytest.raises(OddsError, match=message):
        slip(make().encoding)


def test_vengeance_cannot_verify_a_policy_and_says_why():
    with pytest.raises(OddsError, match=r"^policy: .* no pile.* in the arena"):
        make("Vengeance").encoding.strategy(up_to_25, totals=[0, 0])


@pytest.mark.parametrize("missing", ["gymnasium", "pettingzoo"])
def test_without_the_extra_it_says_how_to_install_it(missing):
    program = f"import sys; sys.modules['{missing}'] = None; import odds.envs"
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert 'pip install ".[rl]"' in ran.stderr.splitlines()[-1]
