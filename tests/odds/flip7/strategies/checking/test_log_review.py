import pytest

from odds import OddsError
from odds.flip7 import Position, analyze, review
from odds.stopping.position import TOO_CLOSE
from tests.odds.flip7.estimates.test_sampling import close_call

ROWS = [
    {"hand": "3 7 10", "decision": "stay"},
    {"hand": "10 11 12 +4", "seen": "5 5", "decision": "hit"},
    {"hand": "10 11 12", "decision": "stay", "actions": "self"},
    {"hand": "8 9 10", "decision": "stay", "objective": {"reach": 40}},
]
CSV = """Hand;Cards seen;Decision;Actions;Objective
3, 7, 10;;Stay;;
10 11 12 +4;5 5;HIT;;
10 11 12;;stay;self;
8 9 10;;stay;;reach:40
"""


def test_each_cost_is_the_gap_in_the_odds():
    log = review(ROWS, include=["fractions"])
    low = analyze(Position("3 7 10"), include=["fractions"])
    high = analyze(Position("10 11 12 +4", table="5 5"), include=["fractions"])
    short = analyze(Position("8 9 10", objective={"reach": 40}), include=["fractions"])
    costs = [low.hit - 20, 37 - high.hit, 0, short.hit]
    assert [row.cost for row in log.decisions] == costs
    assert (log.total_cost, log.mistakes, log.method.kind) == (sum(costs), 3, "model")


def test_csv_gives_the_same_review_with_line_numbers():
    from_csv, from_rows = review(CSV), review(ROWS)
    assert [row.line for row in from_csv.decisions] == [2, 3, 4, 5]
    assert [(row.position, row.cost) for row in from_csv.decisions] == [
        (row.position, row.cost) for row in from_rows.decisions
    ]


def test_keywords_hold_where_a_row_is_silent():
    log = review(ROWS[:1], actions="self")
    assert (round(log.total_cost, 3), log.method.kind) == (3.06, "exact")


@pytest.mark.parametrize(
    ("row", "field", "words"),
    [
        ("3 13,,hit", "hand", "'13' is not a card"),
        ("4,4 4 4 4,hit", "seen", "5 copies of 4 in hand and seen"),
        (",,stay", "decision", "an empty hand"),
        ("0 1 2 3 4 5 6,,hit", "decision", "the round is over"),
    ],
)
def test_a_bad_row_is_named_by_its_line(row, field, words):
    with pytest.raises(OddsError, match=f"line 4: {words}") as refusal:
        review(f"hand,seen,decision\n12,,hit\n\n{row}")
    assert refusal.value.field == f"decisions.1.{field}"


def test_a_log_past_the_budget_is_refused_before_any_work():
    rows = [
        {"hand": [], "seen": {"12": a, "11": b}, "decision": "hit"}
        for a in range(11)
        for b in range(11)
    ]
    with pytest.raises(OddsError, match="split the log"):
        review(rows, actions="self")


@pytest.mark.parametrize(
    ("text", "objective"),
    [
        ("Reach 40", {"reach": 40}),
        ("reach:-4", {"reach": -4}),
        ("utility:0,.5,-1", {"utility": [0, 0.5, -1]}),
    ],
)
def test_a_row_takes_an_objective_as_a_url_does(text, objective):
    from_csv = review(f"hand;decision;objective\n10 11 12;stay;{text}")
    from_rows = review([{"hand": "10 11 12", "decision": "stay", "objective": text}])
    wanted = Position("10 11 12", objective=objective)
    assert from_csv.decisions[0].position == from_rows.decisions[0].position == wanted


def test_a_switch_may_be_saved_as_a_digit():
    log = review("hand,decision,freeze_pending\n11 12,stay,1\n11 12,stay,0")
    assert [row.position.freeze_pending for row in log.decisions] == [True, False]


def test_a_call_too_close_to_judge_is_named():
    rows = [ROWS[0] | {"objective": "expected_score"}, {"hand": "10 11 12", "decision": "hit"}]
    log = review(rows, deck_count=2, actions="self", objective=close_call().objective)
    assert log.warnings == (f"Decision 2: {TOO_CLOSE}",)
