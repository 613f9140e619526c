"""One process of the server: how it loads the application, and how it ends."""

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
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import TYPE_CHECKING, Any, NoReturn

import granian._signals
from granian._granian import WorkerSignal

from service import registry
from service.server import output
from service.settings import Settings

if TYPE_CHECKING:
    from flask import Flask

    from service.server.front import Front

GRACE_S = 60
METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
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
    """An ASGI application once it has started. It ends when its lifeline does.

    That is a pipe which the supervisor closes to stop it, and which closes if the supervisor is
    killed. A signal can be missed by a process that is starting, but this cannot.
    """

    settings: Settings
    load: Callable[[Settings], "Flask"]
    lifeline: tuple[Connection, Connection]
    temporary_folder: str | None
    _front: "Front | None" = None
    _has_sigterm: bool = False

    def start(self) -> "Worker":
        _keep_heap_small()
        stop = self._take_signals()
        self.lifeline[1].close()
        Thread(target=self._end_when_told, args=(stop,), name="lifeline", daemon=True).start()
        start_logs()
        if not os.access(os.environ.get(METRICS_FOLDER, ""), os.W_OK):
            os.environ.pop(METRICS_FOLDER, None)  # It has vanished since the server started.
        app = self.load(self.settings)
        from service.server.front import Front

        self._front = Front(app.wsgi_app, self.settings.heavy_solves + self.settings.queue)
        sys.setswitchinterval(_SWITCH_S)
        return self

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "http" and self._front:
            return await self._front(scope, receive, send)
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        self._exit()

    def _take_signals(self) -> Callable[[], None]:
        """Returns what stops granian. Its own handler hangs at a second signal, so it gets none."""
        stop = WorkerSignal()
        granian._signals.set_loop_signals = lambda loop: stop
        signal.signal(signal.SIGTERM, lambda *_: setattr(self, "_has_sigterm", True))
        for name in (
            "SIGINT",
            "SIGHUP",
            "SIGBREAK",
        ):  # A terminal sends these to the supervisor too.
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), signal.SIG_IGN)
        return stop.set

    def _end_when_told(self, stop: Callable[[], None]) -> None:
        while not (self._has_sigterm or self._is_cut_off(0.1)):
            pass
        if self.temporary_folder and self._is_cut_off(0):
            shutil.rmtree(self.temporary_folder, ignore_errors=True)
        stop()
        told = last_busy = time.monotonic()
        while self._front and time.monotonic() < min(last_busy + _LAST_BYTES_S, told + GRACE_S):
            if self._front.in_flight:
                last_busy = time.monotonic()
            time.sleep(0.05)
        self._exit()

    def _is_cut_off(self, within_s: float) -> bool:
        return bool(wait(self.lifeline[:1], within_s))

    def _exit(self) -> NoReturn:
        """Without waiting for a compiler, or for solves whose clients have gone."""
        output.finish()
        os._exit(0)


def _keep_heap_small() -> None:
    """glibc would give each thread a heap, and keep in it freed arrays of up to 32 MB."""
    if platform.libc_ver()[0] == "glibc":
        for option in _MALLOC_OPTIONS.items():
            ctypes.CDLL(None).mallopt(*option)
