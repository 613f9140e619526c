"""The front, with the test in the server's place."""

import asyncio
import json
from threading import Event

import pytest

from service.limits import BODY_BYTES
from service.server import front, uploads
from service.server.front import Front
from service.settings import Settings
from tests.service import toy

JSON = {"content-type": "application/json"}


def front_of(solve=dict, **settings):
    return Front(toy.toy_app(solve, Settings(request_log=False, **settings)).wsgi_app, 4)


async def ask(app, target=toy.PATH, headers=None, chunks=None, *, ends=True, pause=0):
    """The status and the JSON. With `chunks` it is a POST, which stalls unless it `ends`."""
    path, _, query = target.encode().partition(b"?")
    scope = {
        "method": "GET" if chunks is None else "POST",
        "raw_path": path,
        "query_string": query,
        "headers": [(name.encode(), text.encode()) for name, text in (headers or JSON).items()],
        "server": ("127.0.0.1", 80),
        "client": ("192.0.2.1", 1),
        "http_version": "1.1",
        "scheme": "http",
    }
    left, sent = list(chunks or [b""]), []

    async def receive():
        await asyncio.sleep(pause if left else 3600)
        return {"type": "http.request", "body": left.pop(0), "more_body": bool(left) or not ends}

    async def send(message):
        sent.append(message)

    await app(scope, receive, send)
    assert (b"Access-Control-Allow-Origin", b"*") in sent[0]["headers"]
    return sent[0]["status"], json.loads(sent[1]["body"])


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.mark.parametrize(
    ("limit", "upload"),
    [
        ("BODY_PAUSE_S", {"chunks": [b"{"], "ends": False}),
        ("BODY_TIME_S", {"chunks": [b" "] * 50 + [b"{}"], "pause": 0.01}),
    ],
)
def test_a_stalled_or_dripping_upload_is_timed_out(monkeypatch, limit, upload):
    monkeypatch.setattr(uploads, limit, 0.05)
    status, problem = asyncio.run(ask(front_of(), **upload))
    assert (status, problem["code"]) == (408, "request_timeout")


def test_long_bodies_share_a_bounded_memory_and_leave_room_for_short_ones(monkeypatch):
    monkeypatch.setattr(uploads, "MOST_BYTES_HELD", BODY_BYTES)
    app, long = front_of(), [b"{}", b" " * (BODY_BYTES - 2)]

    async def scene():
        stalled = asyncio.create_task(ask(app, chunks=long, ends=False))
        for _ in range(10):
            await asyncio.sleep(0)
        meanwhile = [await ask(app, chunks=long), await ask(app, chunks=[b"{}"])]
        stalled.cancel()
        await asyncio.wait([stalled])
        return [*meanwhile, *[await ask(app, chunks=long) for _ in range(2)]]

    assert [status for status, _ in asyncio.run(scene())] == [503, 200, 200, 200]


@pytest.mark.parametrize(("name", "last"), [("x-forwarded-for", 200), ("x_forwarded_for", 429)])
def test_a_header_with_underscores_is_not_the_real_one(name, last):
    app = front_of(rate_limit=1, trusted_proxies=1)

    async def scene():
        return [(await ask(app, headers={name: f"198.51.100.{n}"}))[0] for n in range(4)]

    assert max(asyncio.run(scene())) == last


def test_a_route_in_trouble_has_a_bounded_line_and_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(front, "CHEAP_SLOTS_A_ROUTE", 2)
    monkeypatch.setattr(front, "MOST_IN_LINE", 2)
    gate, started = Event(), []
    app = front_of(lambda request: started.append(1) or (gate.wait(60) and request), queue=0)

    async def scene():
        held = [asyncio.create_task(ask(app, f"{toy.PATH}?n={n}")) for n in range(3)]
        await until(lambda: len(started) == 2)
        others = [await ask(app, "/health"), await ask(app, "/nowhere")]
        held.append(asyncio.create_task(ask(app, f"{toy.PATH}?n=3")))
        await asyncio.sleep(0)
        others += [await ask(app, f"{toy.PATH}?n=4"), await ask(app, "/health"), len(started)]
        gate.set()
        return others, await asyncio.gather(*held)

    (*others, running), held = asyncio.run(scene())
    assert ([status for status, _ in others], running) == ([200, 404, 503, 200], 2)
    assert held == [(200, {"n": n}) for n in range(4)]


def test_a_heavy_request_holds_no_cheap_slot(monkeypatch):
    monkeypatch.setattr(front, "CHEAP_SLOTS", 1)
    gate = Event()
    app = front_of(lambda request: (request["n"] == 9 or gate.wait(60)) and request)

    async def scene():
        heavy = [asyncio.create_task(ask(app, f"{toy.HEAVY_PATH}?n={n}")) for n in range(4)]
        await asyncio.sleep(0)
        try:
            return await asyncio.wait_for(ask(app, f"{toy.PATH}?n=9"), 30)
        finally:
            gate.set()
            await asyncio.wait(heavy)

    assert asyncio.run(scene()) == (200, {"n": 9})
