import pickle
from collections import Counter

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from odds import OddsError, flip7
from odds.envs import options as shared
from tests.odds.envs.agents import each_table, make, make_vec, program_that_stays, up_to_25

pytestmark = pytest.mark.filterwarnings("error")


def play(env, seed=None):
    """The steps of one game."""
    observation, _ = env.reset(seed=seed)
    steps = []
    while not (steps and (steps[-1][2] or steps[-1][3])):
        steps.append(env.step(up_to_25(observation, env.action_masks())))
        observation = steps[-1][0]
    return steps


def at_an_aim(env):
    for seed in range(100):
        if not env.reset(seed=seed)[1]["action_mask"][0]:
            return seed
    raise AssertionError


@each_table
def test_it_passes_gymnasiums_checks(name, options):
    check_env(make(name, **options))


@each_table
def test_sampling_works_without_a_mask_and_with_either_kind(name, options):
    env = make(name, **options)
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    for step in range(150):
        mask = (None, info["action_mask"], env.action_masks())[step % 3]
        action = env.action_space.sample(mask)
        assert env.action_masks()[action]
        *_, has_ended, _, info = env.step(action)
        if has_ended:
            _, info = env.reset()


def test_the_reward_is_the_win_or_the_points():
    for_wins, for_points, won = make(target=60), make(target=60, reward="points"), Counter()
    for seed in range(40):
        *earlier, (_, reward, _, _, info) = play(for_wins, seed)
        game, seat = for_wins.game, info["seat"]
        assert reward == (game.winner == seat)
        assert not any(step[1] for step in earlier)
        assert sum(step[1] for step in play(for_points, seed)) == game.totals[seat]
        won[seat, reward] += 1
    assert len(won) == 4


def test_each_seat_is_as_likely_and_the_opponents_sit_in_order():
    def first(turn):
        asked.add(turn.me)
        return "stay"

    env, seats = make(opponents=[first, "one_step"], target=10), Counter()
    for seed in range(90):
        asked = set()
        seat = play(env, seed)[0][4]["seat"]
        assert asked <= {(seat + 1) % 3}
        seats[seat] += 1
    assert min(seats[seat] for seat in range(3)) >= 20


def test_a_game_that_ends_before_any_choice_still_counts():
    env = make(target=1, reward="points")
    seed = next(s for s in range(1000) if env.reset(seed=s) and env.game.awaits is None)
    assert env.action_masks().tolist() == [True, False, False, False]
    [(_, reward, has_ended, is_cut_off, info)] = play(env, seed)
    assert (reward, has_ended, is_cut_off) == (env.game.totals[info["seat"]], True, False)


@pytest.mark.parametrize("cards", [1, 30])
def test_an_endless_game_is_cut_off(cards, monkeypatch):
    monkeypatch.setattr(shared, "MOST_CARDS", cards)
    env = make(target=1000)
    assert play(env, 0)[-1][1:4] == (0, False, True)
    assert sum(event.kind == "draws" for event in env.game.events) == cards
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    "hit", [1, True, 1.0, np.int8(1), np.uint64(1), np.float32(1), np.True_, np.array(1)], ids=repr
)
def test_a_hit_may_be_any_kind_of_number(hit):
    env, twin = make(), make()
    assert env.reset(seed=np.int64(1))[1]["action_mask"][1]
    twin.reset(seed=1)
    assert env.step(hit)[0].tolist() == twin.step(1)[0].tolist()


BAD = [-1, 4, 2, 2**70, 0.5, np.nan, np.inf, None, "1", "hit", [1], [0, [1]], {}, 1j, np.ones(4)]


def test_a_bad_action_is_named_and_changes_nothing():
    env, twin = make(), make()
    env.reset(seed=1), twin.reset(seed=1)
    for action in BAD:
        with pytest.raises(OddsError, match=r"^action: "):
            env.step(action)
    assert env.step(1)[0].tolist() == twin.step(1)[0].tolist()
    assert env.game.record == twin.game.record


@pytest.mark.parametrize("action", [0, 1, np.int64(0), np.int64(1)], ids=repr)
def test_a_hit_or_a_stay_is_refused_where_a_card_must_be_aimed(action):
    env = make()
    env.action_space.sample()
    at_an_aim(env)
    record = env.game.record
    with pytest.raises(OddsError, match=rf"^action: {action} .* allows 2 .* strict=False"):
        env.step(action)
    assert env.game.record == record


def test_a_sample_from_before_a_reset_serves_for_the_first_step_alone():
    env = make()
    seed = at_an_aim(env)
    aim = env.action_space.sample()
    assert env.reset(seed=1)[1]["action_mask"][1]
    assert env.step(aim)[4]["action_mask"][1]
    with pytest.raises(OddsError, match="not legal now"):
        env.step(aim)
    hit_or_stay = env.action_space.sample()
    env.reset(seed=seed)
    made = len(env.game.record["moves"])
    env.step(hit_or_stay)
    assert env.game.record["moves"][made].startswith("@")


def test_unless_it_is_strict_a_hit_or_a_stay_leaves_the_aim_to_the_built_in_bots():
    env = make(strict=False)
    at_an_aim(env)
    game = env.game
    env.step(1)
    assert env.game.record["moves"][len(game.record["moves"])] == game.ask("one_step")


def test_it_needs_a_reset_before_a_game_and_after_one():
    env = make(target=20)
    for use in (lambda: env.step(0), env.action_masks, lambda: env.game):
        with pytest.raises(OddsError, match="call reset"):
            use()
    play(env, 0)
    with pytest.raises(OddsError, match="call reset"):
        env.step(0)


def test_the_cost_is_what_a_choice_gives_up():
    env, costs = make(costs=True), []
    observation, _ = env.reset(seed=1)
    for _ in range(8):
        action = up_to_25(observation * 2, env.action_masks())
        odds = flip7.analyze(env.game) if action < 2 else None
        observation, *_, info = env.step(action)
        expected = odds.best - (odds.stay, odds.hit)[action] if odds else 0
        assert info["cost"] == pytest.approx(expected)
        assert info["cost_method"] == (odds.method.kind if odds else "exact")
        costs.append(info["cost"])
    assert min(costs) == 0 < max(costs)


def test_a_cost_says_how_it_was_obtained():
    for env, kind in (
        (make("Vengeance", costs=True), "model"),
        (make(opponents=[], costs=True), "exact"),
    ):
        env.reset(seed=1)
        info = env.step(0)[4]
        assert (info["cost"] > 0, info["cost_method"]) == (True, kind)


@pytest.mark.parametrize("maker", [make, make_vec])
def test_for_a_human_it_prints_each_step(maker, capsys):
    env = maker(render_mode="human")
    env.reset(seed=0)
    first = capsys.readouterr().out
    env.step(env.action_space.sample())
    assert "chooses" in first
    assert "Seat 1" in capsys.readouterr().out


def test_it_can_be_made_as_stable_baselines_makes_it():
    with pytest.warns(UserWarning, match="rgb_array"):
        env = make(render_mode="rgb_array")
    play(env, 0)
    with pytest.raises(OddsError, match="render_mode: rgb_array cannot be drawn"):
        env.render()


def test_a_pickled_environment_goes_on_alike():
    env = make(opponents=["one_step", {"stay_at": 20}], strict=False)
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    assert env.step(1)[0].tolist() == twin.step(1)[0].tolist()
    assert env.reset()[0].tolist() == twin.reset()[0].tolist()


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_gymnasiums_own_vector_environments_take_it(mode):
    envs = make_vec(games=2, vectorization_mode=mode, target=20)
    _, info = envs.reset(seed=0)
    for _ in range(40):
        *_, info = envs.step(envs.action_space.sample(info["action_mask"]))
    assert np.array_equal(envs.call("action_masks"), info["action_mask"])
    envs.close()


def test_a_program_and_the_advisor_can_be_opponents():
    env = make(opponents=[program_that_stays(), "advisor"], target=30)
    seat = play(env, 0)[0][4]["seat"]
    assert ("stays", (seat + 1) % 3) in [(event.kind, event.seat) for event in env.game.events]
    env.close()


@pytest.mark.parametrize("maker", [make, make_vec])
def test_after_an_opponent_fails_it_needs_a_reset(maker):
    env = maker(opponents=[lambda turn: 1 / turn.players[turn.me].total and "stay"])

    def go_on():
        env.reset(seed=0)
        while True:
            env.step(env.action_space.sample())

    with pytest.raises(ZeroDivisionError):
        go_on()
    with pytest.raises(OddsError, match="call reset"):
        env.step(env.action_space.sample())


@pytest.mark.parametrize("maker", [make, make_vec])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponents": "one_step"}, "opponents: must be a list"),
        ({"opponents": ["tally", "one_stpe"]}, "opponents.1: .*one_step"),
        ({"opponents": ["tally"] * 36}, "opponents: at most 35"),
        ({"players": 3}, "players: follows from the opponents"),
        ({"reward": "score"}, "reward: must be one of win, points"),
        ({"costs": "yes"}, "costs: must be true or false"),
        ({"taget": 100}, "taget: unknown field; did you mean 'target'"),
        ({"target": 0}, "target: must be a whole number"),
        ({"brutal": True}, "brutal: "),
    ],
)
def test_a_bad_option_is_named(maker, options, message):
    with pytest.raises(OddsError, match=message):
        maker(**options)


@pytest.mark.parametrize("maker", [make, make_vec])
@pytest.mark.parametrize("given", [{"seed": -1}, {"seed": "1"}, {"options": {"target": 9}}])
def test_a_bad_reset_is_named(maker, given):
    with pytest.raises(OddsError, match=f"^{next(iter(given))}: "):
        maker().reset(**given)


def test_the_largest_table_has_two_decks():
    assert make(opponents=["tally"] * 35).encoding.opening.record["deck_count"] == 2
