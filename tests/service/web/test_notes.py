"""A table or a chart says how it was obtained, and has the answer's warnings."""

import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from service import registry
from service.cli import main
from service.web.notes import note_headers

EXPORTS = [
    (path, each) for path, asked in registry.questions().items() for each in asked.formats[1:]
]
NEVER_FIRES = {"rules": [{"if": {"points": {"min": 170}}, "then": "hit"}], "otherwise": "stay"}
WARNED = {"hand": [3, 7, 10], "strategy": NEVER_FIRES}


@pytest.mark.parametrize(("path", "format"), EXPORTS)
def test_every_table_and_chart_has_its_method(client, path, format):
    example = registry.questions()[path].example
    method = client.post(path, json=example).json["method"]
    export = client.post(f"{path}?format={format}", json=example)
    assert json.loads(export.headers["X-Method"])["kind"] == method["kind"]
    assert format == "csv" or f"Method: {method['kind']}." in export.text


@pytest.mark.parametrize("game", ["flip7", "vengeance"])
@pytest.mark.parametrize("format", ["csv", "svg"])
def test_warnings_reach_every_client(client, game, format):
    path, request = f"/v1/{game}/verify", WARNED | {"format": format}
    answer = client.post(path, json=WARNED).json
    notes = {"method": answer["method"], "warnings": answer["warnings"]}
    (warning,) = notes["warnings"]

    for address in (path, path, f"{path}/"):  # Solved, then from each cache.
        export = client.post(address, json=request)
        assert {name: json.loads(export.headers[f"X-{name}"]) for name in notes} == notes
    assert {"X-Method", "X-Warnings"} <= set(export.access_control_expose_headers)

    batch = client.post("/v1/batch", json={"requests": [{"path": path, "body": request}]})
    assert batch.json["responses"] == [{"status": 200, "body": export.text, **notes}]

    words = ["vengeance"] * (game == "vengeance") + ["verify", json.dumps(request)]
    printed = CliRunner().invoke(main, words)
    assert printed.stdout_bytes == export.data
    assert f"Warning: {warning}\nMethod: {notes['method']['kind']}" in printed.stderr

    if format == "svg":
        chart = ElementTree.fromstring(export.text)
        drawn = chart.findall("{*}text[@class='mark']")
        assert f"Warning: {warning}" in " ".join(line.text for line in drawn)
        assert 360 < float(drawn[-1].get("y")) < float(chart.get("height"))
        assert json.loads(chart.find("{*}metadata").text) == notes


def test_headers_stay_short_and_printable_whatever_the_notes_hold():
    sentences = [f"the column 'é\r\n\x1b\x7f{n}' was not read" for n in range(500)]
    headers = note_headers({"method": {"assumptions": sentences}, "warnings": sentences})
    text = "".join(headers.values())
    assert (text.isascii(), text.isprintable(), len(text) < 3200) == (True, True, True)
    *shown, rest = json.loads(headers["X-Warnings"])
    assert shown == sentences[: len(shown)] != []
    assert rest == f"{500 - len(shown)} more are in the JSON answer"
