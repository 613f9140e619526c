"""Sharing work changes no digit, and takes only cores that are idle."""

import io
import threading

import numpy as np
import pytest

from odds import flip7, vengeance
from odds.checkpoints import Stopped, at_checkpoints, checkpoint
from odds.flip7.solver import pile_pass
from odds.flip7.solver.round import Round, utility_of
from odds.kernels import cores, row_schedule
from odds.vengeance.strategies.simple import summary


@pytest.fixture
def crowd(monkeypatch):
    """Three helpers for every pass, whatever its size and the machine's load."""

    def gather():
        monkeypatch.setattr(cores, "idle_cores", lambda: 3)
        monkeypatch.setattr(cores, "MOST_THREADS", 4)
        monkeypatch.setattr(pile_pass, "_SHARED_FROM", 0)
        monkeypatch.setattr(summary, "_SHARED_FROM", 0)

    monkeypatch.setattr(cores, "idle_cores", lambda: 0)
    return gather


def every_number(position):
    round_, utility = Round(position, decide_first=True), utility_of(position.objective)
    best = round_.backward(utility, advantages=True)
    reached = round_.forward(best.policy, visits=True)
    gains = round_.backward(utility, best.policy, visits=reached.visits).gains
    arrays = (*best.policy, *reached.visits, *gains)
    return best.value, reached.scores, reached.bust, [array.tobytes() for array in arrays]


@pytest.mark.parametrize(
    "position",
    [
        flip7.Position("3 7", actions="self"),
        flip7.Position("12", forced_draws=2),
        flip7.Position("1 5 9 11 12", deck_count=2),
        flip7.Position("9", draw_pile="1 2 +2 +4 +6 +8 +10 x2 sc flip3", discards="3 4 9 9"),
    ],
    ids=["self", "owed draws", "two decks", "a reshuffle"],
)
def test_helpers_change_no_bit_of_a_pass(crowd, position):
    alone = every_number(position)
    crowd()
    assert every_number(position) == alone


def test_helpers_change_no_answer(crowd):
    def answers():
        return (
            flip7.analyze(flip7.Position("3 7 10"), include=["fractions", "outcomes"]),
            flip7.thresholds(flip7.Position("3 7 10 11"), chart=False),
            vengeance.thresholds(vengeance.Position("3 7 10 11 12"), chart=False),
        )

    alone = answers()
    crowd()
    assert answers() == alone


def test_a_pass_survives_helpers_that_come_and_go(crowd, monkeypatch):
    position = flip7.Position("3 7", actions="self")
    alone = every_number(position)
    crowd()
    looks = threading.local()

    def idle_cores():
        looks.count = getattr(looks, "count", 0) + 1
        return 3 if threading.current_thread() is threading.main_thread() else -(looks.count % 2)

    monkeypatch.setattr(cores, "idle_cores", idle_cores)
    monkeypatch.setattr(row_schedule, "_HELPER_TURNS", 3)
    assert every_number(position) == alone


def test_rows_that_share_memory_are_neighbours():
    clashes = np.array([[1, 0, 1], [0, 1, 0], [1, 0, 1]], np.bool_)
    assert row_schedule.neighbour_table(clashes).tolist() == [[0, 2], [1, 1], [0, 2]]


@pytest.mark.parametrize(("running", "idle"), [(1, 3), (4, 0), (6, -2)])
def test_other_programs_count_against_idle_cores(monkeypatch, running, idle):
    load = f"0.10 0.20 0.30 {running}/300 999\n".encode()
    monkeypatch.setattr(cores, "open", lambda *_, **__: io.BytesIO(load), raising=False)
    monkeypatch.setattr(cores.os, "cpu_count", lambda: 4)
    monkeypatch.setattr(cores.config, "NUMBA_NUM_THREADS", 4)
    assert cores.idle_cores() == idle


def test_no_thread_starts_on_a_busy_machine(crowd):
    assert set(cores.shared_map(lambda _: threading.get_ident(), range(50))) == {
        threading.get_ident()
    }


def test_a_helper_rests_while_its_core_is_wanted(monkeypatch):
    idle, events, done = iter([1, -1, -1, -1, 0]), [], threading.Event()
    monkeypatch.setattr(cores, "idle_cores", lambda: events.append("look") or next(idle))
    monkeypatch.setattr(cores, "MOST_THREADS", 2)

    def take_part():
        events.append("work")
        return events.count("work") < 2 or done.set()

    with cores.helped(take_part):
        assert done.wait(10)
    assert events == ["look", "work", "look", "look", "look", "look", "work"]


def test_a_shared_map_keeps_order_and_raises_an_items_error(crowd):
    crowd()
    together = threading.Barrier(4, timeout=10)
    assert cores.shared_map(lambda n: (together.wait(), n * n)[1], range(4)) == [0, 1, 4, 9]
    with pytest.raises(ZeroDivisionError):
        cores.shared_map(lambda n: 1 / n, range(-5, 5))


def test_a_pass_in_many_parts_gives_the_same_digits(monkeypatch):
    def solved():
        return flip7.analyze(flip7.Position(hand=[3, 7, 10], actions="self"), include=["outcomes"])

    few, many = [], []
    with at_checkpoints(lambda _: few.append(1)):
        whole = solved()
    monkeypatch.setattr(row_schedule, "_STATES_AT_ONCE", 0)
    with at_checkpoints(lambda _: many.append(1)):
        assert solved() == whole
    assert len(many) > len(few) + 10


def test_helpers_stop_when_their_calculation_is_stopped(crowd):
    crowd()
    main, is_helping, helpers = threading.current_thread(), threading.Event(), set()

    def endless(_):
        while True:
            if threading.current_thread() is not main:
                helpers.add(threading.current_thread())
                is_helping.set()
            checkpoint()

    def stop_once_helped(_memory):
        assert is_helping.wait(30)
        raise Stopped

    with pytest.raises(Stopped), at_checkpoints(stop_once_helped):
        cores.shared_map(endless, range(4))
    assert not any(helper.is_alive() for helper in helpers)
