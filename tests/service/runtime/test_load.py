"""The cache, shared solves, admission, the rate limit and readiness."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from threading import Event

import pytest

from odds.errors import OddsError
from service.runtime.byte_cache import ByteCache
from service.runtime.readiness import Readiness
from service.settings import Settings
from service.web.rate_limit import DEFAULT_LIMIT, RateLimit
from tests.service.live import wait_until
from tests.service.toy import HEAVY_PATH, PATH, toy_app


class Gated:
    """An application whose heavy solves wait until the gate opens."""

    def __init__(self, pool, **settings):
        self.started, self.gate, self.pool = [], Event(), pool
        self.app = toy_app(self.solve, Settings(request_log=False, **settings))

    def solve(self, request):
        self.started.append(request["n"])
        if "gate" in request:
            self.gate.wait(60)
        if request["n"] < 0:
            raise OddsError("n", "is negative")
        return request

    def get(self, n, *, heavy=False):
        return self.app.test_client().get(
            f"{HEAVY_PATH}?n={n}&gate=a" if heavy else f"{PATH}?n={n}"
        )

    def send(self, numbers):
        return [self.pool.submit(self.get, n, heavy=True) for n in numbers]


@pytest.fixture
def pool():
    with ThreadPoolExecutor(16) as threads:
        yield threads


def test_heavy_solves_queue_overload_is_refused_and_cheap_requests_go_on(pool):
    service = Gated(pool, heavy_solves=2, queue=3)
    replies = service.send(range(6))
    refused = next(as_completed(replies)).result()
    assert (refused.status_code, refused.json["code"]) == (503, "overloaded")
    assert int(refused.headers["Retry-After"]) >= 1
    wait_until(lambda: len(service.started) == 2)
    assert service.get(99).json == {"n": 99}
    assert service.app.test_client().get("/health").status_code == 200
    assert len(service.started) == 3
    service.gate.set()
    assert sorted(reply.result().status_code for reply in replies) == [200] * 5 + [503]
    assert service.get(7, heavy=True).status_code == 200


@pytest.mark.parametrize(("n", "status"), [(1, 200), (-1, 422)])
def test_identical_requests_in_flight_share_one_solve(pool, n, status):
    service = Gated(pool, queue=4)
    replies = service.send([n] * 6)
    assert next(as_completed(replies)).result().status_code == 503  # So the other five wait.
    service.gate.set()
    assert sorted(reply.result().status_code for reply in replies) == [status] * 5 + [503]
    assert service.started == [n]


def test_reading_a_long_request_is_heavy_work(pool):
    service = Gated(pool, heavy_solves=1, queue=0)
    service.send([1])
    wait_until(lambda: service.started)
    post = partial(service.app.test_client().post, PATH, content_type="application/json")
    assert [post(data="{}" + " " * blanks).status_code for blanks in (7998, 7999)] == [200, 503]
    service.gate.set()


@pytest.mark.parametrize(("cache_mb", "solves"), [(1, 1), (0, 4)])
def test_requests_that_mean_the_same_are_solved_once(pool, cache_mb, solves):
    service = Gated(pool, cache_mb=cache_mb)
    client = service.app.test_client()
    answers = [client.get(f"{PATH}?n={text}").json for text in ("3", "3", "03.0")]
    assert [*answers, client.post(PATH, json={"n": 3}).json] == [{"n": 3}] * 4
    assert len(service.started) == solves


def test_the_cache_drops_what_was_used_longest_ago():
    cache = ByteCache(100)
    cache.put("a", 1, 40)
    cache.put("b", 2, 40)
    cache.get("a")
    cache.put("c", 3, 40)
    cache.put("huge", 4, 101)
    assert [cache.get(key) for key in ("a", "b", "c", "huge")] == [1, None, 3, None]


def test_the_rate_limit_is_a_problem_that_a_page_can_read(pool):
    client = Gated(pool, rate_limit=2).app.test_client()
    # A new minute may begin on the way.
    refused = next(r for r in (client.get(PATH) for _ in range(6)) if r.status_code != 200)
    assert (refused.status_code, refused.json["code"]) == (429, "rate_limited")
    assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert client.get("/health").status_code == 200


def allowed(limit, address, forwarded=""):
    return limit.refusal({"REMOTE_ADDR": address, "HTTP_X_FORWARDED_FOR": forwarded}) is None


def test_each_client_has_its_own_minute():
    now = [15.0]
    limit = RateLimit(Settings(rate_limit=1), None, lambda: now[0])
    addresses = ["192.0.2.1", "192.0.2.2", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8::2"]
    assert [allowed(limit, each) for each in addresses] == [True, True, False, True, False]
    assert limit.refusal({"REMOTE_ADDR": "192.0.2.1"}).headers == {"Retry-After": "45"}
    now[0] = 60.0
    assert allowed(limit, "192.0.2.1")


@pytest.mark.parametrize(("address", "last"), [("127.0.0.1", True), ("192.0.2.1", False)])
def test_the_default_limit_spares_this_machine(address, last):
    limit = RateLimit(Settings(), None, lambda: 0)
    assert all(allowed(limit, address) for _ in range(DEFAULT_LIMIT))
    assert allowed(limit, address) is last


@pytest.mark.parametrize(
    ("proxies", "sent", "is_spared"),
    [
        (0, {"HTTP_HOST": "localhost:8000", "SERVER_PROTOCOL": "HTTP/1.1"}, True),
        (0, {"HTTP_HOST": "[::1]:8000"}, True),
        (0, {"HTTP_HOST": "odds.example.org"}, False),
        (0, {"HTTP_X_FORWARDED_FOR": "192.0.2.1"}, False),
        (0, {"HTTP_FORWARDED": "for=192.0.2.1"}, False),
        (0, {"HTTP_X_REAL_IP": "192.0.2.1"}, False),
        (0, {"SERVER_PROTOCOL": "HTTP/1.0"}, False),
        (1, {"HTTP_X_FORWARDED_FOR": "127.0.0.1"}, False),
        (1, {}, False),
    ],
)
def test_a_proxy_on_this_machine_is_not_spared(proxies, sent, is_spared):
    limit = RateLimit(Settings(trusted_proxies=proxies), None, lambda: 0)
    refusals = [
        limit.refusal({"REMOTE_ADDR": "127.0.0.1"} | sent) for _ in range(DEFAULT_LIMIT + 1)
    ]
    assert sum(map(bool, refusals)) == (not is_spared)


@pytest.mark.parametrize(("proxies", "verdicts"), [(0, [1, 0, 0]), (1, [1, 1, 0])])
def test_forwarded_addresses_are_trusted_only_as_configured(proxies, verdicts):
    limit = RateLimit(Settings(rate_limit=1, trusted_proxies=proxies), None, lambda: 0)
    headers = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"]
    assert [allowed(limit, "198.51.100.1", header) for header in headers] == verdicts


def test_health_waits_for_the_first_game_only(monkeypatch):
    first, second = Event(), Event()
    monkeypatch.setattr(
        "service.runtime.readiness.resolve_name", {"a": first.wait, "b": second.wait}.get
    )
    readiness = Readiness({"first": "a", "second": "b"})
    client = toy_app(dict, readiness=readiness).test_client()
    readiness.start()
    assert client.get("/health").json["code"] == "warming_up"
    first.set()
    wait_until(lambda: client.get("/health").json.get("warming") == ["second"])
    second.set()
    wait_until(lambda: client.get("/health").json["warming"] == [])


def test_a_failed_warm_up_is_not_healthy():
    readiness = Readiness({"sound": "os:getpid", "broken": "os:no_such_function"})
    readiness.run()
    response = toy_app(dict, readiness=readiness).test_client().get("/health")
    assert (response.status_code, response.json["code"]) == (503, "warm_up_failed")
