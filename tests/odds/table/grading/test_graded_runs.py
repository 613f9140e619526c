import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from odds.errors import OddsError
from odds.flip7 import arena, game
from odds.table.grading import grading
from odds.vengeance import arena as vengeance
from odds.vengeance import game as vengeance_game

SHORT = {"games": 8, "target": 50, "seed": 2}


def below_25(turn):
    return turn.points < 25


@cache
def advisor_against_a_bot():
    return arena.play(["advisor", "stay_at:22"], games=60, grade=True)


def ungraded(results):
    blank = dict.fromkeys(("adjusted_win_rate", "given_away", "mistakes"))
    return [replace(each, **blank) for each in results.players], results.seats, results.rounds


def test_sixty_games_give_the_win_rate_of_a_long_run():
    advisor, bot = advisor_against_a_bot().players
    rate, plain = advisor.adjusted_win_rate, advisor.win_rate
    long = arena.play(["advisor", "stay_at:22"], games=3000, seed=1).players[0].win_rate
    assert max(rate.low, long.low) < min(rate.high, long.high)
    assert rate.low > 0.5
    assert rate.high - rate.low < (plain.high - plain.low) / 3  # A longer run gains more.
    assert rate.value + bot.adjusted_win_rate.value == pytest.approx(1)


def test_the_advisor_gives_away_next_to_nothing():
    advisor, bot = (each.given_away for each in advisor_against_a_bot().players)
    assert float(advisor) < 0.005 < 0.04 < bot.total.low
    assert bot.total.value == pytest.approx(bot.hit_or_stay.value + bot.aiming.value)
    assert bot.hit_or_stay.value > bot.aiming.value > 0


def test_a_mistake_is_what_advice_says_of_its_table():
    mistakes = advisor_against_a_bot().players[1].mistakes
    assert [each.cost for each in mistakes] == sorted((m.cost for m in mistakes), reverse=True)
    assert len(mistakes) == 10
    for each in [m for m in mistakes if m.move in ("hit", "stay")][:3]:
        advice = game.advise(each.table)
        assert (advice.advice, each.table.me) == (each.best, each.seat)
        assert abs(advice.hit - advice.stay) == pytest.approx(each.cost, abs=1e-6)
        whole = arena.replay(["advisor", "stay_at:22"], game=each.game)
        assert whole.seats[each.seat] == "stay_at:22"
        assert whole.record["moves"][: each.number - 1] == each.record["moves"]
        assert (whole.record["moves"][each.number - 1] == "stay") == (each.move == "stay")


def test_a_graded_run_is_plain_data_too():
    results = advisor_against_a_bot()
    assert json.loads(json.dumps(results.to_dict()))["players"][1]["mistakes"][0]["table"]
    assert results.rows()[1]["given_away.aiming_high"] == results.players[1].given_away.aiming.high
    assert "model" in " ".join(results.method.assumptions)


def test_the_grade_is_the_same_for_any_executor_and_any_form_of_a_strategy():
    def grade(player, executor):
        players = {"mine": player, "theirs": "tally"}
        return arena.play(players, grade=True, executor=executor, **SHORT)

    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(1) as process:
        first = grade({"stay_at": 25}, None)
        assert [grade(below_25, threads), grade(below_25, process)] == [first] * 2
    assert ungraded(first) == ungraded(arena.play({"mine": below_25, "theirs": "tally"}, **SHORT))


def test_a_random_bot_is_asked_nothing_more_and_graded_on_its_own_games():
    def run(grade):
        random = Random(1)
        players = [lambda turn: random.random() < 0.6, "tally"]
        return arena.play(players, grade=grade, **SHORT), random.random()

    (graded, next_toss), (plain, plain_toss) = run(True), run(False)
    assert (ungraded(graded), next_toss) == (ungraded(plain), plain_toss)
    assert graded.players[0].given_away.total.value > 0.1


def test_no_game_is_valued_by_habits_that_were_learned_from_it(monkeypatch):
    def learn(edition, opening, games):
        watched.append({each.game for each in games})
        return habits_in(edition, opening, games)

    def note(work, tasks, *others, **named):
        first = tasks[0].forecaster
        for half, is_first in zip(watched, (True, False), strict=True):
            valued = {g.game for t in tasks if (t.forecaster is first) == is_first for g in t.games}
            assert half == set(range(SHORT["games"])) - valued
        return share_out(work, tasks, *others, **named)

    watched, habits_in, share_out = [], grading.habits_in, grading.share_out
    monkeypatch.setattr(grading, "habits_in", learn)
    monkeypatch.setattr(grading, "share_out", note)
    arena.play(["tally", "one_step"], grade=True, **SHORT)


def test_vengeance_grades_its_picks_too():
    def first_of_all(turn):
        return (turn.picks or turn.targets or [turn.points < 25])[0]

    players = [first_of_all, "one_step", "sum_at"]
    results = vengeance.play(players, games=6, target=60, brutal=True, grade=True)
    mine = results.players[0]
    assert mine.given_away.aiming.value > 0.01
    aimed = [each for each in mine.mistakes if each.move.startswith("@")]
    assert aimed
    for each in aimed:
        assert {each.move, each.best} <= {*vengeance_game.replay(each.record).next.legal}


@pytest.mark.parametrize("games", [1, 3])
def test_a_hopeless_bots_intervals_are_chances(games):
    for each in arena.play(["stay_at:0", "one_step"], games=games, grade=True).players:
        rate, lost = each.adjusted_win_rate, each.given_away.total
        assert 0 <= rate.low <= rate.value <= rate.high <= 1
        assert rate.high - rate.low > 0.3
        assert 0 <= lost.low <= lost.value < lost.high


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (["tally"], {}, "grade: needs at least 2"),
        (["tally"] * 2, {"games": 10**6}, "games: .*100,?000"),
        (["tally"] * 2, {"grade": "maybe"}, "grade: "),
    ],
)
def test_what_cannot_be_graded_is_refused(players, options, message):
    with pytest.raises(OddsError, match=message):
        arena.play(players, **{"grade": True} | options)
