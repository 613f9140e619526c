"""The allowance, the limit on work, long solves, and clients that go away."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

from benchmarks.random_requests import requests_to
from odds.checkpoints import checkpoint
from service import registry
from service.app import create_app
from service.runtime import admission
from service.runtime.admission import Caller
from service.runtime.work_clock import work_s
from service.settings import Settings
from service.web.environ import CALLER
from tests.service.live import wait_until
from tests.service.toy import HEAVY_PATH, PATH, toy_app

# What the toy does depends on the hundreds of its number.
QUICK, STUCK, ENDLESS = 0, 100, 200
STEP_S = 1 / 64
STEPS_ALLOWED = 4  # The last of them passes the allowance.
NO_LIMIT = 10**9


class Clock(threading.local):
    seconds = 0.0


class Service:
    """Work is counted in steps. Solves that are stuck or endless end when `gate` opens."""

    def __init__(self, pool, clock, **settings):
        self.pool, self.clock, self.gate = pool, clock, Event()
        self.started, self.steps = [], Counter()
        defaults = {"request_log": False, "heavy_solves": 1, "work_limit_s": NO_LIMIT}
        self.app = toy_app(self.solve, Settings(**defaults | settings))

    def solve(self, request):
        self.started.append(n := request["n"])
        if STUCK <= n < ENDLESS:
            self.gate.wait(60)
        while n >= ENDLESS and not self.gate.wait(0.0001):
            self.steps[n] += 1
            self.clock.seconds += STEP_S
            try:
                checkpoint()
            except Exception:  # A solver's own handler must not swallow a refusal.
                continue
        return request

    def send(self, n, path=PATH, *, batch=False):
        is_heavy = Event()
        caller, body = Caller(on_heavy=is_heavy.set), {"n": n}
        if batch:
            body, path = {"requests": [{"path": path, "body": body}]}, "/v1/batch"
        options = {"json": body, "environ_overrides": {CALLER: caller}}
        reply = self.pool.submit(self.app.test_client().post, path, **options)
        reply.caller, reply.is_heavy = caller, is_heavy
        return reply

    def goes_on(self, n):
        before = self.steps[n]
        wait_until(lambda: self.steps[n] > before + 10)
        return True


@pytest.fixture
def start(monkeypatch):
    services, clock = [], Clock()
    monkeypatch.setattr(admission, "work_s", lambda: clock.seconds)
    with ThreadPoolExecutor(8) as pool:
        yield lambda **settings: services.append(Service(pool, clock, **settings)) or services[-1]
        for service in services:
            service.gate.set()


@pytest.fixture
def busy(start):
    """A service whose one heavy slot is taken."""

    def busy(queue):
        service = start(queue=queue)
        service.send(STUCK + 1, HEAVY_PATH)
        wait_until(lambda: service.started)
        return service

    return busy


@pytest.mark.parametrize("batch", [False, True])
def test_past_its_allowance_a_solve_stops_where_it_is_and_goes_on_in_its_turn(busy, batch):
    service = busy(queue=1)
    reply = service.send(ENDLESS, batch=batch)
    wait_until(lambda: service.steps[ENDLESS] == STEPS_ALLOWED and reply.is_heavy.is_set())
    assert service.send(9, HEAVY_PATH).result().status_code == 503  # It has the only place.
    assert service.send(QUICK).result().status_code == 200
    assert service.steps[ENDLESS] == STEPS_ALLOWED
    service.gate.set()
    assert reply.result().status_code == 200
    assert service.started.count(ENDLESS) == 1


@pytest.mark.parametrize("batch", [False, True])
def test_past_its_allowance_a_solve_is_refused_if_the_queue_is_full(busy, batch):
    service = busy(queue=0)
    response = service.send(ENDLESS, batch=batch).result(30)
    assert (response.status_code, response.json["code"]) == (503, "overloaded")


def test_a_large_solve_queues_before_it_takes_its_memory(monkeypatch):
    monkeypatch.setattr(admission, "work_s", lambda: 0)  # So time sends nothing to the queue.
    client = create_app(Settings(request_log=False)).test_client()

    def is_queued(query):
        caller = Caller(on_heavy=(queued := Event()).set)
        assert client.get(f"/v1/flip7/odds?{query}", environ_overrides={CALLER: caller}).json["hit"]
        return queued.is_set()

    monkeypatch.setattr(admission, "_STUCK_S", 60)
    assert (is_queued("actions=self&hand=3,7,10"), is_queued("actions=self")) == (False, True)


def test_a_solve_that_reaches_no_checkpoint_still_gives_up_its_cheap_slot(busy):
    service = busy(queue=1)
    assert service.send(STUCK).is_heavy.wait(30)
    assert service.send(9, HEAVY_PATH).result().status_code == 503


@pytest.mark.parametrize(("n", "path"), [(9, HEAVY_PATH), (ENDLESS, PATH)])
@pytest.mark.parametrize("batch", [False, True])
def test_queued_work_is_dropped_when_its_client_goes(busy, n, path, batch):
    service = busy(queue=1)
    reply = service.send(n, path, batch=batch)
    assert reply.is_heavy.wait(30)
    reply.caller.has_gone = True
    assert reply.result(30).status_code == 499
    following = service.send(8, HEAVY_PATH)
    assert following.is_heavy.wait(30)  # Its place is free again.
    service.gate.set()
    assert following.result().status_code == 200
    assert 9 not in service.started


@pytest.mark.parametrize("batch", [False, True])
def test_a_running_solve_ends_at_the_checkpoint_after_its_client_goes(start, batch):
    service = start(queue=0)
    reply = service.send(ENDLESS, batch=batch)
    assert service.goes_on(ENDLESS)
    reply.caller.has_gone = True
    steps = service.steps[ENDLESS]
    assert reply.result(30).status_code == 499
    assert service.steps[ENDLESS] <= steps + 1
    assert service.send(9, HEAVY_PATH).result().status_code == 200


def test_a_shared_solve_goes_on_until_its_last_client_goes(start):
    service = start()
    first = service.send(ENDLESS)
    assert first.is_heavy.wait(30)
    second = service.send(ENDLESS)
    assert second.is_heavy.wait(30)
    first.caller.has_gone = True
    assert service.goes_on(ENDLESS)
    second.caller.has_gone = True
    assert [each.result(30).status_code for each in (first, second)] == [499, 499]
    assert service.started == [ENDLESS]


def test_a_shared_solve_that_waits_outlives_its_first_client(busy):
    service = busy(queue=2)
    first = service.send(9, HEAVY_PATH)
    assert first.is_heavy.wait(30)
    second = service.send(9, HEAVY_PATH)
    assert second.is_heavy.wait(30)
    first.caller.has_gone = True
    service.gate.set()
    assert second.result().json == {"n": 9}


def test_the_wait_for_a_slot_is_bounded(busy, monkeypatch):
    monkeypatch.setattr(admission, "LONGEST_WAIT_S", 0)
    assert busy(queue=1).send(9, HEAVY_PATH).result(30).status_code == 503


def test_a_request_is_refused_at_the_checkpoint_past_its_limit(start):
    service = start(work_limit_s=3)
    response = service.send(ENDLESS).result(30)
    assert (response.status_code, response.json["code"]) == (413, "too_large")
    assert response.mimetype == "application/problem+json"
    assert "more than the 3 s of processor time" in response.json["detail"]
    assert service.steps[ENDLESS] == 3 / STEP_S + 1


def test_the_items_of_a_batch_share_one_limit(start):
    service = start(work_limit_s=1)
    requests = [{"path": PATH, "body": {"n": n}} for n in (1, ENDLESS, 2)]
    answer = service.app.test_client().post("/v1/batch", json={"requests": requests}).json
    assert [each["status"] for each in answer["responses"]] == [200, 413, 413]
    assert service.started == [1, ENDLESS]


def test_long_solves_in_every_slot_let_other_heavy_questions_through(start):
    service = start(heavy_solves=2)
    long = [service.send(n, HEAVY_PATH) for n in (ENDLESS, ENDLESS + 1)]
    wait_until(lambda: len(service.started) == 2)
    others = [service.send(n, HEAVY_PATH) for n in range(5)]
    assert [each.result(30).status_code for each in others] == [200] * 5
    assert service.goes_on(ENDLESS)
    assert service.goes_on(ENDLESS + 1)
    service.gate.set()
    assert [each.result(30).status_code for each in long] == [200, 200]


def test_only_one_long_solve_waits_with_its_memory(start):
    service = start()
    for n in (ENDLESS, ENDLESS + 1, ENDLESS + 2):
        assert service.send(n, HEAVY_PATH).is_heavy.wait(30)
    wait_until(lambda: service.steps.total() > 4 * admission.TIME_SLICE_S / STEP_S)
    assert service.started == [ENDLESS, ENDLESS + 1]


@pytest.mark.parametrize("corrections", [3, 1000])
def test_a_review_of_a_swap_among_36_players_ends_at_the_limit(monkeypatch, corrections):
    """With the default limit, on a clock that runs 50 times as fast."""
    monkeypatch.setattr(admission, "work_s", lambda: 50 * work_s())
    request = json.loads(Path(__file__).with_name("review-of-a-large-swap.json").read_text())
    request["record"]["moves"] = [{"seat": 1, "total": n % 900} for n in range(corrections)]
    client = create_app().test_client()
    response = client.post("/v1/vengeance/game-review", json=request)
    assert (response.status_code, response.json["code"]) == (413, "too_large")
    assert "processor time" in response.json["detail"]


@pytest.mark.parametrize("path", registry.questions())
def test_the_benchmarks_can_ask_every_route(path):
    assert next(requests_to(path))[1].question.path == path
