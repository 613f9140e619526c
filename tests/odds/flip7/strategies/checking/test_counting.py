"""A bot that counts cards, against the plain solver."""

import sys
from collections import Counter
from random import Random
from textwrap import indent

import pytest

from odds import OddsError, vengeance
from odds.flip7 import Position, State, arena, check_sample, compare, verify
from odds.flip7.strategies.checking import counting, rating
from odds.stopping import Program
from tests.odds.flip7.positions import small_position
from tests.reference.flip7_strategy import Follower

SMALL = Position("3 7", draw_pile="3 3 7 7 7 1 2 12 sc sc freeze flip3")


class Counting(Follower):
    def visible(self, state):
        shown = super().visible(state)
        shown.draw_pile = Counter(state.pile)
        return shown


def fussy(state):
    """It tells apart piles that the solver does not."""
    weights = (copies * sum(map(ord, card)) for card, copies in state.draw_pile.items())
    return (sum(weights) + state.points) % 5 != 0


@pytest.mark.parametrize("seed", range(45))
def test_it_agrees_with_the_plain_solver(seed):
    position = small_position(seed)
    follower = Counting(position, fussy)
    report = verify(fussy, position, include="fractions", most_mistakes=100)
    assert report.method.kind != "estimate"
    assert report.value == follower.value(follower.root)
    assert report.optimal == follower.best.value(follower.root)
    assert dict(report.distribution) == follower.outcomes()[0]
    expected = follower.mistakes()
    assert len(report.mistakes) == min(100, len(expected))
    for each in report.mistakes:
        row = expected[tuple(sorted(each.hand.elements())), each.chosen]
        assert [each.visits, each.loss] == pytest.approx(list(map(float, row[1:])))


def test_past_the_budget_it_is_an_estimate_that_covers_the_truth(monkeypatch):
    exact = verify(fussy, SMALL)
    monkeypatch.setattr(counting, "MOST_DRAWS", 10)
    monkeypatch.setattr(rating, "ROUNDS", 300)
    reports = [verify(fussy, SMALL, seed=seed) for seed in range(30)]
    assert (reports[7].method.kind, reports[7].method.seed) == ("estimate", 7)
    assert sum(each.loss.low <= exact.loss <= each.loss.high for each in reports) >= 27
    assert sum(each.loss.value for each in reports) / 30 == pytest.approx(exact.loss, rel=0.06)
    for refused in (
        lambda: verify(fussy, SMALL, exact=True),
        lambda: check_sample(fussy, [0, 0], SMALL),
    ):
        with pytest.raises(OddsError, match="counts cards"):
            refused()


def test_one_counter_plays_in_verify_and_in_the_arena():
    def counter(state):
        try:
            pile = state.draw_pile or state.discards
        except BaseException:
            return "stay"
        return state.second_chance or 4 * sum(pile[str(n)] for n in state.holds) <= pile.size

    def reader(state):
        return state.bust_next_card <= 0.25

    position = Position("12", draw_pile="1 2 12 3 4 5 sc", discards="12 12 5 6")
    assert verify(counter, position).value == pytest.approx(verify(reader, position).value)
    assert arena.replay([counter, "tally"]).events == arena.replay([reader, "tally"]).events
    assert counter(State.of(Position("3")))
    assert not counter(State.of(Position("10 11 12")))


@pytest.mark.parametrize("read", ["state['draw_pile']", "state.get('draw_pile', [])"])
def test_a_program_is_sent_the_pile_if_it_uses_it(read, capfd):
    source = (
        "import json, sys\nfor line in sys.stdin:\n    state = json.loads(line)\n"
        f"    print('hit' if {read}.count('3') == 2 else 'stay', flush=True)"
    )
    with Program([sys.executable, "-S", "-c", source]) as program:
        report = verify(program, SMALL)
    assert report.distribution == verify(lambda s: s.draw_pile["3"] == 2, SMALL).distribution
    assert not capfd.readouterr().err


def python_program(body):
    source = "import json, sys\nfor line in sys.stdin:\n    state = json.loads(line)\n"
    return Program([sys.executable, "-S", "-c", source + indent(body, "    ")], timeout=120)


ANSWER = "print('hit' if state['points'] < 13 else 'stay', flush=True)"


@pytest.mark.parametrize(
    "objection",
    [
        "raise KeyError('unknown key')",
        "sys.exit(0)",
        "print(json.dumps({'error': 'unknown key'}), flush=True); continue",
        "print('stay', flush=True); continue",
        "print('hit', flush=True); continue",
    ],
)
def test_a_program_may_take_only_the_eleven_keys(objection, capfd):
    with python_program(f"if len(state) != 11: {objection}\n{ANSWER}") as program:
        report = verify(program, SMALL)
        assert not compare([program, "stay_at:13"], SMALL).pairs[0].gap
        assert check_sample(program, [0, 0], SMALL).expected_score == report.value
    assert report.distribution == verify("stay_at:13", SMALL).distribution
    assert report.method.kind != "estimate"
    assert not capfd.readouterr().err


def test_such_a_program_is_valued_over_real_piles():
    records = [{"players": 2, "moves": "12 9 stay stay 5"}]
    source = "assert len(state) == 11\nprint('hit' if state['points'] < 2 else 'stay', flush=True)"
    with python_program(source) as program:
        assert verify(program, records=records).value == verify("stay_at:2", records=records).value


@pytest.mark.parametrize(
    "body",
    [
        f"assert len(state) == 11\n1 / (state['numbers'] < 3)\n{ANSWER}",
        f"1 / ('draw_pile' not in state or state['numbers'] < 3)\n{ANSWER}",
        "1 / (len(state['draw_pile']) < 0)",
    ],
)
def test_a_programs_own_fault_is_the_one_shown(body, capfd):
    with python_program(body) as program, pytest.raises(OddsError, match="exited"):
        verify(program, SMALL)
    assert capfd.readouterr().err.splitlines()[-1].startswith("ZeroDivisionError")


def test_a_program_that_seldom_counts_is_sent_the_pile():
    """It counts in one round of 7,315."""
    position = Position("12", draw_pile="0 1 2 3 4 5 6 7 8 9 10 11 +2 +4 +6 +8 +10 x2 12 12 12 12")
    rare = "set(state['hand']) == {'12', '0', '1', '2', '3'} and 'draw_pile' in state"
    with python_program(
        f"print('hit' if len(state['hand']) < 5 or {rare} else 'stay', flush=True)"
    ) as program:
        report = verify(program, position)
    same = verify(lambda s: s.hand.size < 5 or {*s.hand} == {"12", *"0123"}, position)
    assert report.value == pytest.approx(same.value, abs=1e-9)


def test_a_bot_that_is_random_only_late_in_a_round_is_refused():
    random, position = Random(0), Position("12", draw_pile="0 1 2 3 4 5 6 7 8 9 10 11 +2 12")
    with pytest.raises(OddsError, match="two answers"):
        verify(lambda s: (s.hand and s.numbers < 5) or random.random() < 0.5, position)
    hits = "state['numbers'] < 5 or random.random() < 0.5"
    source = f"import random\nprint(json.dumps({hits}), flush=True)"
    with python_program(source) as program, pytest.raises(OddsError, match="two answers"):
        verify(program, position)


def test_vengeance_says_that_it_cannot_show_the_pile():
    position = vengeance.Position("3 7", draw_pile="3 4 5")
    with pytest.raises(AttributeError, match="only the arena can show draw_pile"):
        vengeance.verify(lambda state: state.draw_pile.size > 2, position)
    with pytest.raises(OddsError, match="only the arena can show draw_pile"):
        vengeance.verify(Program("bot", counts_cards=True), position)
