"""Kernels are compiled, or loaded from disk, in the background while the server already listens."""

import logging
import time
from collections.abc import Mapping
from pkgutil import resolve_name
from threading import Thread, Timer
from typing import Any

from service import VERSION
from service.problems import Problem
from service.questions.fields import Choice, ListOf, Text
from service.questions.schemas import AnswerSchema

_LONGER_THAN_A_LOAD_S = 3.0

_log = logging.getLogger("service")


class HealthSchema(AnswerSchema):
    """The state of the worker that answered."""

    status = Choice("Anything else is a 503.", ["ok"])
    version = Text("The version of Flip Odds.")
    warming = ListOf(
        "Kernels that are still being prepared. A question that needs one waits for it.", Text()
    )


class Readiness:
    """Ready once the first warm-up has run, so that a first start does not wait for all games."""

    def __init__(self, warm_ups: Mapping[str, str]) -> None:
        self._warm_ups = dict(warm_ups)
        self._waiting = tuple(warm_ups)
        self._failed: tuple[str, ...] = ()

    def start(self) -> None:
        Thread(target=self.run, name="warm-up", daemon=True).start()

    def run(self) -> None:
        for name, function in self._warm_ups.items():
            try:
                _warm_up(name, function)
            except Exception:
                _log.exception("The %s kernels failed.", name)
                self._failed += (name,)
            self._waiting = self._waiting[1:]
        if not self._failed:
            _log.info("Every game is ready.")

    def health(self) -> dict[str, Any]:
        """The body of /health. Raises a 503 Problem if it cannot answer yet."""
        waiting, retry = self._waiting, {"Retry-After": "1"}
        if self._failed:
            detail = f"these kernels failed, as the log shows: {', '.join(self._failed)}"
            raise Problem(503, "warm_up_failed", detail, headers=retry)
        if waiting and len(waiting) == len(self._warm_ups):
            raise Problem(503, "warming_up", f"preparing the {waiting[0]} kernels", headers=retry)
        return {"status": "ok", "version": VERSION, "warming": list(waiting)}


def _warm_up(name: str, function: str) -> None:
    notice = "Compiling the %s kernels, on this first start only. Questions on them will wait."
    slow = Timer(_LONGER_THAN_A_LOAD_S, _log.info, (notice, name))
    start = time.monotonic()
    slow.start()
    try:
        resolve_name(function)()
    finally:
        slow.cancel()
    if (seconds := time.monotonic() - start) > _LONGER_THAN_A_LOAD_S:
        _log.info("The %s kernels are ready, after %.0f s.", name, seconds)
