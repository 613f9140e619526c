"""deploy/nginx.conf under a real nginx, with stand-in replicas. Every address is on loopback."""

import json
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread

import pytest
from werkzeug.serving import make_server

from service.app import create_app
from service.problems import MEDIA_TYPE, Problem
from tests.service.live import ROOT, free_port, wait_until

NGINX = shutil.which("nginx")
MAIN = """
daemon off;
master_process off;
user root;  # Unused without workers, but the default group may not exist.
pid pid;
events {}
http {
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    access_log off;
    include site.conf;
}
"""
SPELLING = ("POST", "/v1/flip7/spelling", '{"cards": "2x"}', {"Content-Type": "application/json"})
BATCH = ("POST", "/v1/batch", '{"requests": []}', {"Content-Type": "application/json"})


def version():
    told = subprocess.run([NGINX, "-v"], capture_output=True, text=True).stderr
    return tuple(map(int, re.findall(r"\d+", told)[:3]))


pytestmark = pytest.mark.skipif(
    not NGINX or version() < (1, 27, 3), reason="needs nginx 1.27.3 or later on PATH"
)


def replaced(pattern, replacement, text):
    text, count = re.subn(pattern, replacement, text)
    assert count, pattern
    return text


@contextmanager
def proxy(*replicas, patience="30s"):
    """The port of an nginx in front of these ports, which it tries in this order at first."""
    port, site = free_port(), (ROOT / "deploy/nginx.conf").read_text()
    with tempfile.TemporaryDirectory() as folder, socket.socket(type=socket.SOCK_DGRAM) as dns:
        dns.bind(("127.0.0.1", 0))
        servers = "".join(rf"server 127.0.0.1:{each}\1" for each in replicas)
        site = replaced(r"server odds:8000(.*)", servers, site)
        site = replaced(r"resolver [\d.]+", f"resolver 127.0.0.1:{dns.getsockname()[1]}", site)
        site = replaced("listen 8080", f"listen 127.0.0.1:{port}", site)
        site = replaced(r"(proxy_read_timeout) \w+", rf"\1 {patience}", site)
        Path(folder, "site.conf").write_text(site)
        Path(folder, "main.conf").write_text(MAIN)
        nginx = subprocess.Popen([NGINX, "-p", folder, "-c", "main.conf", "-e", "stderr"])
        try:
            wait_until(lambda: nginx.poll() is not None or ask(port, "GET", "/problem"), 30)
            assert nginx.poll() is None
            yield port
        finally:
            nginx.terminate()
            nginx.wait(30)


def ask(port, method, path, body=None, headers=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


@pytest.fixture(scope="module")
def healthy():
    server = make_server("127.0.0.1", 0, create_app())
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server.port
    server.shutdown()


@pytest.fixture
def hung():
    """It takes connections, and never reads."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


@pytest.fixture
def dead():
    """It refuses connections."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound


@pytest.fixture(scope="module")
def front(healthy):
    with proxy(healthy) as port:
        yield port


def port_of(replica):
    return replica.getsockname()[1]


def check_problem(response, status, code):
    problem = json.loads(response.body)
    assert (response.status, response.headers["Content-Type"]) == (status, MEDIA_TYPE)
    assert problem == Problem(status, code, problem["detail"]).document() | (
        {"title": "URI Too Long"} if status == 414 else {}  # Python renames it.
    )
    assert response.headers.get_all("Access-Control-Allow-Origin") == ["*"]
    assert "X-Request-ID" in response.headers["Access-Control-Expose-Headers"]
    assert len(response.headers.get_all("X-Request-ID")) == 1


@pytest.mark.parametrize("path", ["/metrics", "/metrics/", "/%6detrics", "/metrics%2f?a=1"])
def test_metrics_are_hidden(healthy, front, path):
    assert ask(healthy, "GET", path).status == 200
    check_problem(ask(front, "GET", path), 404, "not_found")


@pytest.mark.parametrize(
    "question", [SPELLING, ("GET", "/v1/flip7/odds?hand=13"), ("OPTIONS", "/v1/batch")]
)
def test_the_services_answers_and_refusals_pass_unchanged(healthy, front, question):
    direct, through = ask(healthy, *question), ask(front, *question)
    assert (through.status, through.body) == (direct.status, direct.body)
    assert through.headers.get_all("Access-Control-Allow-Origin") == ["*"]


@pytest.mark.parametrize("path", ["/health", "/metrics"])
def test_a_request_keeps_its_id_if_that_is_sound(front, path):
    def answered(sent):
        return ask(front, "GET", path, headers=sent).headers["X-Request-ID"]

    assert answered({"X-Request-ID": "game-7.a_b"}) == "game-7.a_b"
    for sent in ({}, {"X-Request-ID": "a b"}, {"X-Request-ID": "a" * 65}):
        assert re.fullmatch("[0-9a-f]{32}", answered(sent))


@pytest.mark.parametrize(
    ("question", "status", "code"),
    [
        (("POST", "/v1/batch", None, {"Content-Length": "20000000"}), 413, "too_large"),
        (("GET", "/v1/flip7/odds?hand=" + "1" * 40_000), 414, "too_large"),
        (("GET", "/health", None, {"Cookie": "a" * 40_000}), 400, "unreadable_request"),
        (("GET", "/%zz"), 400, "unreadable_request"),
        (("POST", "/v1/batch", None, {"Transfer-Encoding": "br"}), 501, "unreadable_request"),
        (("TRACE", "/health"), 405, "method_not_allowed"),
        (("GET", "/problem"), 404, "not_found"),
    ],
)
def test_its_own_refusals_are_problems(front, question, status, code):
    response = ask(front, *question)
    check_problem(response, status, code)
    assert "Retry-After" not in response.headers


@pytest.mark.parametrize("question", [("GET", "/health"), SPELLING, BATCH])
def test_a_replica_that_hangs_is_failed_over(healthy, hung, question):
    expected = ask(healthy, *question)
    with proxy(port_of(hung), healthy, patience="2s") as port:
        response = ask(port, *question)
    assert (response.status, response.body) == (200, expected.body)
    hung.setblocking(False)
    with hung.accept()[0] as first_try:
        assert question[1].encode() in first_try.recv(1000)


def test_a_dead_replica_is_failed_over(healthy, dead):
    with proxy(port_of(dead), healthy) as port:
        assert [ask(port, *SPELLING).status for _ in range(3)] == [200] * 3


@pytest.mark.parametrize(("replica", "status"), [("dead", 502), ("hung", 504)])
def test_with_no_replica_a_client_is_told_to_wait(request, replica, status):
    with proxy(port_of(request.getfixturevalue(replica)), patience="100ms") as port:
        response = ask(port, *SPELLING)
    check_problem(response, status, "unavailable")
    assert response.headers["Retry-After"] == "10"


def test_a_failure_is_logged_without_the_query_or_the_client(dead, capfd):
    path = "/v1/flip7/odds?name=Ada"
    with proxy(port_of(dead)) as port:
        assert ask(port, "GET", path, headers={"X-Request-ID": "a-1"}).status == 502
        assert ask(port, "POST", path, None, {"Content-Length": "20000000"}).status == 413
    log = capfd.readouterr().err
    (line,) = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    assert (line["request_id"], line["replicas"]) == ("a-1", f"127.0.0.1:{port_of(dead)}")
    assert "Ada" not in log
    assert "client" not in log
