"""One process of the server: how it loads the application, and how it ends."""

import asyncio
import ctypes
import gc
import logging
import os
import platform
import shutil
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import TYPE_CHECKING, NoReturn

from granian import loops
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.embed import Server

from service import registry
from service.server import output
from service.settings import Settings

if TYPE_CHECKING:
    from flask import Flask

    from service.server.front import Front

Load = Callable[[Settings], "Flask"]

GRACE_S = 60
POLL_S = 0.1
TERMINAL_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP", "SIGBREAK")
]
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_CONNECTIONS, _BACKLOG = 4096, 1024
_TO_STDERR = {"class": "logging.StreamHandler", "formatter": "generic"}
_LAST_BYTES_S = 1.0  # For answers to leave. A connection with half a request gets no longer.
# A cheap question gives up the GIL at each kernel, and waits this long for a heavy one to do so.
_SWITCH_S = 0.0005
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # From malloc.h.
_MALLOC_OPTIONS = {_M_ARENA_MAX: 1, _M_MMAP_THRESHOLD: 4 << 20, _M_TRIM_THRESHOLD: 16 << 20}


def load_app(settings: Settings) -> "Flask":
    """The supervisor stays small, since it imports no game."""
    gc.disable()  # Imports make many objects and no garbage.
    from service.app import create_app
    from service.runtime.readiness import Readiness

    readiness = Readiness(registry.WARM_UPS)
    app = create_app(settings, readiness=readiness)
    gc.freeze()  # So that no later collection stops every thread to look at them again.
    gc.enable()
    readiness.start()
    return app


def start_logs() -> None:
    output.take_over()
    log = logging.getLogger("service")
    log.handlers, log.propagate = [logging.StreamHandler(sys.stderr)], False
    log.setLevel(logging.INFO)


@dataclass
class Worker:
    """It serves the application with granian, and ends when its lifeline does.

    That is a pipe which the supervisor closes to stop it, and which closes if the supervisor is
    killed. A signal can be missed by a process that is starting, but this cannot.
    """

    settings: Settings
    address: str
    load: Load
    lifeline: tuple[Connection, Connection]
    temporary_folder: str | None
    _serving: "tuple[Front, Callable[[], object]] | None" = None  # And what stops the listening.
    _has_sigterm: bool = False

    def run(self) -> NoReturn:
        _keep_heap_small()
        signal.signal(signal.SIGTERM, lambda *_: setattr(self, "_has_sigterm", True))
        for number in TERMINAL_SIGNALS:  # The supervisor gets these too, and acts on them.
            signal.signal(number, signal.SIG_IGN)
        self.lifeline[1].close()
        Thread(target=self._end_when_told, name="lifeline", daemon=True).start()
        start_logs()
        if not os.access(os.environ.get(METRICS_FOLDER, ""), os.W_OK):
            os.environ.pop(METRICS_FOLDER, None)  # It has vanished since the server started.
        app = self.load(self.settings)
        sys.setswitchinterval(_SWITCH_S)
        loops.get("auto").run_until_complete(self._serve(app))
        _exit()

    async def _serve(self, app: "Flask") -> None:
        from service.server.front import Front

        front = Front(app.wsgi_app, self.settings.heavy_solves + self.settings.queue)
        # granian's other server takes the signals, and hangs at a second one.
        server = Server(
            front,
            self.address,
            self.settings.port,
            interface=Interfaces.ASGINL,
            websockets=False,
            backlog=_BACKLOG,
            backpressure=_CONNECTIONS,
            log_level=LogLevels.error,
            log_dictconfig={"handlers": {"console": _TO_STDERR, "access": _TO_STDERR}},
        )
        self._serving = front, partial(asyncio.get_running_loop().call_soon_threadsafe, server.stop)
        await server.serve()

    def _end_when_told(self) -> NoReturn:
        while not (self._has_sigterm or self._is_cut_off(POLL_S)):
            pass
        if self.temporary_folder and self._is_cut_off(0):
            shutil.rmtree(self.temporary_folder, ignore_errors=True)
        if self._serving:
            front, stop_listening = self._serving
            stop_listening()
            _wait_for_requests(front)
        _exit()

    def _is_cut_off(self, within_s: float) -> bool:
        return bool(wait(self.lifeline[:1], within_s))


def _wait_for_requests(front: "Front") -> None:
    told = last_busy = time.monotonic()
    while time.monotonic() < min(last_busy + _LAST_BYTES_S, told + GRACE_S):
        if front.in_flight:
            last_busy = time.monotonic()
        time.sleep(POLL_S / 2)


def _exit() -> NoReturn:
    """Without waiting for a compiler, or for solves whose clients have gone."""
    output.finish()
    os._exit(0)


def _keep_heap_small() -> None:
    """glibc would give each thread a heap, and keep in it freed arrays of up to 32 MB."""
    if platform.libc_ver()[0] == "glibc":
        for option in _MALLOC_OPTIONS.items():
            ctypes.CDLL(None).mallopt(*option)
