"""The production server, as real processes."""

import json
import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from select import select

import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from service.cli import main
from service.limits import BODY_BYTES
from service.settings import Settings
from tests.service import toy
from tests.service.live import free_port, live_server, wait_until

JSON = {"Content-Type": "application/json"}

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def worker_of(server, n):
    return json.loads(server.request(f"{toy.PATH}?n={n}")[1])["n"]


def test_serve_answers_logs_and_refuses_large_bodies(tmp_path):
    with live_server(HOME=str(tmp_path / "missing")) as server:
        status, body = server.request("/v1/flip7/odds?hand=3,7,10", None, {"X-Request-ID": "a-1"})
        assert (status, json.loads(body)["bust_next_card"]["fraction"]) == (200, "17/91")
        (line,) = [json.loads(line) for line in server.log.splitlines() if "a-1" in line]
        assert (line["path"], line["status"], line["bytes"]) == ("/v1/flip7/odds", 200, len(body))

        in_chunks = iter([b'{"hand": [3, ', b"7, 10]}"])
        assert server.request("/v1/flip7/odds", in_chunks, JSON) == (200, body)
        too_long = b"{}" + b" " * 4 * BODY_BYTES
        assert server.request("/v1/flip7/odds", too_long, JSON)[0] == 413
        assert server.request("/v1/flip7/odds", iter([too_long]), JSON)[0] == 413


def test_what_only_a_real_connection_shows(tmp_path):
    def sent(rest, head=f"POST {toy.PATH} HTTP/1.1\r\nHost: a\r\nContent-Type: application/json"):
        client = clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        client.sendall(f"{head}\r\n{rest}".encode())
        return client

    def posted(**body):
        head = f"POST {toy.HEAVY_PATH} HTTP/1.1\r\nHost: a\r\nContent-Type: application/json"
        return sent(f"Content-Length: {len(json.dumps(body))}\r\n\r\n{json.dumps(body)}", head)

    room_for_two = {"FLIP_ODDS_HEAVY_SOLVES": "1", "FLIP_ODDS_QUEUE": "1"}
    with live_server(toy.PROGRAM, **room_for_two) as server, ExitStack() as clients:
        for _ in range(150):
            sent("Content-Length: 9\r\n\r\n{")
        assert server.request(toy.PATH, "{}", JSON)[0] == server.request("/health")[0] == 200

        assert server.request(toy.PATH)[0] == 200
        for body in (
            "Content-Length: 2\r\n\r\n{}",
            "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
        ):
            assert sent(body, f"GET {toy.PATH} HTTP/1.1\r\nHost: a").recv(12) == b"HTTP/1.1 400"

        cut_short = sent("Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n")
        cut_short.shutdown(socket.SHUT_WR)
        assert cut_short.recv(12) == b"HTTP/1.1 400"

        running = posted(gate=str(tmp_path))
        wait_until((tmp_path / "reached").exists)
        try:
            # A client that leaves at once may never reach the queue. One refusal shows who has.
            rivals = {posted(n=n) for n in (1, 2)}
            (refused,), _, _ = select(rivals, [], [], 30)
            assert refused.recv(12) == b"HTTP/1.1 503"
            (queued,) = rivals - {refused}
            queued.shutdown(socket.SHUT_RDWR)
            wait_until(lambda: '"status":499' in server.log, seconds=30)
        finally:
            (tmp_path / "open").touch()
        assert running.recv(12) == b"HTTP/1.1 200"
        assert "Traceback" not in server.log


@posix_only
def test_a_killed_worker_is_replaced():
    with live_server(toy.PROGRAM) as server:
        first = worker_of(server, 1)
        os.kill(first, signal.SIGKILL)
        assert wait_until(lambda: worker_of(server, 2), seconds=60) != first


@posix_only
@pytest.mark.parametrize("to_the_worker", [(), ("SIGTERM",), ("SIGINT", "SIGTERM", "SIGTERM")])
def test_sigterm_finishes_the_requests_in_flight(tmp_path, to_the_worker):
    """systemd signals every process of a service, and a terminal every process of a job."""
    with live_server(toy.PROGRAM) as server, ThreadPoolExecutor() as pool:
        worker = worker_of(server, 1)
        reply = pool.submit(server.request, toy.PATH, json.dumps({"gate": str(tmp_path)}), JSON)
        wait_until((tmp_path / "reached").exists)
        server.process.terminate()
        for name in to_the_worker:
            os.kill(worker, getattr(signal, name))
        try:
            wait_until(lambda: not server.is_listening(), seconds=30)
        finally:
            (tmp_path / "open").touch()
        assert reply.result()[0] == 200
        assert server.process.wait(60) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs several workers")
def test_metrics_add_up_across_workers():
    with live_server(toy.PROGRAM, FLIP_ODDS_WORKERS="2") as server:
        workers = []
        wait_until(lambda: workers.append(worker_of(server, len(workers))) or len({*workers}) == 2)
        for _ in range(6):
            families = text_string_to_metric_families(server.request("/metrics")[1].decode())
            counted = [
                sample.value
                for family in families
                for sample in family.samples
                if sample.name == "flip_odds_requests_total" and sample.labels["route"] == toy.PATH
            ]
            assert counted == [len(workers)]


def test_a_busy_port_is_reported():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["serve", "--port", str(taken.getsockname()[1])])
    assert result.exit_code == 2
    assert "cannot listen on 127.0.0.1" in result.output


@pytest.mark.parametrize(
    ("variable", "text", "cause"),
    [
        ("FLIP_ODDS_WORKERS", "many", "whole number from 1"),
        ("FLIP_ODDS_CACHE_MB", "-1", "whole number from 0"),
        ("FLIP_ODDS_REQUEST_LOG", "maybe", "true or false"),
        ("FLIP_ODDS_REDIS_URL", "secret@localhost", "redis://"),
        ("FLIP_ODDS_REDIS_URL", "redis://:secret@localhost/first", "redis://"),
        ("FLIP_ODDS_REDIS_URL", "redis://:secret@localhost/0?db=1&timeuot=1", "'timeuot'"),
        ("FLIP_ODDS_REDIS_URL", "redis://:secret@localhost?socket_timeout=x", "'socket_timeout'"),
        ("FLIP_ODDS_REDIS_URL", "redis://:secret@localhost?decode_responses=1", "'decode_resp"),
        ("PROMETHEUS_MULTIPROC_DIR", "/no/such/folder", "a folder that can be written"),
        ("FLIP_ODDS_RATELIMIT", "5", "did you mean FLIP_ODDS_RATE_LIMIT"),
    ],
)
def test_bad_settings_stop_the_start(variable, text, cause):
    result = CliRunner().invoke(
        main, ["serve"], env={"FLIP_ODDS_PORT": str(free_port()), variable: text}
    )
    assert result.exit_code == 2
    assert variable in result.output
    assert cause in result.output
    assert "secret" not in result.output


@pytest.mark.parametrize(
    "url",
    [
        "redis://localhost",
        "rediss://a:b@localhost:6380/2?ssl_cert_reqs=none&socket_timeout=0.5&client_name=odds",
        "unix:///run/redis.sock?db=1",
    ],
)
def test_sound_redis_urls_are_taken(url):
    assert Settings.read({"FLIP_ODDS_REDIS_URL": url}).redis_url == url


@pytest.mark.parametrize("service", ["FLIP_ODDS", "FLIP_ODDS_REDIS", "FLIP_ODDS_WORKER"])
def test_what_kubernetes_sets_for_a_service_is_no_setting(service):
    links = {
        "PORT": "tcp://10.0.0.11:80",
        "PORT_80_TCP": "tcp://10.0.0.11:80",
        "PORT_80_TCP_ADDR": "10.0.0.11",
        "PORT_80_TCP_PORT": "80",
        "PORT_80_TCP_PROTO": "tcp",
        "SERVICE_HOST": "10.0.0.11",
        "SERVICE_PORT": "80",
        "SERVICE_PORT_HTTP": "80",
    }
    environment = {f"{service}_{name}": text for name, text in links.items()}
    assert Settings.read(environment | {"FLIP_ODDS_QUEUE": "7"}) == Settings(queue=7)
