"""The conventions that every route shares, shown on Flip 7's."""

import gzip
import json
import re

import pytest

from odds.reading import json_text
from service import limits
from service.settings import Settings
from tests.service import toy
from tests.service.live import ROOT

ODDS = "/v1/flip7/odds"


def problem(response):
    assert response.mimetype == "application/problem+json"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.json["status"] == response.status_code
    return response.status_code, response.json["code"], response.json["detail"]


@pytest.mark.parametrize(
    ("query", "hand"),
    [
        ("hand=3+4", "3 4"),
        ("hand=3,plus4", "3 +4"),
        ("hand=3,%2B4", "3 +4"),
        ("hand=3%2C+4", "3 4"),
        ("hand=3,+7,+12", "3 7 12"),
        ("hand=3,+2x", "3 x2"),
        ("hand=3;4", "3 4"),
        ("hand=3&hand=4", "3 4"),
        ("hand[]=3&hand[]=4", "3 4"),
        ("hand=[3,x2]", "3 x2"),
        ('hand={"3":1,"%2B4":1}', "3 +4"),
        ("hand=5+Second+Chance+%C3%972", "5 x2 second_chance"),
        ("hand=5&deck_count=&freeze_pending=False&", "5"),
    ],
)
def test_cards_in_a_url(client, query, hand):
    assert client.get(f"{ODDS}?{query}").json["position"]["hand"] == hand.split()


@pytest.mark.parametrize("value", ["3,+4", "+4", "3++4", "3;+10", "3+4,5", '{"+4":1}', "[+4]"])
def test_a_bare_plus_that_could_be_a_card_is_refused(client, value):
    status, code, detail = problem(client.get(f"{ODDS}?hand={value}"))
    assert (status, code) == (422, "ambiguous_plus")
    assert re.search(r"^hand: .*plus\d+ or %2B\d+", detail)


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("hnad=3", 422, "hnad: unknown field; did you mean 'hand'"),
        ("actions=self&actions=give_away", 422, "actions: is given more than once"),
        ("deck_count=1.5", 422, "deck_count: must be a whole number"),
        ("deck_count=" + "9" * 10_000, 422, "deck_count: must be a whole number"),
        ("deck_count=" + "0" * 2000 + "12", 422, "deck_count: must be a whole number"),
        ("objective=reach:NaN", 422, "objective.reach"),
        ("objective=utility:1e999", 422, "objective.utility.0"),
        ("include=fraction", 422, "did you mean 'fractions'"),
        ("format=pdf", 422, "format: must be one of json, csv, svg"),
        ("hand.x=1", 422, "hand.x: is not a field"),
        ("hand=%FF", 400, "UTF-8"),
        ("hand=" + "1," * limits.QUERY_BYTES, 413, f"{limits.QUERY_BYTES} bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_queries(client, query, status, cause):
    found, _, detail = problem(client.get(f"{ODDS}?{query}"))
    assert found == status
    assert cause in detail


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "not valid JSON"),
        (b'{"hand": [3,]}', 400, "line 1, column 1"),
        (b'{"hand": "\xff"}', 400, "UTF-8"),
        (b'{"hand": [3], "hand": [4]}', 400, "duplicate key 'hand'"),
        (b'{"deck_count": NaN}', 400, "NaN"),
        (b'{"objective": {"utility": [-Infinity]}}', 400, "-Infinity"),
        (b'{"objective": {"utility": [1e999]}}', 422, "objective.utility.0"),
        (b'{"deck_count": 1e99999999999999999999}', 400, "too many digits"),
        (b'{"deck_count": %s}' % (b"9" * 10_000), 400, "too many digits"),
        (b'{"deck_count": 0.%s}' % (b"9" * 10_000), 400, "too many digits"),
        (b'{"deck_count": true}', 422, "deck_count: must be a whole number"),
        (b'{"deck_count": "1"}', 422, "deck_count: must be a whole number"),
        (b'{"freeze_pending": 1}', 422, "freeze_pending: must be true or false"),
        (b'{"hand": [true]}', 422, "hand: True is not a card"),
        (b'{"drawPile": []}', 422, "did you mean 'draw_pile'"),
        (b"[3, 7]", 422, "must be a JSON object"),
        (b"null", 422, "must be a JSON object"),
        (b'{"hand": %s}' % (b"[" * 16 + b"]" * 16), 413, "nested at most 16"),
        (b"[" * 17, 413, "nested at most 16"),
        (b"[" * 19_000, 413, "nested at most 16"),
        (b"[%s]" % b",".join([b"[]"] * 20_000), 413, "20000 lists and objects"),
        (b"[%s1]" % (b"1," * 200_000), 413, "200000 values"),
        (b'{"hand": [%s1]}' % (b"1," * 1000), 413, "hand: at most 1000 cards"),
        (b" " * limits.BODY_BYTES + b"{}", 413, f"{limits.BODY_BYTES} bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_bodies(client, body, status, cause):
    found, _, detail = problem(client.post(ODDS, data=body, content_type="application/json"))
    assert found == status
    assert cause in detail
    assert len(detail) < 300


@pytest.mark.parametrize("media_type", ["text/plain", "application/x-www-form-urlencoded", None])
def test_a_wrong_content_type(client, media_type):
    assert client.post(ODDS, data="{}", content_type="application/json").status_code == 200
    status, _, detail = problem(client.post(ODDS, data="{}", content_type=media_type))
    assert status == 415
    assert "send application/json" in detail


def test_harmless_variations_of_a_body(client):
    body = b'\xef\xbb\xbf{"hand": [3.0, "7"], "deck_count": 1.0, "table": null}\r\n'
    response = client.post(ODDS, data=body, content_type="application/json; charset=utf-8")
    assert response.data == client.get(f"{ODDS}?hand=3,7").data


def test_a_post_may_have_a_query_but_not_the_same_field_twice(client):
    assert client.post(f"{ODDS}?format=csv", json={"hand": [12, 11]}).mimetype == "text/csv"
    assert "both" in problem(client.post(f"{ODDS}?hand=3", json={"hand": [4]}))[2]


@pytest.mark.parametrize("path", [ODDS, f"{ODDS}/", f"{ODDS}?hand=3", "/v1/vengeance/odds"])
def test_a_get_with_a_body_is_refused_though_its_url_is_cached(client, path):
    assert client.get(path, headers={"Content-Length": "0"}).status_code == 200
    status, code, detail = problem(client.get(path, json={"hand": [12, 11, 10]}))
    assert (status, code) == (400, "unreadable_body")
    assert "use POST" in detail
    assert client.head(path, data="hand=12").status_code == 400


def test_a_compressed_body_is_refused_as_that(client):
    sent = {"data": gzip.compress(b"{}"), "content_type": "application/json"}
    status, _, detail = problem(client.post(ODDS, headers={"Content-Encoding": "gzip"}, **sent))
    assert (status, detail) == (415, "the Content-Encoding is gzip; send the body uncompressed")


@pytest.mark.parametrize(
    ("route", "field", "hint"),
    [
        ("flip7/odds", "total", "/v1/flip7/game"),
        ("flip7/thresholds", "players", "/v1/flip7/game"),
        ("vengeance/odds", "Total", "/v1/vengeance/game"),
        ("flip7/game", "total", "belongs in each of players"),
        ("fliptoons/odds", "player_count", "belongs in context"),
    ],
)
def test_a_misplaced_field_is_pointed_to_its_place(client, route, field, hint):
    for response in (
        client.post(f"/v1/{route}?{field}=185"),
        client.post(f"/v1/{route}", json={field: 185}),
    ):
        _, code, detail = problem(response)
        assert (code, hint in detail, "table" in detail) == ("unknown_field", True, False)


def test_every_faulty_field_is_listed(client):
    errors = client.post(ODDS, json={"hand": [13], "include": ["outcomes", 1]}).json["errors"]
    assert [error["field"] for error in errors] == ["hand", "include.1"]


def test_unknown_routes_and_methods(client):
    assert f"did you mean '{ODDS}'" in problem(client.get("/v1/flip7/odd"))[2]
    response = client.delete(ODDS)
    assert problem(response)[:2] == (405, "method_not_allowed")
    assert response.headers["Allow"] == "GET, HEAD, OPTIONS, POST"


def test_a_fault_of_ours_is_a_problem_that_tells_nothing(caplog):
    client = toy.toy_app(lambda request: {"n": 1 // request["n"]}).test_client()
    assert problem(client.get(toy.PATH))[:2] == (500, "internal_error")
    batch = {"requests": [{"path": toy.PATH, "body": {"n": n}} for n in (0, 1)]}
    response = client.post("/v1/batch", json=batch)
    assert [each["status"] for each in response.json["responses"]] == [500, 200]
    assert "Division" not in response.text


@pytest.mark.parametrize("encoding", ["identity", "gzip", "br"])
def test_etags(client, encoding):
    url, accepts = f"{ODDS}?hand=9,10,11", {"Accept-Encoding": encoding}
    first = client.get(url, headers=accepts)
    assert first.headers.get("Content-Encoding", "identity") == encoding
    assert first.cache_control.max_age == 0  # The next build may answer otherwise.
    held = {**accepts, "If-None-Match": first.headers["ETag"]}
    assert client.get(f"{ODDS}?hand=11+10+9", headers=held).status_code == 304
    assert client.get(f"{ODDS}?hand=9,10,12", headers=held).status_code == 200
    assert client.get(url, headers=accepts).data == first.data


@pytest.mark.parametrize("path", [ODDS, f"{ODDS}/", "/openapi.yaml", "/", "/widget.js"])
def test_an_etag_is_weak_since_gzip_writes_the_time(client, path):
    accepts = {"Accept-Encoding": "gzip"}
    headers = client.get(path, headers=accepts).headers
    assert (headers["Content-Encoding"], headers["ETag"][:2]) == ("gzip", "W/")
    assert client.get(path, headers=accepts | {"If-None-Match": headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", [f"{ODDS}?hand=9,10,11", "/openapi.yaml"])
@pytest.mark.parametrize(
    ("accepted", "used"),
    [
        ("gzip;q=0", None),
        ("gzip; Q=0.0, br;q=0", None),
        ("*;q=0", None),
        ("br;q=0, *", "gzip"),
        ("br;q=0.1, GZIP", "gzip"),
        ("gzip;q=0.5, identity", None),
        ("gzip, deflate, br", "br"),
    ],
)
def test_only_an_accepted_encoding_is_used(client, path, accepted, used):
    response = client.get(path, headers={"Accept-Encoding": accepted})
    assert response.headers.get("Content-Encoding") == used


def test_compression_changes_no_content(client):
    url = f"{ODDS}?hand=3,7,10&include=outcomes"
    packed, plain = client.get(url, headers={"Accept-Encoding": "gzip"}), client.get(url)
    assert gzip.decompress(packed.data) == plain.data
    assert len(packed.data) < len(plain.data) / 2


def test_any_origin_may_call(client):
    asks = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    origin = {"Origin": "https://example.org"}
    allowed = client.options(ODDS, headers=origin | asks).headers
    assert allowed["Access-Control-Allow-Origin"] == "*"
    assert "Content-Type" in allowed["Access-Control-Allow-Headers"]
    assert "POST" in allowed["Access-Control-Allow-Methods"]
    exposed = client.get(ODDS, headers=origin).access_control_expose_headers
    assert {"ETag", "X-Release", "X-Request-ID"} <= set(exposed)


@pytest.mark.parametrize("method", ["GET", "OPTIONS"])
@pytest.mark.parametrize("path", ["/metrics", "/metrics/", "//metrics"])
def test_no_other_origin_may_read_the_metrics(client, method, path):
    response = client.open(method=method, environ_overrides={"PATH_INFO": path})
    assert response.status_code == 200
    assert "Access-Control-Allow-Origin" not in response.headers


def test_a_bad_batch_item_fails_alone(client):
    requests = [
        {"path": ODDS, "body": {"hand": [12]}},
        {"path": ODDS, "body": {"hand": [13]}},
        {"path": "/v1/batch", "body": {"requests": []}},
        {"path": ODDS, "body": [12]},
        {"body": {}},
        None,
        {"path": f"{ODDS}?hand=12"},
    ]
    responses = client.post("/v1/batch", json={"requests": requests}).json["responses"]
    assert [each["status"] for each in responses] == [200, 422, 404, 422, 422, 422, 200]
    assert responses[0]["body"] == responses[-1]["body"] == client.get(f"{ODDS}?hand=12").json
    assert responses[1]["body"] == client.get(f"{ODDS}?hand=13").json


def test_too_long_a_batch_is_refused_before_any_work():
    solved = []
    client = toy.toy_app(lambda request: solved.append(request) or request).test_client()
    requests = [{"path": toy.PATH, "body": {"n": n}} for n in range(limits.BATCH_REQUESTS + 1)]
    assert problem(client.post("/v1/batch", json={"requests": requests}))[:2] == (413, "too_large")
    assert not solved
    assert client.post("/v1/batch", json={"requests": requests[1:]}).status_code == 200


def test_a_batch_ends_when_its_answers_are_too_long(monkeypatch):
    monkeypatch.setattr("service.web.batch.BATCH_ANSWER_BYTES", 40)
    requests = [{"path": toy.PATH, "body": {"n": n}} for n in (0, 1, 2)]
    response = toy.toy_app(dict).test_client().post("/v1/batch", json={"requests": requests})
    assert [each["status"] for each in response.json["responses"]] == [200, 200, 413]


def test_the_reference_page_needs_nothing_from_elsewhere(client):
    links = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert links
    assert all(link.startswith("/") and client.get(link).status_code == 200 for link in links)


def test_one_log_line_a_request_whatever_it_holds(capsys):
    client = toy.toy_app(dict, Settings()).test_client()
    response = client.get('/a%0A"b?name=Ada', headers={"X-Request-ID": '"}'})
    (line,) = capsys.readouterr().out.splitlines()
    assert json.loads(line)["path"] == '/a\n"b'
    assert json.loads(line)["request_id"] == response.headers["X-Request-ID"] != '"}'
    assert "Ada" not in line


@pytest.mark.parametrize("sent", [b"", b"{}"])
def test_a_body_that_is_cut_short_is_refused_under_any_server(sent):
    options = {"content_type": "application/json", "environ_overrides": {"CONTENT_LENGTH": "9"}}
    response = toy.toy_app(dict).test_client().post(toy.PATH, data=sent, **options)
    assert (response.status_code, response.json["detail"]) == (400, "the body ended early")


def test_metrics_count_routes_and_sources():
    client = toy.toy_app(dict).test_client()
    for path in (toy.PATH, toy.PATH, "/nowhere"):
        client.get(path)
    page = client.get("/metrics").text
    assert f'requests_total{{method="GET",route="{toy.PATH}",status="200"}} 2' in page
    assert 'requests_total{method="GET",route="other",status="404"} 1' in page
    assert 'answers_total{source="solved"} 1' in page
    assert 'answers_total{source="cache"} 1' in page


def test_the_docs_state_the_limits():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    of_json = ("JSON_DEPTH", "JSON_VALUES", "JSON_CONTAINERS", "NUMBER_LENGTH")
    for name, limit in (vars(limits) | {each: vars(json_text)[each] for each in of_json}).items():
        assert not name.isupper() or re.search(rf"\| {limit:,}\b", page), name
