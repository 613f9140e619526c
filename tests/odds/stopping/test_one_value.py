"""A position has one value, whichever question is asked, and no rule beats it."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from odds import OddsError, flip7, vengeance
from odds.flip7.rules.cards import full_deck as flip7_deck
from odds.flip7.solver.round import Round, utility_of
from odds.stopping.outcomes import value_of
from odds.vengeance.assumptions import SHOWN_AFTER_UNLUCKY_7
from odds.vengeance.rules.cards import full_deck as vengeance_deck
from tests.odds.stopping.test_precision import EXTREME
from tests.odds.vengeance.positions import small_position, stay_if
from tests.reference import vengeance as reference
from tests.reference.flip7_strategy import Follower

DECKS = {flip7: flip7_deck, vengeance: vengeance_deck}


def wide_utility(random):
    """Worths of three sizes, at least one of which is lost beside another in floating point."""
    sizes = [10**15, 10 ** random.randrange(-6, 12), 1]
    shift = random.choice([0, 0, 10**14])
    worths = [shift + score * sizes[random.choice([1, 2, 2])] // 100 + score for score in range(70)]
    for _ in range(2):
        worths[random.choice([0, 0, random.randrange(70)])] = random.choice([-1, -1, 1]) * sizes[0]
    return {"utility": worths}


def random_position(game, seed):
    random = Random(seed)
    decks, hand = random.choice([1, 1, 2]), random.sample(range(1, 13), random.randint(3, 5))
    rest = (DECKS[game](decks) - dict.fromkeys(map(str, hand), 1)).elements()
    cards = random.sample(rest, random.choice([6, 12, 25, 45]))
    split = random.choice([len(cards), len(cards), 4])
    objectives = ["expected_score", {"reach": sum(hand) + 12}, *[wide_utility(random)] * 2]
    return game.Position(
        hand,
        draw_pile=cards[:split],
        discards=cards[split:],
        deck_count=decks,
        actions=random.choice(["self", "give_away"]),
        objective=objectives[seed % 4],
    )


def assert_one_value(game, position):
    def same(value):
        return pytest.approx(value, rel=1e-10, abs=1e-12)

    odds, rules = game.analyze(position), game.thresholds(position, chart=False)
    best_play = game.verify("optimal", position)
    assert (rules.optimal, best_play.optimal, best_play.value) == (same(odds.best),) * 3
    assert best_play.loss == 0
    for row in (*rules.stay_at, *rules.bust_chance, rules.by_numbers):
        assert row.value <= rules.optimal
    risk, middling = rules.best_bust_chance, rules.stay_at[len(rules.stay_at) * 2 // 3]
    for strategy, row in [
        ({"stay_at": rules.best_stay_at.threshold}, rules.best_stay_at),
        ({"stay_at": middling.threshold}, middling),
        (stay_if(bust_next_card={"min": risk.threshold}), risk),
        (rules.by_numbers.strategy, rules.by_numbers),
    ]:
        report = game.verify(strategy, position, most_mistakes=0)
        assert (report.value, report.optimal) == (same(row.value), same(odds.best))
    return odds, rules


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.parametrize("game", DECKS, ids=["flip7", "vengeance"])
def test_seeded_positions(game, seed):
    assert_one_value(game, random_position(game, seed))


@pytest.mark.parametrize("actions", ["self", "give_away"])
@pytest.mark.parametrize("pit", [0, 40, 150])
def test_flip7_past_the_budget_for_fractions(pit, actions):
    worths = [-(10**15) if score == pit else score for score in range(151)]
    position = flip7.Position("1 2 8 sc", actions=actions, objective={"utility": worths})
    assert_one_value(flip7, position)


@pytest.mark.parametrize("seed", range(40))
def test_flip7_finds_best_play_in_floating_point(seed):
    position = replace(random_position(flip7, seed), objective=wide_utility(Random(seed)))
    position = replace(position, draw_pile=position.draw_pile.elements()[::4], discards=())
    plain = Follower(position, lambda state: False)
    best, round_ = plain.best.value(plain.root), Round(position, decide_first=True)
    utility = utility_of(position.objective)
    found = round_.backward(utility)
    played = value_of(round_.forward(found.policy).outcomes, position.objective)
    assert (utility.value(found.value), played) == (pytest.approx(float(best), rel=1e-11),) * 2


def test_estimates_agree_within_their_intervals():
    position = flip7.Position("5", deck_count=2, actions="self")
    odds, rules = flip7.analyze(position), flip7.thresholds(position, chart=False)
    report = flip7.verify({"stay_at": rules.best_stay_at.threshold}, position)
    assert odds.method.kind == rules.method.kind == report.method.kind == "estimate"
    assert odds.best == rules.optimal == report.optimal
    assert rules.best_stay_at.value.low <= report.value.value <= rules.best_stay_at.value.high
    assert all(row.value.low <= odds.best.high for row in (*rules.stay_at, *rules.bust_chance))


def test_the_simplified_pile_is_the_same_for_every_question():
    odds, rules = assert_one_value(vengeance, vengeance.Position("3 7 10", actions="self"))
    assert (round(odds.best, 3), round(rules.stay_at[27].value, 3)) == (23.536, 23.445)
    assert set(odds.method.assumptions) < set(rules.method.assumptions)


@pytest.mark.parametrize(
    "fields",
    [
        {"hand": "9"},
        {"hand": "lucky_13 4", "deck_count": 2, "table": "unlucky_7", "objective": "reach:40"},
        {"hand": "9 12 -10", "forced_draws": 2, "brutal": True},
    ],
)
def test_so_are_the_restarts_after_unlucky_7(fields):
    _, rules = assert_one_value(vengeance, vengeance.Position(**fields))
    assert SHOWN_AFTER_UNLUCKY_7 in rules.method.assumptions


@pytest.mark.parametrize("actions", ["self", "give_away"])
def test_how_a_rule_is_written_does_not_change_its_value(actions):
    position = vengeance.Position("3 7 10 1", actions=actions)
    always = {"numbers": {"min": 0}, "minus": {"min": 0}}
    long = [{"if": {"points": {"min": 27 + more}, **always}, "then": "stay"} for more in range(99)]
    ways = [
        {"stay_at": 27},
        {"rules": long, "otherwise": "hit"},
        stay_if(points={"min": 27}, bust_next_card={"min": 0}),
    ]
    first, *others = (vengeance.verify(each, position, most_mistakes=0) for each in ways)
    for report in others:
        assert (report.value, report.optimal) == (first.value, first.optimal)


def test_a_rule_is_shown_the_true_pile_until_unlucky_7():
    position, seen = vengeance.Position("3 7 10"), set()

    def bot(state):
        if state.hand == position.hand:
            seen.add((state.cards_left, state.bust_next_card))
        return state.bust_next_card < 0.2

    assert SHOWN_AFTER_UNLUCKY_7 in vengeance.verify(bot, position).method.assumptions
    assert seen == {(left, Fraction(16, left)) for left in range(89, 106)}
    with pytest.raises(OddsError, match="the full rules need more"):
        vengeance.verify(bot, replace(position, hand="3", draw_pile=None), exact=True)


@pytest.mark.parametrize("seed", range(40))
def test_vengeance_finds_best_play_for_any_utility(seed):
    usual = [{"utility": each} for each in EXTREME.values()]
    objective = usual[seed % 4] if seed < 16 else wide_utility(Random(seed))
    position = small_position(seed, objective=objective)
    plain = reference.Round(position)
    best = plain.value(plain.results(plain.start))
    assert vengeance.analyze(position).best == pytest.approx(float(best), rel=1e-11)
