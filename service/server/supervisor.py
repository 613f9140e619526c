"""The production server: granian, with a supervisor that replaces dead workers."""

import logging
import os
import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from multiprocessing import Pipe
from tempfile import TemporaryDirectory
from typing import Any

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.mp import MPServer

from odds.errors import OddsError
from service import VERSION
from service.server.worker import GRACE_S, METRICS_FOLDER, Worker, load_app, start_logs
from service.settings import Settings

_CONNECTIONS = 4096
_TO_STDERR = {"class": "logging.StreamHandler", "formatter": "generic"}

_log = logging.getLogger("service")


def serve(settings: Settings, load: Callable[[Settings], Any] = load_app) -> None:
    """Serve until SIGTERM, SIGHUP or Ctrl+C, then finish the requests in flight."""
    address = _free_address(settings.host, settings.port)
    _check_metrics_folder()
    start_logs()
    supervisor = _Supervisor(settings, address)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    _log.info("Flip Odds %s is starting at http://%s:%d", VERSION, host, settings.port)
    with ExitStack() as stack:
        worker = Worker(
            settings, load, supervisor.lifeline, _share_metrics(stack, settings.workers)
        )
        supervisor.serve(target_loader=worker.start, wrap_loader=False)


class _Supervisor(MPServer):
    def __init__(self, settings: Settings, address: str) -> None:
        super().__init__(
            "service",
            address=address,
            port=settings.port,
            interface=Interfaces.ASGI,
            websockets=False,
            workers=settings.workers,
            backpressure=_CONNECTIONS,
            respawn_failed_workers=True,
            workers_kill_timeout=GRACE_S,
            log_level=LogLevels.error,
            log_dictconfig={"handlers": {"console": _TO_STDERR, "access": _TO_STDERR}},
        )
        self.lifeline = Pipe(duplex=False)
        self._is_stopping = self._was_told = False
        hang_up = getattr(signal, "SIGHUP", None)
        self._is_under_nohup = hang_up and signal.getsignal(hang_up) is signal.SIG_IGN

    def signal_handler_interrupt(self, number: int, _frame: object) -> None:
        if not self._was_told:  # One handler within another would wait for its own lock.
            self._was_told = True
            super().signal_handler_interrupt()  # type: ignore[no-untyped-call]
        elif self._is_stopping and number == signal.SIGINT:
            for worker in self.wrks:
                worker.kill()  # type: ignore[no-untyped-call]

    def signal_handler_reload(self, number: int, frame: object) -> None:
        """SIGHUP, on which granian would start new workers."""
        if not self._is_under_nohup:
            self.signal_handler_interrupt(number, frame)

    def shutdown(self, exit_code: int = 0) -> None:
        for worker in self.wrks:
            worker.terminate()  # type: ignore[no-untyped-call]
        self.lifeline[1].close()
        self._is_stopping = True
        if self._was_told:
            self.interrupt_children.clear()  # The same signal may have reached a worker first.
            _log.info("Stopping once the requests in flight are answered. Ctrl+C stops at once.")
        super().shutdown(exit_code)  # type: ignore[no-untyped-call]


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
