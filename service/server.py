"""The production server: granian, with a supervisor that replaces dead workers."""

import gc
import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from odds.errors import OddsError
from service import VERSION, registry
from service.settings import Settings
from service.web import uploads

# Threads beyond those that heavy requests and slow uploads can hold.
_THREADS_FOR_CHEAP_REQUESTS = 16
_CONNECTIONS = 4096
_GRACE_S = 60
_TO_STDERR = {"class": "logging.StreamHandler", "formatter": "generic"}

_log = logging.getLogger("service")


def serve(settings: Settings, load: Callable[[Settings], Any] | None = None) -> None:
    """Serve until SIGTERM or Ctrl+C, then finish the requests in flight."""
    _log_to_stderr()
    held_threads = settings.heavy_solves + settings.queue + uploads.MOST_AT_ONCE
    server = Granian(
        "service",
        address=_free_address(settings.host, settings.port),
        port=settings.port,
        interface=Interfaces.WSGI,
        workers=settings.workers,
        blocking_threads=held_threads + _THREADS_FOR_CHEAP_REQUESTS,
        backpressure=_CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=_GRACE_S,
        log_level=LogLevels.error,
        log_dictconfig={"handlers": {"console": _TO_STDERR, "access": _TO_STDERR}},
    )
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    _log.info("Flip Odds %s is starting at http://%s:%d", VERSION, host, settings.port)
    with ExitStack() as stack:
        _share_metrics(stack, settings.workers)
        server.serve(target_loader=partial(load or _load_worker, settings), wrap_loader=False)


def _load_worker(settings: Settings) -> Any:
    """Runs in each worker. The supervisor stays small, since it imports no game."""
    gc.disable()  # Imports make many objects and no garbage.
    from service.app import create_app
    from service.runtime.readiness import Readiness

    _log_to_stderr()
    readiness = Readiness(registry.WARM_UPS)
    app = create_app(settings, readiness=readiness)
    gc.freeze()  # So that no later collection stops every thread to look at them again.
    gc.enable()
    readiness.start()
    return app.wsgi_app


def _log_to_stderr() -> None:
    _log.handlers, _log.propagate = [logging.StreamHandler(sys.stderr)], False
    _log.setLevel(logging.INFO)


def _free_address(host: str, port: int) -> str:
    """The host's address. granian takes no names, and would share a busy port without a word."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise OddsError("", f"cannot listen on {host} port {port}: {reason}") from None


def _share_metrics(stack: ExitStack, workers: int) -> None:
    """Workers count in files, so that any one of them can report for all."""
    variable = "PROMETHEUS_MULTIPROC_DIR"
    if variable not in os.environ:
        with suppress(OSError):
            os.environ[variable] = stack.enter_context(TemporaryDirectory(prefix="flip-odds-"))
    if variable not in os.environ and workers > 1:
        _log.warning("No temporary folder is writable, so /metrics covers one worker at a time.")
