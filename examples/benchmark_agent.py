"""Lets the advisor play in the public bot benchmark khe618/flip7, through the HTTP API alone.

    flip-odds serve
    python examples/benchmark_agent.py --port 8080 --service http://localhost:8000

Then give the benchmark the agent http://localhost:8080. This follows its protocol, flip7-agent/1,
as we read it in its source. We have not run the benchmark itself.
"""

import json
from argparse import ArgumentParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

IDENTITY = {"name": "flip-odds", "version": "1", "protocol": "flip7-agent/1"}


def as_seat(player: dict[str, Any]) -> dict[str, Any]:
    """There `score` is the running total, and a busted hand is already among the discards."""
    hand = [*player["numbers"], *player["modifiers"], *["second_chance"] * player["second_chance"]]
    seat = {"id": player["id"], "total": player["score"], "status": player["status"]}
    return seat | ({"hand": hand} if hand and player["status"] != "busted" else {"score": 0})


def as_table(game: dict[str, Any]) -> dict[str, Any]:
    """The request for /v1/flip7/game. A card being aimed is among the discards too."""
    players = sorted(game["players"], key=lambda player: player["seat"])
    ids = [player["id"] for player in players]
    return {
        "players": [as_seat(player) for player in players],
        "me": ids.index(game["you"]),
        "dealer": ids.index(game["dealer"]),
        "discards": game["discard"],
        "target": game["target_score"],
        "action_card": game["decision"].get("card"),
    }


def choose(service: str, game: dict[str, Any]) -> str:
    """The advisor's best choice among the legal actions."""
    body, headers = json.dumps(as_table(game)).encode(), {"Content-Type": "application/json"}
    with urlopen(Request(f"{service}/v1/flip7/game", body, headers), timeout=20) as response:
        answer = json.load(response)
    ranked = [*(f"target:{target['id']}" for target in answer["targets"]), answer["advice"]]
    legal: list[str] = game["legal_actions"]
    return next((action for action in ranked if action in legal), legal[0])


def agent_server(service: str, port: int, host: str = "127.0.0.1") -> ThreadingHTTPServer:
    """A server that speaks the benchmark's protocol."""

    class Agent(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.reply(200, IDENTITY)

        def do_POST(self) -> None:
            try:
                body = self.rfile.read(max(0, int(self.headers.get("Content-Length", 0))))
                if self.path == "/move":
                    game = json.loads(body)["request"]["game"]
                    self.reply(200, {"action": choose(service.rstrip("/"), game)})
                else:
                    self.reply(200 if self.path in ("/start", "/end") else 404, {})
            except HTTPError as refusal:
                self.reply(502, {"error": refusal.read().decode(errors="replace")})
            except OSError as error:
                self.reply(502, {"error": f"cannot reach {service}: {error}"})
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                self.reply(400, {"error": f"not a flip7-agent/1 move: {error!r}"})

        def reply(self, status: int, document: object) -> None:
            body = json.dumps(document).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    return ThreadingHTTPServer((host, port), Agent)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--port", type=int, default=8080)
    parser.add_argument("--service", default="http://localhost:8000")
    options = parser.parse_args()
    print(f"The agent is at http://localhost:{options.port}", flush=True)
    agent_server(options.service, options.port).serve_forever()
