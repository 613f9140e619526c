"""Two-deck positions past the work budget, and the sampled rounds that answer them."""

import dataclasses
from collections import Counter

import pytest

from odds import Estimate, OddsError
from odds.flip7 import Position, State, check_sample, thresholds, verify
from odds.flip7.estimates.sampled_rounds import SampledRounds
from odds.flip7.strategies.policy import read_agent
from odds.stopping.position import TOO_CLOSE
from odds.stopping.sample import check_fit
from tests.odds.flip7.estimates.test_sampling import close_call
from tests.odds.flip7.positions import small_position
from tests.reference.flip7_strategy import Follower

LARGEST = Position(deck_count=2, actions="self")
FIELDS = [field.name for field in dataclasses.fields(State)]


@pytest.mark.parametrize("seed", range(30))
def test_sampled_rounds_follow_the_plain_solvers_rules(seed):
    def recorder(seen):
        def hits(state):
            hand = tuple(sorted(state.hand.elements()))
            seen.add((hand, *(getattr(state, name) for name in FIELDS[1:])))
            return (state.points + state.cards_left) % 5 != 0

        return hits

    position, shown, reached = small_position(seed), set(), set()
    exact, hows = Follower(position, recorder(reached)).outcomes()
    outcomes = SampledRounds(position, trials=4000).play(read_agent(recorder(shown)))
    counts = Counter({at: round(4000 * share.value) for at, share in outcomes.distribution.items()})
    assert shown <= reached
    assert check_fit(counts, dict(sorted(exact.items()))).p_value > 1e-4
    assert outcomes.bust.value == pytest.approx(hows["bust"], abs=0.04)
    assert outcomes.flip7.value == pytest.approx(hows["flip7"], abs=0.04)


def test_past_the_budget_both_questions_give_the_same_labelled_estimate():
    report, answer = verify({"stay_at": 25}, LARGEST), thresholds(LARGEST)
    assert report.method.kind == answer.method.kind == "estimate"
    assert isinstance(report.loss, Estimate)
    assert (report.value, report.loss) == (answer.stay_at[25].value, answer.stay_at[25].loss)
    assert 0 < report.loss.low < report.loss.high < 2


def test_what_must_be_exact_is_refused():
    for ask in (
        lambda: verify("optimal", LARGEST, exact=True),
        lambda: thresholds(LARGEST, exact=True),
        lambda: check_sample("optimal", [0, 20], LARGEST),
    ):
        with pytest.raises(OddsError, match="past the work budget"):
            ask()


def test_a_chart_that_is_too_large_is_left_out_and_says_so():
    answer = thresholds(Position("1 2 3 4 5 6", deck_count=2))
    assert (answer.method.kind, answer.chart) == ("model", ())
    assert "chart" in answer.method.assumptions[-1]


def test_best_play_warns_of_a_first_move_too_close_to_call():
    report = verify("optimal", close_call())
    assert (report.method.kind, report.warnings) == ("estimate", (TOO_CLOSE,))
    assert report.optimal.low < report.optimal.high
