"""Between the server and the WSGI application: it reads each request, and finds it a thread.

It speaks ASGI to the server, since WSGI cannot time out a body, tell that one was cut short, tell
`X_Forwarded_For` from `X-Forwarded-For`, or notice that a client has gone.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes
from weakref import WeakValueDictionary
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import get_content_length

from service.problems import Problem
from service.runtime.admission import Caller, TurnedAway
from service.server.uploads import Receive, Uploads
from service.web.environ import BODY, CALLER, REFUSAL, may_have_body
from service.web.gateway import Gateway
from service.web.replies import Reply, call

Scope = dict[str, Any]
Send = Callable[[dict[str, Any]], Awaitable[None]]

CHEAP_SLOTS = 48
CHEAP_SLOTS_A_ROUTE = 16  # So that one route's trouble leaves room for the others.
MOST_IN_LINE = 1000
_SOON_S = 0.02  # Most requests are over by then, and are spared the cost of watching the client.
_UNPREFIXED = {"HTTP_CONTENT_TYPE": "CONTENT_TYPE", "HTTP_CONTENT_LENGTH": "CONTENT_LENGTH"}


class Front:
    """A request holds a cheap slot until it is answered, or becomes one of the `most_heavy`."""

    def __init__(self, app: WSGIApplication, most_heavy: int) -> None:
        self._uploads = Uploads()
        self._answer = app.reply if isinstance(app, Gateway) else partial(call, app)
        self._is_instant = app.is_instant if isinstance(app, Gateway) else lambda _: False
        self._threads = ThreadPoolExecutor(CHEAP_SLOTS + most_heavy, "request")
        self._slots = asyncio.Semaphore(CHEAP_SLOTS)
        self._route_slots: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._in_line = 0
        self.in_flight = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        self.in_flight += 1
        try:
            reply = await self._reply(environ, receive)
        except Problem as problem:
            reply = self._answer(environ | {REFUSAL: problem})
        finally:
            self.in_flight -= 1
            self._uploads.release(environ.get(BODY, b""))
        status = int(reply.status[:3])
        headers = [(name.encode(), text.encode("latin-1")) for name, text in reply.headers]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": reply.body})

    async def _reply(self, environ: WSGIEnvironment, receive: Receive) -> Reply:
        if may_have_body(environ):
            body = await self._uploads.read(receive, get_content_length(environ) or 0)
            environ[BODY], environ["wsgi.input"] = body, BytesIO(body)
        if self._is_instant(environ):
            return self._answer(environ)
        loop = asyncio.get_running_loop()
        with ExitStack() as cheap_slot, ExitStack() as watching:
            caller = Caller(on_heavy=partial(loop.call_soon_threadsafe, cheap_slot.close))
            environ[CALLER] = caller

            def watch() -> None:
                watching.callback(loop.create_task(_notice_leaving(receive, caller)).cancel)

            watching.callback(loop.call_later(_SOON_S, watch).cancel)
            await self._take_cheap_slot(environ["PATH_INFO"].rstrip("/"), cheap_slot)
            return await loop.run_in_executor(self._threads, self._answer, environ)

    async def _take_cheap_slot(self, route: str, until: ExitStack) -> None:
        if self._in_line >= MOST_IN_LINE:
            raise TurnedAway.overloaded("requests are waiting")
        of_route = self._route_slots.setdefault(route, asyncio.Semaphore(CHEAP_SLOTS_A_ROUTE))
        self._in_line += 1
        try:
            for slots in (of_route, self._slots):
                await slots.acquire()
                until.callback(slots.release)
        finally:
            self._in_line -= 1


async def _notice_leaving(receive: Receive, caller: Caller) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    caller.has_gone = True


def _environ(scope: Scope) -> WSGIEnvironment:
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" not in name:  # Under WSGI it would pass for the header with hyphens.
            key, text = "HTTP_" + name.decode().upper().replace("-", "_"), value.decode("latin-1")
            key = _UNPREFIXED.get(key, key)
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    return environ
