"""The server's first process: it starts the workers, replaces dead ones, and stops them."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack, suppress
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory

from odds.errors import OddsError
from service import VERSION
from service.server.worker import (
    GRACE_S,
    METRICS_FOLDER,
    POLL_S,
    TERMINAL_SIGNALS,
    Load,
    Worker,
    load_app,
    start_logs,
)
from service.settings import Settings

_SHORTEST_LIFE_S = 5.0  # A replacement that dies sooner shows that the next one would too.

_log = logging.getLogger("service")


def serve(settings: Settings, load: Load = load_app) -> None:
    """Serve until SIGTERM, SIGHUP or Ctrl+C, then finish the requests in flight."""
    address = _free_address(settings.host, settings.port)
    _check_metrics_folder()
    start_logs()
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    _log.info("Flip Odds %s is starting at http://%s:%d", VERSION, host, settings.port)
    count = settings.workers
    if count > 1 and sys.platform != "linux":
        _log.warning("Only Linux spreads a port's connections over processes, so one worker runs.")
        count = 1
    with ExitStack() as stack:
        lifeline = multiprocessing.Pipe(duplex=False)
        worker = Worker(settings, address, load, lifeline, _share_metrics(stack, count))
        _Supervisor(worker).run(count)


class _Supervisor:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._must_live_until: dict[BaseProcess, float] = {}
        self._signals: list[int] = []

    def run(self, count: int) -> None:
        for number in (signal.SIGTERM, *TERMINAL_SIGNALS):
            is_under_nohup = number.name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN
            if not is_under_nohup:
                signal.signal(number, lambda received, _: self._signals.append(received))
        try:
            for _ in range(count):
                self._start(must_live_until=0)
            while not self._signals:
                self._replace_the_dead()
                time.sleep(POLL_S)
            _log.info("Stopping once the requests in flight are answered. Ctrl+C stops at once.")
        finally:
            self._stop()

    def _start(self, must_live_until: float) -> None:
        # A fork server would leave a folder of its own behind, if this process were killed.
        is_forked = multiprocessing.get_start_method() == "fork"
        context = multiprocessing if is_forked else multiprocessing.get_context("spawn")
        process = context.Process(target=self._worker.run)
        process.start()
        self._must_live_until[process] = must_live_until

    def _replace_the_dead(self) -> None:
        for process in [each for each in self._must_live_until if not each.is_alive()]:
            if time.monotonic() < self._must_live_until.pop(process):
                sys.exit("A new worker has ended too, so the server stops.")
            _log.error("A worker has ended with status %s, and is replaced.", process.exitcode)
            self._start(must_live_until=time.monotonic() + _SHORTEST_LIFE_S)

    def _stop(self) -> None:
        self._worker.lifeline[1].close()
        deadline = time.monotonic() + GRACE_S
        for process in self._must_live_until:
            while process.is_alive():
                if signal.SIGINT in self._signals[1:] or time.monotonic() > deadline:
                    process.kill()
                process.join(POLL_S)


def _free_address(host: str, port: int) -> str:
    """The host's address. granian takes no names, and would share a busy port without a word."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise OddsError("", f"cannot listen on {host} port {port}: {reason}") from None


def _check_metrics_folder() -> None:
    folder = os.environ.get(METRICS_FOLDER)
    if folder and not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        raise OddsError(METRICS_FOLDER, "must be a folder that can be written")


def _share_metrics(stack: ExitStack, workers: int) -> str | None:
    """Workers count in files, so that any one can report for all. Returns a folder made for it."""
    if os.environ.get(METRICS_FOLDER):
        return None
    with suppress(OSError):
        folder = TemporaryDirectory(prefix="flip-odds-", ignore_cleanup_errors=True)
        os.environ[METRICS_FOLDER] = stack.enter_context(folder)
        return folder.name
    if workers > 1:
        _log.warning("No temporary folder is writable, so /metrics covers one worker at a time.")
    return None
