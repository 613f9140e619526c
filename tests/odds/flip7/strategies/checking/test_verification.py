import base64
import dataclasses
import json
import random
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from odds import OddsError
from odds.flip7 import Position, State, analyze, verify
from odds.flip7.rules.scoring import score
from odds.stopping import Program
from tests.odds.flip7.positions import small_position
from tests.reference.flip7_strategy import Follower, as_function

VECTORS = json.loads((Path(__file__).parents[4] / "vectors/flip7.json").read_text())["verify"]
FIELDS = [field.name for field in dataclasses.fields(State)]
MIDDLE = Position("2 5 9 11")


def rules(*listed, otherwise="hit"):
    return {"rules": [{"if": test, "then": then} for test, then in listed], "otherwise": otherwise}


def random_rules(rng, position):
    points = score(position.hand)
    tests = {
        "points": {rng.choice(["min", "max"]): points + rng.randrange(20)},
        "number_sum": {"min": rng.randrange(40)},
        "bonus": {"min": 2, "max": rng.randrange(2, 20)},
        "numbers": {"min": rng.randrange(7)},
        "bust_next_card": {"min": rng.choice([0.2, 0.25, 0.4, 0.5])},
        "one_card_gain": {"max": rng.choice([-2.5, 0, 1, 3])},
        "second_chance": rng.random() < 0.5,
        "x2": rng.random() < 0.5,
        "holds": [card for card in position.hand if card.isdigit()],
    }
    listed = [
        ({name: tests[name] for name in rng.sample(sorted(tests), rng.choice([1, 2]))}, then)
        for then in ("hit", "stay", "stay")
    ]
    return rules(*listed)


def assert_agrees(strategy, position, hits):
    follower = Follower(position, hits)
    scores, hows = follower.outcomes()
    report = verify(strategy, position, include=["fractions"], most_mistakes=100)
    assert report.value == follower.value(follower.root)
    assert report.optimal == follower.best.value(follower.root)
    assert (dict(report.distribution), report.bust) == (scores, hows["bust"])
    assert report.flip7 == hows["flip7"]

    expected = follower.mistakes()
    assert sum(row[2] for row in expected.values()) == report.loss
    assert len(report.mistakes) == min(100, len(expected))
    for each in report.mistakes:
        row = expected[tuple(sorted(each.hand.elements())), each.chosen]
        assert [each.reach, each.visits, each.loss] == pytest.approx(list(map(float, row)))
    losses = [each.loss for each in report.mistakes]
    assert losses == sorted(losses, reverse=True)


@pytest.mark.parametrize("case", VECTORS, ids=[case["name"] for case in VECTORS])
def test_vectors(case):
    fields = dict(case["request"])
    report = verify(fields.pop("strategy"), Position(**fields), include=["fractions"])
    assert {name: str(getattr(report, name)) for name in case["answer"]} == case["answer"]


@pytest.mark.parametrize("seed", range(90))
def test_rules_agree_with_the_plain_solver(seed):
    position = small_position(seed)
    strategy = random_rules(random.Random(seed), position)
    assert_agrees(strategy, position, as_function(strategy))


@pytest.mark.parametrize("seed", range(30))
def test_a_function_is_shown_each_state_that_it_reaches_and_no_other(seed):
    def recorder(seen):
        def hits(state):
            hand = tuple(sorted(state.hand.elements()))
            seen.add((hand, *(getattr(state, name) for name in FIELDS[1:])))
            return (state.points + state.cards_left) % 4 != 0

        return hits

    position, shown, reached = small_position(seed), set(), set()
    follower = Follower(position, recorder(reached))
    value = follower.value(follower.root)
    assert verify(recorder(shown), position, include="fractions").value == value
    assert shown == reached


@pytest.mark.parametrize("seed", range(12))
def test_a_bitmap_is_indexed_as_documented(seed):
    bits = np.random.default_rng(seed).random(2**20) < 0.8
    others = ["+2", "+4", "+6", "+8", "+10", "x2", "second_chance"]

    def hits(state):
        places = [*state.holds, *(13 + at for at, card in enumerate(others) if state.hand[card])]
        return bits[sum(1 << bit for bit in places)]

    text = base64.b64encode(np.packbits(bits, bitorder="little")).decode()
    assert_agrees({"bitmap": text}, small_position(seed), hits)


@pytest.mark.parametrize("actions", ["give_away", "self"])
@pytest.mark.parametrize(
    "strategy", [{"stay_at": 45}, rules(({"bust_next_card": {"min": 0.3}}, "stay"))]
)
def test_visits_times_cost_add_up_to_the_loss_on_a_full_deck(actions, strategy):
    report = verify(strategy, Position("4 9", actions=actions))
    listed = sum(each.visits * each.cost for each in report.mistakes)
    assert listed > 0
    assert listed + report.other_mistakes_loss == pytest.approx(report.optimal - report.value)


def test_a_mistake_costs_what_the_odds_say():
    position = Position("3 7 10")
    odds, (mistake,) = analyze(position), verify({"stay_at": 20}, position).mistakes
    assert (mistake.hand, mistake.chosen, mistake.best) == (position.hand, "stay", "hit")
    assert (mistake.reach, mistake.cost) == pytest.approx((1, odds.hit - odds.stay))


def test_optimal_loses_nothing():
    report = verify("optimal", MIDDLE, include=["fractions"])
    assert report.value == analyze(MIDDLE, include=["fractions"]).best
    assert (report.loss, report.mistakes) == (0, ())


def test_a_finished_hand_is_worth_its_score():
    report = verify({"stay_at": 99}, Position("0 1 2 3 4 5 6"), include=["fractions"])
    assert (report.value, report.flip7, dict(report.distribution)) == (36, 1, {36: Fraction(1)})


def test_only_rules_that_no_play_can_fire_are_warned_of():
    strategy = rules(
        ({"points": {"min": 60}}, "hit"),  # Not reached by this strategy, but not dead.
        ({"points": {"min": 20}}, "stay"),
        ({"points": {"min": 30}}, "hit"),
        ({"numbers": {"min": 7}}, "stay"),
    )
    shadowed, unmet = verify(strategy, MIDDLE).warnings
    assert shadowed.startswith("rules.2 can never fire: earlier rules")
    assert unmet.startswith("rules.3 can never fire: no decision")


def test_a_function_is_asked_only_about_what_it_reads():
    asked = []
    report = verify(lambda state: asked.append(state.points) or state.points < 25, Position("3"))
    assert report == verify({"stay_at": 25}, Position("3"))
    assert len(asked) < 150


@pytest.mark.parametrize("hand_only", [False, True])
def test_a_program_is_worth_what_the_same_rules_are(hand_only):
    source = (
        "import json, sys\n"
        "for line in sys.stdin:\n"
        "    state = json.loads(line)\n"
        f"    assert ('cards_left' in state) != {hand_only}\n"
        "    stays = 'x2' in state['hand'] or state['points'] >= 40 or state['holds'] == [1, 2]\n"
        "    print('stay' if stays else json.dumps({'action': 'hit'}), flush=True)"
    )
    position = Position("2 5 9 11", draw_pile="1 3 4 5 9 12 +4 x2 sc freeze")
    same = rules(({"x2": True}, "stay"), ({"points": {"min": 40}}, "stay"))
    with Program([sys.executable, "-S", "-c", source], hand_only=hand_only) as program:
        report = verify(program, position, include=["fractions"])
    assert report.distribution == verify(same, position, include=["fractions"]).distribution


def test_a_function_that_is_no_strategy_is_refused():
    answers = iter(["hit", "stay"])
    with pytest.raises(OddsError, match="two answers"):
        verify(lambda state: next(answers), MIDDLE)
    with pytest.raises(OddsError, match='must answer "hit" or "stay", not None'):
        verify(lambda state: None, MIDDLE)
    with pytest.raises(AttributeError, match="it has hand, holds"):
        verify(lambda state: state.score < 25, MIDDLE)


def test_a_state_can_be_made_for_one_hand():
    position = Position("0 1 2 3 4 5 x2 +4", discards="12 12")
    follower = Follower(position, None)
    assert dataclasses.asdict(State.of(position)) == vars(follower.visible(follower.root))
