import pickle
from collections import Counter

import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from odds import OddsError, flip7
from odds.envs import options as shared
from odds.envs.table import vector
from odds.flip7 import arena
from tests.odds.envs.agents import TABLES, make, make_vec, program_that_stays

pytestmark = pytest.mark.filterwarnings("error")


def reads_the_record(turn):
    return "hit" if len(turn.record["moves"]) % 3 else "stay"


FOLLOWED = {
    **TABLES,
    "no choice": ("Flip7", {"target": 1}),
    "shared wins": ("Flip7", {"target": 1, "rules": {"ties": "shared", "missing": {"12": 9}}}),
    "house rules": (
        "Flip7",
        {
            "opponents": ["sum_at", "one_step"],
            "target": 40,
            "rules": {"ties": "tied_play_on", "shuffle": "each_round", "after_bust": "aim"},
        },
    ),
    "in Python": ("Flip7", {"opponents": [reads_the_record, "round_optimal"], "target": 40}),
}


class Follower:
    """Plays the cards of one compiled game on a plain `Game`, and makes every choice itself."""

    def __init__(self, envs, index, seat, opponents):
        self.envs, self.index, self.seat, self.opponents = envs, index, seat, opponents
        self.game, self.total = envs.encoding.opening.copy(), 0
        self.play_on()

    def play_on(self):
        game, moves = self.game, self.envs.record(self.index)["moves"]
        while game.awaits == "card" or (game.awaits and game.seat != self.seat):
            if game.awaits == "card":
                game.apply(moves[len(game.record["moves"])])
            else:
                game.apply(game.ask(self.opponents[(game.seat - self.seat) % game.players - 1]))
        assert game.record == self.envs.record(self.index)

    def step(self, action):
        """The reward for the win, and for points."""
        game, before = self.game, self.total
        if game.awaits:
            game.apply(self.envs.encoding.answer(game, action))
            self.play_on()
        self.total = game.totals[self.seat]
        return {
            "win": (self.seat in game.winners) / (len(game.winners) or 1),
            "points": self.total - before,
        }


@pytest.mark.parametrize("reward", ["win", "points"])
@pytest.mark.parametrize(("name", "options"), FOLLOWED.values(), ids=FOLLOWED)
def test_it_agrees_with_the_plain_game(name, options, reward, monkeypatch):
    monkeypatch.setattr(vector, "_FIRST_ROOM", 1)
    envs, games, ended = make_vec(name, 4, reward=reward, strict=False, **options), {}, 0
    encoding, opponents = envs.encoding, options.get("opponents", ["one_step"])
    envs.action_space.seed(0)
    observations, info = envs.reset(seed=2)
    rewards = terminated = np.zeros(4)
    actions = None
    for step in range(120):
        assert observations in envs.observation_space
        for index, seat in enumerate(info["seat"].tolist()):
            if index in games:
                assert rewards[index] == games[index].step(actions[index])[reward]
                assert terminated[index] == (games[index].game.awaits is None)
            else:
                games[index] = Follower(envs, index, seat, opponents)
                assert not rewards[index]
                assert not terminated[index]
            game = games[index].game
            assert np.array_equal(observations[index], encoding.observation(game, seat))
            legal = sorted(encoding.moves(game)) if game.awaits else [0]
            assert np.flatnonzero(info["action_mask"][index]).tolist() == legal
            if terminated[index]:
                ended += bool(games.pop(index))
        actions = envs.action_space.sample(envs.action_masks())
        actions = actions if step % 4 else actions % 2
        observations, rewards, terminated, truncated, info = envs.step(actions)
        assert not truncated.any()
    assert ended >= 4


def test_it_deals_and_seats_as_fairly_as_the_arena():
    envs = make_vec(games=8192, opponents=["one_step", "tally"], strict=False)
    (observations, info), wins = envs.reset(seed=0), np.full(8192, np.nan)
    seats = Counter(info["seat"].tolist())
    while np.isnan(wins).any():
        observations, rewards, terminated, *_ = envs.step(observations[:, 1] < 20)
        wins = np.where(np.isnan(wins) & terminated, rewards, wins)
    played = arena.play([{"stay_at": 20}, "one_step", "tally"], games=40_000).players[0]
    assert wins.mean() == pytest.approx(played.wins / 40_000, abs=0.015)
    assert [seats[seat] / 8192 for seat in range(3)] == pytest.approx([1 / 3] * 3, abs=0.015)


def test_a_game_that_ends_before_any_choice_still_counts():
    envs = make_vec(games=1024, target=1, reward="points", strict=False)
    _, info = envs.reset(seed=0)
    [idle] = np.nonzero(info["action_mask"].sum(axis=1) == 1)
    _, rewards, terminated, *_ = envs.step(np.zeros(1024))
    assert len(idle)
    assert terminated[idle].all()
    for index in idle:
        game = envs.encoding.game_type.from_record(envs.record(index))
        assert rewards[index] == game.totals[info["seat"][index]]


@pytest.mark.parametrize("bad", [-1, 4, 2, 2**70, 0.5, np.nan, None, "hit", [1]], ids=repr)
def test_one_bad_action_is_named_and_no_game_changes(bad):
    envs, twin = make_vec(games=1024), make_vec(games=1024)
    twin.reset(seed=0)
    masks = envs.reset(seed=0)[1]["action_mask"]
    index, good = np.flatnonzero(masks[:, 1])[700], masks.argmax(axis=1).tolist()
    with pytest.raises(OddsError, match=rf"^actions\.{index}: "):
        envs.step([bad if place == index else each for place, each in enumerate(good)])
    assert np.array_equal(envs.step(good)[0], twin.step(good)[0])


@pytest.mark.parametrize("name", ["Flip7", "Vengeance"])
def test_it_takes_what_the_mask_allows_and_nothing_else(name):
    envs = make_vec(name, 64, target=40)
    envs.action_space.seed(0)
    (_, info), has_ended, refused = envs.reset(seed=0), np.zeros(64, bool), set()
    for step in range(30):
        actions = envs.action_space.sample()
        assert info["action_mask"][range(64), actions].all()
        for index in np.flatnonzero(~has_ended & (info["action_mask"][:, step % 4] == 0))[:1]:
            with pytest.raises(OddsError, match=rf"^actions\.{index}: {step % 4} "):
                envs.step(np.where(np.arange(64) == index, step % 4, actions))
            refused.add(step % 4)
        *_, has_ended, _, info = envs.step(np.where(has_ended, 3, actions))
    assert refused == {0, 1, 2, 3}


@pytest.mark.parametrize("actions", [1, [], [1] * 7, np.ones((8, 1)), np.ones((8, 4)), None])
def test_it_takes_one_action_for_each_game(actions):
    envs = make_vec()
    with pytest.raises(OddsError, match="call reset"):
        envs.step([0] * 8)
    envs.reset(seed=0)
    with pytest.raises(OddsError, match="actions: must be one action for each of 8 games"):
        envs.step(actions)


def test_it_leaves_the_callers_arrays_alone():
    envs, twin, actions = make_vec(strict=False), make_vec(strict=False), np.ones(8, np.int64)
    envs.reset(seed=0), twin.reset(seed=0)
    *given, info = envs.step(actions)
    *kept, same_info = twin.step(actions)
    envs.action_masks()[:] = False
    for _ in range(30):
        envs.step(actions)
    assert (actions == 1).all()
    assert all(map(np.array_equal, [*given, *info.values()], [*kept, *same_info.values()]))


def test_a_seed_or_a_pickle_repeats_the_games():
    def later(envs):
        return [envs.step([step % 2] * 8)[0].tolist() for step in range(80)]

    envs, other = make_vec(strict=False), make_vec(strict=False)
    envs.reset(seed=5)
    twin = pickle.loads(pickle.dumps(envs))
    first = later(envs)
    envs.reset(seed=5), other.reset(seed=6)
    assert first == later(twin) == later(envs) != later(other)
    assert envs.reset()[0].tolist() != envs.reset()[0].tolist()
    observations, _ = envs.reset(seed=[1, 2, 3, 4] * 2)
    assert observations[:4].tolist() == observations[4:].tolist() != observations[:3:-1].tolist()


@pytest.mark.parametrize("cards", [1, 30])
def test_an_endless_game_is_cut_off_and_starts_anew(cards, monkeypatch):
    monkeypatch.setattr(shared, "MOST_CARDS", cards)
    envs = make_vec(games=1, target=1000, strict=False)
    envs.reset(seed=0)
    while not (step := envs.step([1]))[3][0]:
        assert not step[2][0]
    assert sum(move[0] != "@" and move != "stay" for move in envs.record(0)["moves"]) == cards
    assert not envs.step([3])[3][0]


def test_gymnasiums_wrappers_see_its_episodes():
    envs = make_vec(max_episode_steps=3, strict=False)
    assert envs.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    wrapped = DictInfoToList(RecordEpisodeStatistics(envs))
    wrapped.reset(seed=0)
    steps = [wrapped.step([0] * 8) for _ in range(7)]
    assert [step[3].all() for step in steps] == [False, False, True, False, False, False, True]
    assert [info["episode"]["l"] for info in steps[-1][4]] == [3] * 8


def test_the_costs_are_those_of_each_game():
    envs = make_vec(games=4, costs=True, strict=False)
    envs.reset(seed=0)
    games = [envs.encoding.game_type.from_record(envs.record(index)) for index in range(4)]
    odds = [flip7.analyze(game) if game.awaits == "choice" else None for game in games]
    info = envs.step([0, 0, 1, 0])[4]
    expected = [each.best - each.stay if each else 0 for each in odds]
    assert info["cost"] == pytest.approx(np.array(expected) * [1, 1, 0, 1])
    assert info["cost"].any()
    assert list(info["cost_method"]) == [each.method.kind if each else "exact" for each in odds]


def test_a_program_and_the_advisor_can_be_opponents():
    envs = make_vec(games=2, opponents=[program_that_stays(), "advisor"], target=30, strict=False)
    envs.reset(seed=0)
    assert sum(envs.step([0, 0])[2].sum() for _ in range(12))
    envs.close()


@pytest.mark.parametrize("seed", [3, [3, 4]])
def test_an_opponent_may_play_a_chance_by_the_seed(seed):
    def moves():
        envs = make_vec(games=2, opponents=[lambda turn: 0.5], target=1000, strict=False)
        envs.reset(seed=seed)
        for _ in range(30):
            envs.step([1, 1])
        return envs.record(0)["moves"]

    assert "stay" in moves()
    assert moves() == moves()


def test_it_renders_each_game():
    envs = make_vec(games=2, render_mode="ansi")
    envs.reset(seed=0)
    game = envs.encoding.game_type.from_record(envs.record(1))
    assert envs.render()[1] == make().encoding.text(game)
