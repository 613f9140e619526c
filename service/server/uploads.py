"""Receiving a request's body. That takes no thread, but it does take memory."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from service.limits import BODY_BYTES, BODY_PAUSE_S, BODY_TIME_S
from service.problems import Problem
from service.runtime.admission import TurnedAway
from service.web.environ import body_ended_early, body_too_large

Receive = Callable[[], Awaitable[dict[str, Any]]]

MOST_BYTES_HELD = 64 * BODY_BYTES
_ALWAYS_ROOM_FOR = 8192  # So that long bodies cannot crowd out ordinary questions.
# A client that is cut off in mid-send sees a broken connection instead of the refusal.
_MOST_BYTES_DRAINED = 16 * BODY_BYTES


class Uploads:
    """The bodies of a worker's requests, from their first byte until they are answered."""

    def __init__(self) -> None:
        self._held = 0

    async def read(self, receive: Receive, announced: int) -> bytes:
        """The whole body, which must later be given to `release`. Raises Problem."""
        if announced > _MOST_BYTES_DRAINED:
            raise body_too_large()
        clock = asyncio.get_running_loop().time
        body, size, has_more, deadline = bytearray(), 0, True, clock() + BODY_TIME_S
        try:
            while has_more and size <= _MOST_BYTES_DRAINED:
                chunk, has_more = await _next(receive, min(deadline, clock() + BODY_PAUSE_S))
                is_whole, size = len(body) == size, size + len(chunk)
                has_room = size <= _ALWAYS_ROOM_FOR or self._held + len(chunk) <= MOST_BYTES_HELD
                if is_whole and has_room and size <= BODY_BYTES:
                    body += chunk
                    self._held += len(chunk)
            if size > BODY_BYTES:
                raise body_too_large()
            if size > len(body):
                raise TurnedAway.overloaded("long bodies are waiting")
        except BaseException:
            self.release(body)
            raise
        return bytes(body)

    def release(self, body: bytes | bytearray) -> None:
        self._held -= len(body)


async def _next(receive: Receive, deadline: float) -> tuple[bytes, bool]:
    try:
        async with asyncio.timeout_at(deadline):
            message = await receive()
    except TimeoutError:
        detail = f"a body may take {BODY_TIME_S} s to arrive, and pause for {BODY_PAUSE_S} s"
        raise Problem(408, "request_timeout", detail, headers={"Connection": "close"}) from None
    if message["type"] != "http.request":
        raise body_ended_early()
    return message.get("body", b""), message.get("more_body", False)
