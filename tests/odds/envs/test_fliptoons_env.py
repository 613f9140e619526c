"""FlipToons' encoding, beside the table that a `Game` shows."""

from collections import Counter

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from odds import OddsError, fliptoons
from odds.envs import aec_env
from tests.odds.envs.agents import make, make_vec, named


@pytest.mark.parametrize(
    "options",
    [{}, {"opponents": [], "difficulty": "hard"}, {"opponents": ["random"] * 4, "strict": False}],
)
def test_it_passes_gymnasiums_checks(options):
    check_env(make("FlipToons", **options))


@pytest.mark.parametrize("options", [{"players": 3}, {"players": 1, "season": 2}])
def test_it_passes_pettingzoos_tests(options):
    api_test(aec_env("fliptoons", **options), num_cycles=100)
    seed_test(lambda: aec_env("fliptoons", **options), num_cycles=20)
    render_test(lambda render_mode: aec_env("fliptoons", render_mode=render_mode, **options))


def pile(seen, name):
    counts = {key.removeprefix(f"{name}."): n for key, n in seen.items() if key.startswith(name)}
    return {card: count for card, count in counts.items() if count}


def check_the_observation(seen, table, me):
    for number, player in enumerate(table.players):
        name = f"players.{(number - me) % len(table.players)}"
        assert pile(seen, f"{name}.deck") == dict(player.deck)
        assert pile(seen, f"{name}.dismissed") == dict(player.dismissed)
        assert seen[f"{name}.fame"] == max(0, player.fame)
        assert seen[f"{name}.first_player"] == (number == table.first_player)
    for position, card in enumerate(table.market):
        assert pile(seen, f"market.{position}") == ({card: 1} if card else {})
    own = table.players[me]
    face_up = Counter(card.id for space in own.grid for card in space.cards if card.face_up)
    assert sum((Counter(pile(seen, f"grid.{n}")) for n in range(1, 8)), Counter()) == face_up
    assert pile(seen, "toon_deck") == dict(table.toon_deck)
    assert (seen["to_spend"], seen["actions_left"]) == (own.to_spend, own.actions_left)


def check_the_action(name, option, table, me):
    verb, _, rest = name.partition(" ")
    assert verb == ("pass" if option.action in ("done", "decline") else option.action)
    if verb == "hire":
        assert table.market[int(rest)] == option.card
    elif verb == "redraw":
        assert sorted(table.market[int(at)] for at in rest.split("+")) == sorted(option.cards)
    elif verb in ("dismiss", "take"):
        assert rest.split()[0] == option.card
    if "@" in name:
        assert (me + int(name[-1])) % len(table.players) == option.seat


def test_random_games_show_the_table_and_offer_every_move_once():
    verbs, random = set(), np.random.default_rng(0)
    for players, season, seed in [(1, 2, 0), (3, 1, 0), (4, 1, 1), (3, 2, 0), (5, "both", 0)]:
        env = aec_env("fliptoons", players=players, season=season)
        env.reset(seed=seed)
        while (game := env.game).awaits:
            seen, table = env.last()[0], game.table
            check_the_observation(named(env, seen["observation"]), table, game.seat)
            legal = np.flatnonzero(seen["action_mask"])
            options = {option.move: option for option in game.options()}
            assert len(legal) == len(options) > 1
            for action in legal:
                name = env.encoding.action_names[action]
                option = options.pop(env.encoding.answer(game, action))
                check_the_action(name, option, table, game.seat)
                verbs |= {name.split()[0], *set(name) & {"#"}}
            env.step(random.choice(legal))
        assert list(env.rewards.values()) == [seat == game.winner for seat in range(players)]
    assert verbs == {"pass", "hire", "dismiss", "#", "redraw", "give", "take"}


def test_points_are_the_fame_of_every_flip():
    env, earned, has_ended = make("FlipToons", opponents=[], reward="points"), 0, False
    env.reset(seed=1)
    while not has_ended:
        _, reward, has_ended, _, _ = env.step(0)
        earned += reward
    assert earned == sum(fame for [fame] in env.game.rounds) > 0


def test_a_cost_is_the_reviews():
    env = make("FlipToons", opponents=[], costs=True)
    env.reset(seed=1)
    info = env.step(0)[4]
    assert info["cost"] == pytest.approx(float(fliptoons.review(env.game).players[0].cost))
    assert (info["cost"] > 0, info["cost_method"]) == (True, "estimate")


def test_a_policy_plays_in_the_arena_of_its_own_season():
    bot = make("FlipToons").encoding.bot(lambda _, mask: np.flatnonzero(mask[:6]).max(initial=0))
    [game] = fliptoons.simulated_games([bot, "random"], games=1)
    paid = {e.action for e in fliptoons.replay(game.record).events if e.seat == 0 and not e.by}
    assert paid == {"flip", "hire", "done"}
    with pytest.raises(OddsError, match="another season"):
        fliptoons.simulate([bot, "random"], games=1, seasons=[2])


def test_many_games_step_together():
    envs = make_vec("FlipToons", games=2, opponents=[])
    _, info = envs.reset(seed=0)
    observations, *_ = envs.step(info["action_mask"].argmax(axis=1))
    assert observations.shape == (2, *envs.single_observation_space.shape)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"season": 3}, "season"),
        ({"difficulty": "hard"}, "difficulty"),
        ({"opponents": ["one_step"]}, "opponents.0"),
        ({"opponents": ["random"] * 8}, "opponents"),
    ],
)
def test_a_bad_option_is_named(options, field):
    with pytest.raises(OddsError) as refusal:
        make("FlipToons", **options)
    assert refusal.value.field == field
