"""However it is told to, the server stops; and whatever befalls its outputs, it answers."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from tests.service import toy
from tests.service.live import ROOT, launched, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a terminal")

SOON_S = 20  # Well short of the grace period. `benchmarks.load` holds it to 2 s.
# A server that starts quickly. It says when it is loading, and when /wait is being answered.
PROGRAM = """
import os, time, flask
from service import settings
from service.server import supervisor

def load(_):
    print("loading", flush=True)
    time.sleep({load_s})
    app = flask.Flask("a")
    app.add_url_rule("/health", "health", lambda: "")
    app.add_url_rule("/wait", "wait", lambda: print("waiting") or time.sleep(600))
    return app

if __name__ == "__main__":
    {first}
    supervisor.serve(settings.Settings.read(os.environ), load)
"""
OWN_THE_TERMINAL = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"


@pytest.fixture
def program(tmp_path_factory, monkeypatch):
    """It is a file, since a worker that is not forked must import `load`."""
    monkeypatch.setenv("PYTHONPATH", str(ROOT))

    def written(load_s=0, first=""):
        file = tmp_path_factory.mktemp("program") / "quick_server.py"
        file.write_text(PROGRAM.format(load_s=load_s, first=first), encoding="utf-8")
        return (str(file),)

    return written


@pytest.fixture
def terminal():
    keyboard, device = os.openpty()
    with open(keyboard, "wb", 0) as keys, open(device, "rb", 0) as stdin:
        yield keys, {"stdin": stdin, "start_new_session": True}


def is_gone(server):
    """Every process of the server holds this pipe."""
    server.process.communicate(timeout=SOON_S)
    return not server.is_listening()


@pytest.mark.parametrize("is_starting", [False, True])
@pytest.mark.parametrize("how", ["ctrl+c", "hang up", "SIGTERM", "SIGKILL"])
def test_it_stops_and_leaves_nothing_behind(program, terminal, tmp_path, how, is_starting):
    keys, options = terminal
    arguments = program(600 * is_starting, OWN_THE_TERMINAL)
    variables = {"FLIP_ODDS_WORKERS": "2", "TMPDIR": str(tmp_path)}
    with launched(arguments, variables, stderr=subprocess.PIPE, **options) as server:
        wait_until(lambda: "loading" in server.log if is_starting else server.is_healthy())
        assert list(tmp_path.iterdir())
        if how == "ctrl+c":
            keys.write(b"\x03")
        elif how == "hang up":
            keys.close()
        else:
            server.process.send_signal(getattr(signal, how))
        assert is_gone(server)
        assert server.process.returncode == (-signal.SIGKILL if how == "SIGKILL" else 0)
        assert not list(tmp_path.iterdir())


def test_half_a_request_does_not_hold_it_and_nohup_is_respected(program):
    nohup = "import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)"
    with launched(program(first=nohup)) as server:
        wait_until(server.is_healthy)
        with socket.create_connection(("127.0.0.1", server.port)) as idle:
            idle.sendall(b"GET /hea")
            server.process.send_signal(signal.SIGHUP)
            assert all(server.is_healthy() for _ in range(20))
            assert "Stopping" not in server.log
            server.process.terminate()
            assert server.process.wait(SOON_S) == 0


def test_a_second_ctrl_c_does_not_wait_for_requests(program, terminal):
    keys, options = terminal
    with (
        ThreadPoolExecutor() as pool,
        launched(program(first=OWN_THE_TERMINAL), **options) as server,
    ):
        wait_until(server.is_healthy)
        reply = pool.submit(server.request, "/wait")
        wait_until(lambda: "waiting" in server.log)
        keys.write(b"\x03")
        wait_until(lambda: "Stopping" in server.log and not server.is_listening(), SOON_S)
        assert not reply.done()
        keys.write(b"\x03")
        assert server.process.wait(SOON_S) == 0


def test_an_unread_log_and_a_lost_metrics_folder_fail_no_request(tmp_path):
    variables = {"TMPDIR": str(tmp_path)}
    unread = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with launched(toy.PROGRAM, variables, **unread) as server:
        wait_until(server.is_healthy)
        shutil.rmtree(*tmp_path.iterdir())
        connection = HTTPConnection("127.0.0.1", server.port, timeout=SOON_S)
        for _ in range(80):  # Each line has 1.3 kB, and a pipe holds 64.
            connection.request("GET", "/" + "%01" * 200)
            response = connection.getresponse()
            assert (response.status, bool(response.read())) == (404, True)
        server.process.stdout.close()
        assert server.request(toy.PATH)[0] == 200
        assert b'route="other",status="404"} 80' in server.request("/metrics")[1]


def test_closed_outputs_fail_no_request():
    again = "os.execv(sys.executable, [sys.executable, *sys.argv[1:]])"
    with launched(("-c", f"import os, sys; os.closerange(0, 3); {again}", *toy.PROGRAM)) as server:
        wait_until(server.is_healthy, SOON_S)
        assert server.request(toy.PATH)[0] == 200


def test_a_worker_that_cannot_start_says_why(program):
    with launched(program(load_s="1 / 0"), stderr=subprocess.PIPE) as server:
        assert b"ZeroDivisionError" in server.process.communicate(timeout=SOON_S)[1]
        assert server.process.returncode == 1
