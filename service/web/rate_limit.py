"""How many requests each client may make in a clock minute."""

import re
import time
from collections.abc import Callable, Mapping
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from threading import Lock
from typing import Any

from cachetools import LRUCache

from service.problems import Problem
from service.runtime.shared_store import SharedStore
from service.settings import Settings

DEFAULT_LIMIT = 6000
_WINDOW_S = 60
_MOST_CLIENTS = 50_000
_THIS_MACHINE = "loopback"
_LOCAL_HOST = re.compile(r"(localhost|127[.\d]+|0\.0\.0\.0|\[::1?\])(:\d+)?", re.IGNORECASE)
_PROXY_HEADERS = (
    *("HTTP_FORWARDED", "HTTP_VIA", "HTTP_X_REAL_IP"),
    *("HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_HOST", "HTTP_X_FORWARDED_PROTO"),
)


class RateLimit:
    def __init__(
        self, settings: Settings, store: SharedStore | None, clock: Callable[[], float] = time.time
    ) -> None:
        self._spares_this_machine = settings.rate_limit is None and not settings.trusted_proxies
        self._limit = DEFAULT_LIMIT if settings.rate_limit is None else settings.rate_limit
        self._proxies, self._store, self._clock = settings.trusted_proxies, store, clock
        self._counts: LRUCache[str, int] = LRUCache(_MOST_CLIENTS)
        self._lock = Lock()
        self.is_shared = bool(store and self._limit)  # If so, counting may wait for Redis.

    def refusal(self, environ: Mapping[str, Any]) -> Problem | None:
        """Count a request. Returns a 429 if it is one too many."""
        client = _client(self._address(environ))
        is_spared = self._spares_this_machine and client == _THIS_MACHINE
        if not self._limit or (is_spared and not _is_relayed(environ)):
            return None
        window, elapsed = divmod(int(self._clock()), _WINDOW_S)
        key = f"{window}:{client}"
        with self._lock:  # Counted here too, so that the limit holds if Redis goes away.
            count = self._counts[key] = self._counts.get(key, 0) + 1
        if self._store and count <= self._limit:
            count = self._store.count(key, 2 * _WINDOW_S) or count
        if count <= self._limit:
            return None
        wait = _WINDOW_S - elapsed
        detail = f"at most {self._limit} requests a minute; ask again in {wait} s"
        return Problem(429, "rate_limited", detail, headers={"Retry-After": str(wait)})

    def _address(self, environ: Mapping[str, Any]) -> str:
        if self._proxies:
            # Each proxy appends its caller. Anything further left is the client's own claim.
            hops: list[str] = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
            if len(hops) >= self._proxies and (hop := hops[-self._proxies].strip()):
                return hop[:64]
        return str(environ.get("REMOTE_ADDR", ""))


def _is_relayed(environ: Mapping[str, str]) -> bool:
    """Whether a request from loopback shows that a proxy there has passed it on."""
    return (
        any(map(environ.get, _PROXY_HEADERS))
        or environ.get("SERVER_PROTOCOL") == "HTTP/1.0"  # As a bare `proxy_pass` of nginx 1.28.
        or not _LOCAL_HOST.fullmatch(environ.get("HTTP_HOST", "localhost"))
    )


@lru_cache(maxsize=4096)
def _client(text: str) -> str:
    """One name for all of a client's addresses: an IPv6 customer has a whole /64."""
    has_port = text.count(":") == 1 or "]:" in text
    try:
        address = ip_address((text.rpartition(":")[0] if has_port else text).strip("[]"))
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return _THIS_MACHINE
    return str(IPv6Network((int(address), 64), strict=False) if address.version == 6 else address)
