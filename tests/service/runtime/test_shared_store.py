"""Replicas that share a real Redis."""

import shutil
import socket
import subprocess
import sys

import pytest
import redis

from service import VERSION
from service.flip7.odds import ODDS
from service.runtime.build import build_name
from service.runtime.shared_store import SharedStore
from service.settings import Settings
from service.web.rate_limit import RateLimit
from tests.service.live import ROOT, free_port, wait_until
from tests.service.toy import PATH, toy_app


class RedisServer:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(
            ["redis-server", *options], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        wait_until(lambda: socket.create_connection(("127.0.0.1", self.port)).close() is None, 30)

    def stop(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def server(tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    started = RedisServer(tmp_path)
    started.start()
    yield started
    started.stop()


@pytest.fixture
def patient(monkeypatch):
    """On a busy machine a slow Redis would be taken for an absent one."""
    monkeypatch.setattr("service.runtime.shared_store._TIMEOUT_S", 30)
    monkeypatch.setattr("service.runtime.shared_store._RETRY_AFTER_S", 0)


def replica(url, solved):
    settings = Settings(redis_url=url, request_log=False)
    return toy_app(lambda request: solved.append(request["n"]) or request, settings).test_client()


def test_replicas_share_answers_as_plain_bytes(server, patient):
    solved = []
    first, second = (replica(server.url, solved).get(f"{PATH}?n=5") for _ in range(2))
    assert (solved, first.data, first.headers["ETag"]) == ([5], second.data, second.headers["ETag"])
    with redis.Redis.from_url(server.url) as stored:
        (key,) = stored.keys("*answer*")
        assert VERSION.encode() in key
        assert stored.get(key) == first.data
        assert stored.ttl(key) > 0


def test_a_build_serves_only_its_own_answers(server, patient, monkeypatch):
    solved = []
    for build in ("old", "new", "old"):
        monkeypatch.setattr("service.runtime.shared_store.build_name", build.__str__)
        replica(server.url, solved).get(f"{PATH}?n=5")
    assert solved == [5, 5]


def test_a_build_is_named_by_its_code_data_and_libraries(tmp_path, monkeypatch):
    def name_with(file, content):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(content)
        return build_name(tmp_path)

    files = ("odds/rules.py", "odds/game/network.npy", "service/route.py")
    names = [name_with(file, content) for file in files for content in "ab"]
    assert len(set(names)) == len(names)
    assert name_with("odds/__pycache__/rules.nbi", "a") == names[-1]
    assert build_name(tmp_path.rename(tmp_path.with_suffix(".moved"))) == names[-1]
    monkeypatch.setattr("service.runtime.build.version", lambda _: "99")
    assert build_name(tmp_path.with_suffix(".moved")) != names[-1]


def test_replicas_share_the_rate_limit_and_keep_their_own_without_redis(server, patient):
    settings, caller = Settings(rate_limit=3), {"REMOTE_ADDR": "192.0.2.1"}
    one, other = (RateLimit(settings, SharedStore(server.url), lambda: 0) for _ in range(2))
    assert [not each.refusal(caller) for each in (one, other, one, other)] == [1, 1, 1, 0]
    server.stop()
    assert [not one.refusal(caller) for _ in range(2)] == [1, 0]


def test_answers_go_on_while_redis_is_away_and_are_shared_again_after(server, patient):
    solved = []
    one, other = replica(server.url, solved), replica(server.url, solved)
    one.get(f"{PATH}?n=1")
    server.stop()
    assert [client.get(f"{PATH}?n=2").json for client in (one, other)] == [{"n": 2}] * 2
    server.start()
    assert [client.get(f"{PATH}?n=3").json for client in (one, other)] == [{"n": 3}] * 2
    assert solved == [1, 2, 2, 3]


def test_answers_go_on_when_redis_hangs():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        client = replica(f"redis://127.0.0.1:{silent.getsockname()[1]}", [])
        assert [client.get(f"{PATH}?n={n}").json["n"] for n in range(3)] == [0, 1, 2]


def test_answers_go_on_whatever_the_client_raises():
    client = replica(f"redis://127.0.0.1:{free_port()}?no_such_option=1", [])
    assert client.get(f"{PATH}?n=1").json == {"n": 1}


def test_a_key_is_the_same_in_another_process_and_for_another_spelling():
    code = "from service.flip7.odds import ODDS; print(ODDS.read({'hand': '×2 7 3'}).key)"
    elsewhere = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert elsewhere.strip() == ODDS.read({"hand": [3, 7, "x2"], "actions": "Give Away"}).key
    assert elsewhere.strip() != ODDS.read({"hand": [3, 7, "x2"], "actions": "self"}).key
