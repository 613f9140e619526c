"""Each parser either refuses an input properly, or reads it in a way that survives a round trip."""

import json
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from urllib.parse import urlencode

from odds.errors import OddsError
from odds.flip7 import game as flip7_game
from odds.flip7.rules.cards import READER as FLIP7
from odds.flip7.strategies.checking.log_review import COLUMNS
from odds.flip7.strategies.state import VOCABULARY
from odds.fliptoons.rules.names import READER as FLIPTOONS
from odds.reading.text_files import decoded
from odds.stopping.files.log import read_log
from odds.stopping.files.score_file import read_score_file
from odds.stopping.reading import read_strategy
from odds.stopping.sample import read_scores
from odds.vengeance import game as vengeance_game
from odds.vengeance.rules.cards import READER as VENGEANCE
from service import registry
from service.formats.json_text import read_json, write_json
from service.problems import Problem
from service.questions.query import read_query

QUESTIONS = registry.questions()


def cards(data: bytes) -> None:
    text = data.decode(errors="replace")
    for reader in (FLIP7, VENGEANCE, FLIPTOONS):
        try:
            read = reader.read(text, "hand")
        except OddsError:
            continue
        assert reader.read(" ".join(read.elements()), "hand") == read
        assert reader.read(dict(read), "hand") == read


def query(data: bytes) -> None:
    """The input is a path, a question mark and a query."""
    path, _, raw = data.partition(b"?")
    if question := QUESTIONS.get(path.decode(errors="replace")):
        with suppress(OddsError, Problem):
            question.read(read_query(raw, question.request_schema))


def json_body(data: bytes) -> None:
    """The input is a path, a space and a body."""
    path, _, body = data.partition(b" ")
    with suppress(Problem):
        document = read_json(body)
        assert _as_written(document) == json.loads(body.decode("utf-8-sig"), parse_float=Decimal)
        if question := QUESTIONS.get(path.decode(errors="replace")):
            question.read(document)


def _as_written(value: object) -> object:
    if isinstance(value, dict):
        return {key: _as_written(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_written(each) for each in value]
    return Decimal(repr(value)) if isinstance(value, float) else value


def csv(data: bytes) -> None:
    with suppress(OddsError):
        assert {entry.decision for entry in read_log(data, COLUMNS, FLIP7).entries} <= {
            "hit",
            "stay",
        }


def scores(data: bytes) -> None:
    with suppress(OddsError):
        counts = read_scores(read_score_file(decoded(data)).scores)
        written = "".join(f"{score},{count}\n" for score, count in counts.items())
        assert read_score_file(f"score,count\n{written}").scores == counts


def strategy(data: bytes) -> None:
    try:
        read = read_strategy(read_json(data), VOCABULARY)
    except (OddsError, Problem):
        return
    echo = read.as_data()
    assert read_strategy(read_json(write_json(echo)), VOCABULARY).as_data() == echo


def record(data: bytes) -> None:
    """The input is a record's JSON, or else the moves of a game of three."""
    try:
        document = read_json(data)
    except Problem:
        document = {"players": 3, "moves": data.decode(errors="replace")}
    for edition in (flip7_game, vengeance_game):
        try:
            game = edition.replay(document)
        except OddsError:
            continue
        assert edition.replay(read_json(write_json(game.record))) == game
        for move in game.next.legal[:2] if game.next else ():
            edition.replay(game.record | {"moves": [*game.record["moves"], move]})


def _as_query(example: dict[str, object]) -> str:
    return urlencode({name: json.dumps(value).strip('"') for name, value in example.items()})


# Each target's check, and the inputs that it starts from.
TARGETS: dict[str, tuple[Callable[[bytes], None], list[bytes]]] = {
    "cards": (
        cards,
        ["3,7; +4 ×2 Second Chance".encode(), b"lucky 13 -4 /2", b"2 bees, snail", b"12x3, two 5s"],
    ),
    "query": (
        query,
        [
            b"/v1/flip7/odds?hand=3+4,%2B4&objective=utility:0,.5,1e3&include=next+card&exact=1",
            *(f"{path}?{_as_query(dict(q.example))}".encode() for path, q in QUESTIONS.items()),
        ],
    ),
    "json": (
        json_body,
        [
            b'/v1/flip7/odds {"objective": {"utility": [0.2, 1e-7, 0.10000000000000001]}}',
            *(f"{path} {json.dumps(q.example)}".encode() for path, q in QUESTIONS.items()),
        ],
    ),
    "csv": (
        csv,
        [
            b'hand,discards,decision\n"3,7",12,hit\n',
            b"\xef\xbb\xbfsep=;\r\nTuesday\r\nHand;Action;Deck count\r\n;;\r\n'+4 7;Stay;1\r\n",
            b"card1,card2,seen,,decision\n3,7,12,12,bank\n",
            b'{"hand": "12 + 10", "decision": "stay"}\n{"hand": [3], "decision": "hit"}',
            "hand\tdecision\n3\thit\n".encode("utf-16"),
        ],
    ),
    "scores": (
        scores,
        [
            b"bust\n22\n32\n",
            b"Run 3\nround;score;games\n7;0;4\n9;22;1\nTotal;22;5",
            b'{"score": 22}\n{"score": "bust"}',
        ],
    ),
    "record": (
        record,
        [
            "7, Freeze @0; 12 ×2 stay Flip 3 @ 1 SC 5 5 shuffle".encode(),
            "5 12 swap @2 @0:5 -4 @1 lucky 13 discard @1: −4 flip four @0 ÷2".encode(),
            b'{"version": 1, "players": ["Ann", "Bo"], "target": 50, "moves": [3, 4, {"turn": 1},'
            b' {"seat": 0, "hand": "5 6", "status": "stayed"}, {"join": "Cy", "total": 9},'
            b' {"leave": 1}, {"scores": [11, null, 30]}, {"dealer": 0}]}',
            b'{"start": {"players": [{"total": 9, "hand": "3 7", "forced_draws": 2}, {}],'
            b' "draw_pile": "3 4", "discards": "9 9", "turn": 1}, "moves": "4 3 9"}',
        ],
    ),
    "strategy": (
        strategy,
        [
            b'{"rules": [{"if": {"points": {"min": 25, "max": 30.5}, "x2": true}, "then": "stay"},'
            b' {"if": {"holds": [3, 7], "bust_next_card": {"min": 0.2}}, "then": "hit"}],'
            b' "otherwise": "hit"}',
            b'{"stay_at": 25}',
            b'{"bitmap": "AAAA"}',
            b'"optimal"',
        ],
    ),
}
