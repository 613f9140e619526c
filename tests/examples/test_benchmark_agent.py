"""The adapter, between a mock of the benchmark's runner and the real application."""

import json
from contextlib import contextmanager
from threading import Thread
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from werkzeug.serving import make_server

from examples.benchmark_agent import agent_server
from service.app import create_app


@contextmanager
def serving(server):
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_address[1]}"
    finally:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="module")
def agent():
    with (
        serving(make_server("127.0.0.1", 0, create_app())) as service,
        serving(agent_server(service, 0)) as url,
    ):
        yield url


def call(url, document=None):
    with urlopen(url, None if document is None else json.dumps(document).encode()) as response:
        return json.load(response)


def player(seat, score, numbers, status="active", second_chance=False):
    hand = {"numbers": numbers, "modifiers": [], "second_chance": second_chance}
    return {"id": f"p{seat}", "seat": seat, "score": score, "status": status, **hand}


def move(agent, players, card=None, candidates=(), discard=()):
    game = {
        "you": "p0",
        "dealer": "p1",
        "target_score": 200,
        "decision": {"type": "choose_target", "card": card} if card else {"type": "hit_or_stay"},
        "legal_actions": [f"target:{id}" for id in candidates] or ["hit", "stay"],
        "players": players,
        "discard": [*discard, *[card] * bool(card)],
    }
    return call(f"{agent}/move", {"request_id": "1", "request": {"game": game}})["action"]


def test_it_introduces_itself_and_accepts_the_start_and_end(agent):
    assert call(agent)["protocol"] == "flip7-agent/1"
    assert call(f"{agent}/start", {}) == call(f"{agent}/end", {}) == {}


def test_it_plays_to_win_whatever_the_order_of_the_seats(agent):
    me = player(0, 185, [12, 11, 5])
    assert move(agent, [player(1, 196, [12, 10], "stayed"), me]) == "hit"
    assert move(agent, [me, player(1, 196, [], "busted")], discard=[7, 7, "+2"]) == "stay"


def test_it_aims_only_at_a_candidate(agent):
    players = [player(0, 90, [5]), player(1, 150, [3]), player(2, 120, [12, 11, 9])]
    assert move(agent, players, "freeze", ["p0", "p1", "p2"]) == "target:p1"
    assert move(agent, players, "freeze", ["p0", "p2"]) == "target:p2"
    players[0]["second_chance"] = True
    assert move(agent, players, "second_chance", ["p1", "p2"]) in ("target:p1", "target:p2")


def test_a_bad_move_gets_an_error_and_not_a_guess(agent):
    with pytest.raises(HTTPError, match="400"):
        call(f"{agent}/move", {"request": {}})
    with pytest.raises(HTTPError, match="502"):
        move(agent, [player(0, 0, [3, 3]), player(1, 0, [])])
