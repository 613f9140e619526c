"""Repeats the response to a request seen before, byte for byte, without parsing it again."""

from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from service.runtime.byte_cache import ByteCache
from service.web.environ import BODY
from service.web.replies import Reply, call

_LONGEST_BODY = 4096
_ENTRY_OVERHEAD = 1500


class ResponseCache:
    """In front of `app`, for the `paths` whose answer depends only on the request."""

    def __init__(
        self,
        app: WSGIApplication,
        paths: set[str],
        most_bytes: int,
        on_hit: Callable[[], None],
    ) -> None:
        self._app, self._paths, self._on_hit = app, paths, on_hit
        self._replies: ByteCache[Reply] = ByteCache(most_bytes)

    def kept(self, environ: WSGIEnvironment) -> Reply | None:
        parts = self._key(environ)
        return self._replies.get(parts) if parts else None

    def repeat(self, reply: Reply) -> Reply:
        self._on_hit()
        return reply

    def reply(self, environ: WSGIEnvironment) -> Reply:
        parts = self._key(environ)
        if parts and (reply := self._replies.get(parts)):
            return self.repeat(reply)
        reply = call(self._app, environ)
        if parts and reply.status.startswith("200"):
            size = len(reply.body) + sum(map(len, parts)) + _ENTRY_OVERHEAD
            self._replies.put(parts, reply, size)
        return reply

    def _key(self, environ: WSGIEnvironment) -> tuple[Any, ...] | None:
        """Everything that the response depends on, or None if it is not to be kept."""
        path, method, get = environ["PATH_INFO"], environ["REQUEST_METHOD"], environ.get
        if path not in self._paths or "HTTP_IF_NONE_MATCH" in environ:
            return None
        key = path, get("QUERY_STRING", ""), get("HTTP_ACCEPT_ENCODING", "")
        if method == "GET":
            return key
        if method == "POST" and len(environ[BODY]) <= _LONGEST_BODY:
            return (*key, get("CONTENT_TYPE", ""), environ[BODY])
        return None
