"""The example clients print what the docs show, and generated clients work with default flags."""

import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import get_type_hints
from urllib.parse import urlencode

import pytest

from service.contract import document as contract
from tests.service.live import live_server
from tests.surface.listing import read_yaml

ROOT = Path(__file__).parents[2]
TYPESCRIPT = ROOT / "examples/typescript"
JSON = "application/json"


@pytest.fixture(scope="module")
def service():
    with live_server() as server:
        yield server


@pytest.fixture(scope="module")
def document():
    return read_yaml(contract.FILE)


def output(*command, cwd=ROOT, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def shown_in_docs():
    text = (ROOT / "docs/widget.md").read_text(encoding="utf-8")
    return re.search(r"Both print:\n\n```text\n(.*?)```", text, re.DOTALL)[1]


def example_requests(document):
    return {
        path: item["post"]["requestBody"]["content"][JSON]["examples"]["example"]["value"]
        for path, item in document["paths"].items()
        if "post" in item
    }


def test_python(service):
    assert output(sys.executable, "examples/client.py", service.url) == shown_in_docs()


def test_generated_python(service, document, tmp_path, monkeypatch, capsys):
    """One test, since generating and importing the client is most of its time."""
    tools = {**os.environ, "PATH": str(Path(sys.executable).parent)}  # It looks for ruff there.
    generate = ("-m", "openapi_python_client", "generate", "--url", f"{service.url}/openapi.yaml")
    told = output(sys.executable, *generate, cwd=tmp_path, env=tools)
    assert re.findall(r"^WARNING parsing (\w+ \S+)", told, re.MULTILINE) == [
        "POST /v1/flip7/review",  # As CSV.
        "GET /openapi.yaml",
    ]
    assert told.count("WARNING") == 2, told
    monkeypatch.syspath_prepend(tmp_path / "flip-odds-client")
    runpy.run_path(ROOT / "examples/generated_client.py")["main"](service.url)
    assert capsys.readouterr().out == shown_in_docs()

    modules = {
        file.stem.replace("_", ""): f"flip_odds_client.api.{file.parent.name}.{file.stem}"
        for file in tmp_path.glob("*/*/api/*/*.py")
    }

    def endpoint(operation):
        return import_module(modules[operation["operationId"].lower()]).sync

    with import_module("flip_odds_client").Client(service.url) as client:
        for path, request in example_requests(document).items():
            post = endpoint(document["paths"][path]["post"])
            body = get_type_hints(post)["body"].from_dict(request)
            assert body.to_dict() == request, path
            _, answer = service.request(path, json.dumps(request), {"Content-Type": JSON})
            assert post(client=client, body=body).to_dict() == json.loads(answer), path
        for path, item in document["paths"].items():
            if path.startswith("/v1/") and "get" in item:
                query = plain_parameters(item["get"])
                _, answer = service.request(f"{path}?{urlencode(query)}")
                assert endpoint(item["get"])(client=client, **query).to_dict() == json.loads(answer)
    odds = contract.published_examples(document)["/v1/flip7/odds"]["value"]
    check_untyped_batches(import_module("flip_odds_client.models"), odds)


def plain_parameters(operation):
    """The example's, but for those that the client takes as enums."""
    plain = (each for each in operation["parameters"] if "enum" not in str(each["schema"]))
    return {each["name"]: each["example"] for each in plain if "example" in each}


def check_untyped_batches(models, odds):
    """Programs for the first release use these classes, and read a response's body as a dict."""
    body = models.BatchItemBody.from_dict({"hand": [3], "format": "csv"})
    item = models.BatchItem("/v1/flip7/odds", body)
    assert models.Batch.from_dict(models.Batch([item]).to_dict()).requests == [item]
    response = models.BatchResponse.from_dict({"status": 200, "body": odds})
    assert response.body["advice"] == odds["advice"]


def every_example_in_typescript(document):
    yield 'import type { paths } from "./build/api.js";'
    yield f'type Json<Message extends {{ content: any }}> = Message["content"]["{JSON}"];'
    yield 'type Item = Json<paths["/v1/batch"]["post"]["requestBody"]>["requests"][number];'
    yield 'type Body = Json<paths["/v1/batch"]["post"]["responses"][200]>["responses"][0]["body"];'
    # Corrections are objects of any shape.
    corrected = {"record": {"players": 2, "moves": [7, {"any": "key"}]}}
    for path, request in [*example_requests(document).items(), ("/v1/flip7/replay", corrected)]:
        yield f'({json.dumps(request)}) satisfies Json<paths["{path}"]["post"]["requestBody"]>;'
        if path != "/v1/batch":
            yield f"({json.dumps({'path': path, 'body': request})}) satisfies Item;"
    for path, example in contract.published_examples(document).items():
        *_, method = document["paths"][path]
        kind = f'Json<paths["{path}"]["{method}"]["responses"][200]>'
        yield f"({json.dumps(example['value'])}) satisfies {kind};"
        if path != "/v1/batch":
            yield f"(answer: {kind}): Body => answer;"


@pytest.mark.skipif(
    not (shutil.which("npm") and (TYPESCRIPT / "node_modules").exists()),
    reason="TypeScript client: run npm install in examples/typescript",
)
def test_typescript_compiles_strictly_and_runs(service, document, tmp_path):
    folder = tmp_path / "examples/typescript"
    shutil.copytree(TYPESCRIPT, folder, ignore=shutil.ignore_patterns("node_modules", "build"))
    shutil.copy(contract.FILE, tmp_path)
    (folder / "node_modules").symlink_to(TYPESCRIPT / "node_modules")
    (folder / "examples.ts").write_text("\n".join(every_example_in_typescript(document)))
    assert re.findall(r"--[\w-]+", (folder / "package.json").read_text()) == ["--output"]
    output(shutil.which("npm"), "run", "build", cwd=folder)
    assert output("node", "build/client.js", service.url, cwd=folder) == shown_in_docs()
