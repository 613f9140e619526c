"""The compiled luck and costs, against plain recursion on a `Game`; and the learning of habits."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from odds.flip7 import game as flip7
from odds.table.arena.matches import Match
from odds.table.game import state_of
from odds.table.grading import luck
from odds.table.grading.costs import choices_in
from odds.table.grading.forecast import EDGE, LEAF, Habits
from odds.table.grading.habits import grow_tree, habits_in
from odds.table.referee.referee import Referee
from odds.table.winning.evaluator import Evaluator
from odds.vengeance import game as vengeance
from tests.odds.table.network.test_network import plain_network

each_edition = pytest.mark.parametrize("Game", [flip7.Game, vengeance.Game], ids=["7", "vengeance"])


def played(Game, players, games, target=200):
    match = Match(Game.edition, players, 5, None, target)
    opening = Referee(Game.edition, match.table).state
    opening["logs_events"] = False
    return opening, list(match.tournament.records(games, None, False))


def after(game, move):
    game = game.copy()
    game.apply(move)
    return game


def steps(Game, record):
    """Each game on the way, with the number of its move and the move. A hit is one too."""
    game = Game(record["players"], target=record.get("target"))
    for number, move in enumerate(record["moves"], 1):
        for each in ("hit", move) if game.awaits == "choice" and move != "stay" else (move,):
            yield game, number, each
            game = after(game, each)


class PlainForecast:
    """Seats hit below their `limits`, and then with a chance of `daring`. They aim as bots do."""

    def __init__(self, edition, weights, limits, daring, badges):
        self.evaluator, self.weights = Evaluator(edition), weights
        self.limits, self.daring, self.badges = limits, daring, badges

    def value(self, game, effort):
        if game.awaits is None:
            return np.eye(game.players)[game.winner]
        if game.awaits == "target":
            return self.value(after(game, game.ask("one_step")), effort)
        if game.awaits == "choice":
            hits = 1 if game.turn().points < self.limits[game.seat] else self.daring[game.seat]
            moves = {"hit": hits, "stay": 1 - hits}
        elif effort >= 1:
            moves = {card: float(chance) for card, chance in game.chances().items()}
        else:
            work = self.evaluator.work
            game.edition.kernels.evaluate(work, state_of(game), np.empty(game.players))
            inputs = work[0]["network"]["inputs"][: game.players + 1].astype(float)
            assert not inputs[:, -2:].any()  # Or the badges would hide what the edition says.
            inputs[:-1, -2:] = self.badges
            return plain_network(self.weights, inputs)
        return sum(p * self.value(after(game, m), effort * p) for m, p in moves.items() if p)

    def after_and_mean(self, game, card, effort):
        chances = {each: float(chance) for each, chance in game.chances().items()}
        values = {each: self.value(after(game, each), effort * p) for each, p in chances.items()}
        return values[card], sum(p * values[each] for each, p in chances.items())


@each_edition
def test_luck_is_the_value_after_a_card_less_its_mean(Game, monkeypatch):
    effort, edition = 8.3, Game.edition  # It follows the likeliest cards a second time.
    monkeypatch.setattr(luck, "_EFFORT", effort)
    monkeypatch.setattr(luck, "_EFFORT_NEAR_END", effort)
    opening, games = played(Game, ["one_step", "sum_at", "cautious"], 2, target=35)
    limits, daring, habits = (
        np.array([18, 25, 22]),
        np.array([0, 0, 0.3]),
        np.zeros(3, Habits.dtype),
    )
    for each, limit, chance in zip(habits, limits, daring, strict=True):
        points = 1 + edition.features.index("points")
        each["tree"][:3] = [(points, limit - 0.5, 1), (LEAF, 1, 0), (LEAF, chance, 0)]
    habits["badge"] = [(1, 0), (0, 1), (-1, -1)]
    forecaster = luck.trained(edition, opening, habits, 1, lambda: None)

    game, seated = games[1], list(games[1].places)
    plain = PlainForecast(
        edition, forecaster.weights[0], limits[seated], daring[seated], habits["badge"][seated]
    )
    cards = [(at, move) for at, _, move in steps(Game, game.record) if at.awaits == "card"]
    expected, best = 0, 0.5
    for at, card in cards:
        value, mean = plain.after_and_mean(at, card, effort * 4 * best * (1 - best))
        expected, best = expected + value - mean, max(0.5, *value)
    assert len(cards) > 8
    assert forecaster.luck_in([game])[0] == pytest.approx(expected, abs=1e-4)


@each_edition
def test_the_luck_of_a_card_averages_0_whatever_the_network(Game):
    opening, [game] = played(Game, ["one_step", "sum_at"], 1, target=60)
    forecaster = luck.trained(Game.edition, opening, habits_in(Game.edition, opening, []), 0, None)
    flat = forecaster.weights.view(np.float32)
    flat[:] = np.random.default_rng(0).normal(0, 0.1, flat.shape)
    at = [at for at, _, _ in steps(Game, game.record) if at.awaits == "card"][6]
    so_far, chances = at.record["moves"], at.chances()
    lines = [so_far, *([*so_far, card] for card in chances)]
    before, *later = forecaster.luck_in([replace(game, record={"moves": each}) for each in lines])
    lucks = np.array(later)[:, 0] - before[0]
    assert np.ptp(lucks) > 0.01
    assert lucks @ [float(chance) for chance in chances.values()] == pytest.approx(0, abs=1e-12)


@each_edition
def test_costs_are_close_to_those_of_a_review(Game):
    opening, [game] = played(Game, ["stay_at:12", "sum_at:40"], 1, target=70)
    review = {flip7.Game: flip7, vengeance.Game: vengeance}[Game].review(game.record)
    found = {each.number: each for each in choices_in(Evaluator(Game.edition), opening, game)}
    assert len(review.mistakes) > 1
    for step in (step for step in review.moves if step.cost is not None):
        cost = found[step.number].cost if step.number in found else 0
        assert cost == pytest.approx(step.cost, abs=0.015)
    for step in (review.moves[number - 1] for number in found):
        kind = "aiming" if step.move.startswith("@") else "hit_or_stay"
        assert (found[step.number].seat, found[step.number].kind) == (step.seat, kind)


def test_habits_are_those_of_the_players():
    def coin(turn):
        return random.random() < 0.7

    random, edition = Random(0), flip7.Game.edition
    opening, games = played(flip7.Game, ["stay_at:20", coin, "advisor"], 40)
    threshold, tosser, advisor = habits_in(edition, opening, games)
    points = 1 + edition.features.index("points")
    assert threshold["tree"][:3].tolist() == [(points, 19.5, 1), (LEAF, 1, 0), (LEAF, 0, 0)]
    assert tosser["tree"][0].tolist() == (LEAF, pytest.approx(0.7, abs=0.05), 0)
    assert advisor["tree"][0]["trait"] == EDGE
    assert [each["aims_to_win"] for each in (threshold, tosser, advisor)] == [0, 0, 1]


def test_a_tree_keeps_to_its_room():
    tree, traits = np.zeros(1, Habits.dtype)[0]["tree"], np.arange(20_000.0)[:, None]
    grow_tree(tree, traits, traits[:, 0] // 100 % 2 == 0)
    assert tree["below"].max() == len(tree) - 2
    assert np.count_nonzero(tree["trait"] == LEAF) == len(tree) // 2 + 1
