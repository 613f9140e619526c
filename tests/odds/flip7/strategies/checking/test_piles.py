"""Verifying and comparing over real piles."""

import sys

import numpy as np
import pytest

from odds import OddsError
from odds.flip7 import Position, arena, compare, verify
from odds.flip7.budget import decision_count
from odds.flip7.game import replay
from odds.flip7.rules.cards import full_deck
from odds.flip7.solver.round import Round
from odds.flip7.strategies.checking.piles import Source, draw_evenly, read_source
from odds.intervals import sample_mean
from odds.stopping import Program

RULE = {"stay_at": 25}
# Games joined with a thin pile, so that each is quick to solve.
THIN = "2 3 4 5 5 6 7 8 9 9 11 12 12 +4 sc"
REST = (full_deck() - Position(draw_pile=THIN).draw_pile).elements()


def short_game(moves):
    start = {"players": [{"total": 0}, {"total": 0}], "draw_pile": THIN, "discards": REST}
    return {"start": start, "moves": moves}


RECORDS = [short_game("12 9 stay stay 5 11 stay stay 2"), short_game("2 3 stay stay 4")]
STARTS = [
    Position(draw_pile=Position(draw_pile=THIN).draw_pile - gone, discards=REST + gone.elements())
    for gone in (
        Position(draw_pile=cards).draw_pile for cards in ([], "12 9", "12 9 5 11", [], "2 3")
    )
]


def test_the_answer_is_the_mean_of_each_pile_solved_exactly():
    report = verify(RULE, records=RECORDS, most_mistakes=100)
    singles = [verify(RULE, start, most_mistakes=100) for start in STARTS]
    for name in ("value", "optimal", "loss", "expected_score", "bust", "flip7"):
        mean = getattr(report, name)
        assert mean.value == pytest.approx(np.mean([getattr(each, name) for each in singles]))
        assert mean.low < mean.value < mean.high or name == "flip7"
    assert sum(map(float, report.distribution.values())) == pytest.approx(1)
    worst = report.mistakes[0]
    same = [m.loss for each in singles for m in each.mistakes if m.hand == worst.hand]
    assert worst.loss == pytest.approx(sum(same) / 5)
    assert (report.method.kind, report.method.seed, report.method.trials) == ("estimate", 0, 5)
    assert "fewer than 5 games" in report.warnings[0]


def test_piles_are_those_of_the_referee_as_a_round_is_dealt():
    record = arena.replay(["tally"] * 3).record
    tables = [
        replay({**record, "moves": record["moves"][:at]}) for at in range(len(record["moves"]))
    ]
    firsts = {len(each.rounds): each.table for each in reversed(tables)}
    found = read_source(Position(), None, None, [record], None).sample().positions
    assert sorted((p.draw_pile.elements(), p.discards.elements()) for p in found) == sorted(
        (t.draw_pile.elements(), t.discards.elements()) for t in firsts.values()
    )
    shuffled = read_source(Position(), None, None, [short_game("2 3 stay stay shuffle 4")], None)
    assert [each.draw_pile.size for each in shuffled.sample().positions] == [15, 94]


def test_the_seed_fixes_the_arena_piles():
    first, again, other = (
        read_source(Position(), 10, 3, None, seed).sample() for seed in (1, 1, 2)
    )
    assert len(first.positions) == 10
    assert first.positions == again.positions != other.positions


def test_uneven_drawing_is_weighed_back_without_bias():
    weights, values = np.array([50.0, 9, 4, 2, 1, 1, 1, 1]), np.arange(8.0) ** 2
    draws = [draw_evenly(weights, 4, (step + 0.5) / 1000) for step in range(1000)]
    assert all(len(set(drawn)) == 4 for drawn, _ in draws)
    totals = [(values[drawn] / chances).sum() for drawn, chances in draws]
    assert np.mean(totals) == pytest.approx(values.sum(), rel=1e-3)


@pytest.mark.parametrize("games", [5, 30])
def test_the_interval_covers_when_piles_of_one_game_are_alike(games):
    random, groups = np.random.default_rng(games), np.repeat(np.arange(games), 8)
    samples = [
        random.exponential(size=games)[groups] + random.normal(size=8 * games) for _ in range(500)
    ]
    grouped, naive = (
        np.mean([m.low <= 1 <= m.high for m in (sample_mean(x, groups=by) for x in samples)])
        for by in (groups, None)
    )
    assert naive < 0.9 < 0.92 < grouped


def test_a_comparison_is_paired_and_its_hands_add_up():
    strategies = {"timid": {"stay_at": 24}, "bold": RULE, "same": lambda state: state.points < 25}
    result = compare(strategies, records=RECORDS, most_hands=100)
    assert [each.name for each in result.ranking] == ["bold", "same", "timid"]
    tie, pair, _ = result.pairs
    assert (tie.gap.value, tie.is_clear, tie.hands) == (0, False, ())
    gaps = [verify(RULE, at).value - verify({"stay_at": 24}, at).value for at in STARTS]
    assert pair.gap.value == pytest.approx(np.mean(gaps))
    value = result.ranking[0].value
    assert pair.gap.high - pair.gap.low < (value.high - value.low) / 2
    assert (pair.hands[0].mistake, pair.hands[0].better_loses) == ("stay", 0)

    [pair] = compare(
        ["tally", RULE], Position("9 12", draw_pile="1 2 3 9 x2"), most_hands=100
    ).pairs
    assert sum(each.worse_loses - each.better_loses for each in pair.hands) == pytest.approx(
        pair.gap
    )
    assert pair.is_clear


def test_a_counter_is_sampled_on_each_pile():
    def counter(state):
        return state.draw_pile.size >= 0 and state.points < 25

    sampled, exact = (verify(each, records=RECORDS[1:]) for each in (counter, RULE))
    assert sampled.loss.value == pytest.approx(exact.loss.value, rel=0.05)


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"piles": 3}, "piles"),
        ({"players": 19}, "players"),
        ({"players": 3, "records": RECORDS}, "players"),
        ({"piles": 10, "position": Position("3")}, "hand"),
        ({"piles": 10, "exact": True}, "exact"),
        ({"piles": 10, "include": "fractions"}, "include"),
        ({"records": RECORDS, "most_work": 1}, "piles"),
        ({"records": [short_game("2")]}, "records"),
        ({"records": [RECORDS[0], short_game("2 1")]}, "records.1.moves.1"),
        ({"records": [{"game": "vengeance", "players": 2}]}, "records.0.game"),
    ],
)
def test_bad_piles_are_refused(options, field):
    with pytest.raises(OddsError) as refusal:
        verify(RULE, **options)
    assert refusal.value.field == field


def test_a_program_that_counts_only_thin_piles_is_sent_them():
    source = (
        "import json, sys\nfor line in sys.stdin:\n    state = json.loads(line)\n"
        "    hits = state['cards_left'] < 20 and len(state.get('draw_pile', [])) > 11\n"
        "    print('hit' if hits else 'stay', flush=True)"
    )
    with Program([sys.executable, "-S", "-c", source]) as program:
        report = verify(program, records=RECORDS[1:])
    same = verify(lambda state: 11 < state.cards_left < 20, records=RECORDS[1:])
    assert report.loss.value == pytest.approx(same.loss.value, rel=0.05)


@pytest.mark.parametrize("bound", ["min", "max"])
def test_a_bust_chance_given_as_a_percentage_is_refused(bound):
    def staying(at):
        return {
            "rules": [{"if": {"bust_next_card": {bound: at}}, "then": "stay"}],
            "otherwise": "hit",
        }

    with pytest.raises(OddsError, match="not a percentage"):
        verify(staying(25), records=RECORDS)
    with pytest.raises(OddsError, match=r"strategies\.slip\.rules\.0\..* not a percentage"):
        compare({"right": staying(1), "slip": staying(25)}, STARTS[0])


def test_compare_agrees_with_verify_where_a_bust_dwarfs_every_score():
    objective = {"utility": [-(10**15), *range(1, 100)]}
    position = Position("3 7 10", draw_pile="1 2 4 5 6 12", objective=objective)
    result = compare(["stay_at:0", "optimal", lambda state: state.points < 21], position)
    assert [(each.value, each.loss) for each in result.ranking] == [(55, 0), (25, 30), (20, 35)]
    assert (result.optimal, [pair.gap for pair in result.pairs]) == (55, [30, 35, 5])
    with pytest.raises(OddsError, match="objective: ranges too widely for real piles"):
        verify("optimal", Position(objective=objective), records=RECORDS)


def test_mistakes_that_had_no_room_are_not_taken_for_none(monkeypatch):
    position = Position("3 7", draw_pile=f"{THIN} freeze")
    room = decision_count(Round(position, decide_first=True))  # Not for a rule that sees the pile.
    monkeypatch.setattr("odds.flip7.budget.MOST_DECISIONS", room)
    result = compare(["optimal", "sum_at:15", "aggressive:0.9"], position)
    assert [bool(pair.hands) for pair in result.pairs] == [True, False, False]
    [warning] = result.warnings
    assert warning.startswith("aggressive:0.9: too many decisions")


def test_a_comparison_past_the_budget_is_refused():
    with pytest.raises(OddsError, match="past the work budget"):
        compare(["one_step", "tally"], Position(deck_count=2))


def test_far_too_many_piles_are_refused_before_all_their_games_are_played(monkeypatch):
    counts, sample = [], Source.sample
    monkeypatch.setattr(Source, "sample", lambda self: counts.append(self.count) or sample(self))
    with pytest.raises(OddsError, match="fit in the work budget"):
        verify(RULE, piles=1000, players=2, most_work=10**8)
    assert counts == [30]
