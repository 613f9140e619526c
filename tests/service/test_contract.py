"""Checks that every route joins by being declared."""

import json
import warnings
from xml.etree import ElementTree

import pytest
import schemathesis
import yaml
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.internal.conjecture import providers
from openapi_spec_validator import validate
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from service import registry
from service.app import create_app
from service.contract import document as contract
from service.questions.fields import ListOf, Object
from service.settings import Settings

PUBLISHED = yaml.load(contract.FILE.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
EXAMPLES = contract.published_examples(PUBLISHED)
QUESTIONS = registry.questions()
OPERATIONS = [(path, method) for path, item in PUBLISHED["paths"].items() for method in item]
STALE = "run `python -m service.contract`"

each_question = pytest.mark.parametrize("question", QUESTIONS.values(), ids=list(QUESTIONS))


def approximately(value, within):
    """Floats differ in their last digits from one processor to another."""
    if isinstance(value, dict):
        return {key: approximately(each, within) for key, each in value.items()}
    if isinstance(value, list):
        return [approximately(each, within) for each in value]
    return pytest.approx(value, rel=1e-9, abs=within) if isinstance(value, float) else value


def nodes(tree, path=()):
    yield path, tree
    if isinstance(tree, dict | list):
        for key, each in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from nodes(each, (*path, key))


def ask(client, question, document):
    if "POST" in question.methods:
        return client.post(question.path, json=document)
    query = {name: json.dumps(value).strip('"') for name, value in document.items()}
    return client.get(question.path, query_string=query)


@pytest.fixture(scope="module")
def quick_app():
    """The real routes, except that random requests may not start long solves."""
    return create_app(Settings(request_log=False, work_limit_s=0.2))


@pytest.fixture(scope="module")
def api(quick_app):
    loaded = schemathesis.openapi.from_dict(PUBLISHED)
    loaded.app = quick_app
    return loaded


def test_the_contract_is_valid_openapi():
    validate(PUBLISHED)


def test_the_contract_matches_the_code():
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # Two schemas with one name.
        assert contract.build(lambda path, _: EXAMPLES.get(path)) == PUBLISHED, STALE


def test_the_contract_is_served_and_lists_every_api_route(client):
    assert client.get("/openapi.yaml").data == contract.FILE.read_bytes()
    routes = {rule.rule for rule in client.application.url_map.iter_rules()}
    assert {route for route in routes if route.startswith("/v1/")} <= set(PUBLISHED["paths"])
    assert set(PUBLISHED["paths"]) <= routes


def test_every_field_is_described():
    undescribed = [
        "/".join(map(str, (*path, name)))
        for path, node in nodes(PUBLISHED["components"]["schemas"])
        if path[-1:] == ("properties",)
        for name, field in node.items()
        if not field.get("description")
    ]
    assert not undescribed


def test_the_contract_says_that_no_key_is_needed():
    assert PUBLISHED["security"] == []


def test_a_bodys_defaults_are_told_and_never_left_for_a_generator_to_send():
    schemas = PUBLISHED["components"]["schemas"]
    assert not [path for path, _ in nodes(schemas) if path[-1:] == ("default",)]
    fields = schemas["Flip7OddsRequest"]["properties"]
    assert fields["actions"]["description"].endswith(" Default: `give_away`.")
    assert fields["exact"]["description"].endswith(" Default: `false`.")


@each_question
def test_a_batch_has_a_type_for_the_question(question):
    schemas = PUBLISHED["components"]["schemas"]
    forms = schemas["Batch"]["properties"]["requests"]["items"]["anyOf"]
    items = [schemas[form["$ref"].rpartition("/")[2]]["properties"] for form in forms]
    (item,) = [each for each in items if each["path"].get("const") == question.path]
    assert ("body" in item) == bool(question.request_schema.fields)


@each_question
def test_every_list_in_a_request_has_a_limit(question):
    def unlimited(field):
        if isinstance(field, ListOf):
            return field.most is None or unlimited(field.item)
        return isinstance(field, Object) and any(map(unlimited, field.schema.fields.values()))

    assert not [name for name, field in question.request_schema.fields.items() if unlimited(field)]


@pytest.mark.parametrize("path", EXAMPLES)
def test_examples_are_true_and_fit_their_schemas(client, api, path):
    for method, operation in PUBLISHED["paths"][path].items():
        if method == "post":
            body = operation["requestBody"]["content"]["application/json"]
            request = body["examples"]["example"]["value"]
            case = api[path][method].Case(body=request, media_type="application/json")
            response = client.post(path, json=request)
        else:
            shown = {p["name"]: p["example"] for p in operation["parameters"] if "example" in p}
            query = {name: as_parameter(value) for name, value in shown.items()}
            case, response = api[path][method].Case(), client.get(path, query_string=query)
        within = 1e-5 if "/game" in path else 1e-12  # The network counts in single precision.
        assert contract.as_example(response.json) == approximately(EXAMPLES[path], within), STALE
        case.validate_response(response, checks=[checks.response_schema_conformance])


def as_parameter(value):
    if isinstance(value, list):
        return ",".join(map(as_parameter, value))
    return value if isinstance(value, str) else json.dumps(value)


def notes_of(response):
    headers = {name: response.headers.get(f"X-{name}") for name in ("method", "warnings")}
    return {name: json.loads(text) for name, text in headers.items() if text}


@each_question
def test_the_example_comes_in_every_format_and_in_a_batch(client, question):
    requests = [{**question.example, "format": format} for format in question.formats]
    alone = [ask(client, question, request) for request in requests]
    batch = {"requests": [{"path": question.path, "body": request} for request in requests]}
    together = client.post("/v1/batch", json=batch).json["responses"]
    assert together == [
        {"status": 200, "body": each.json or each.text, **notes_of(each)} for each in alone
    ]
    if question.svg:
        assert ElementTree.fromstring(alone[-1].data).get("role") == "img"


ODD_VALUES = [None, True, -1, 0, 2.5, 10**30, 1e308, "", "\ud800", [], [[]], [None], {}, {"": {}}]


@each_question
def test_no_odd_value_in_any_field_is_a_server_error(quick_app, question):
    client, example = quick_app.test_client(), json.loads(json.dumps(question.example))
    places = {path for path, _ in nodes(example) if path and all(k in (0, str(k)) for k in path)}
    places |= {(f.data_key or name,) for name, f in question.request_schema.fields.items()}
    for *parents, last in sorted(places, key=str):
        for value in ODD_VALUES:
            holder = document = json.loads(json.dumps(example))
            for parent in parents:
                holder = holder[parent]
            holder[last] = value
            response = ask(client, question, document)
            assert response.status_code in (200, 413, 422), document


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_generated_requests_get_documented_responses(api, path, method, monkeypatch):
    # Hypothesis would also draw on the constants of whichever modules earlier tests have imported.
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    operation = api[path][method]
    conforms = [
        not_a_server_error,
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_headers_conformance,
        checks.response_schema_conformance,
    ]

    @settings(
        max_examples=25,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(generation_mode=GenerationMode.POSITIVE))
    def check(case):
        # Its WSGI client asks for compression, but does not undo it.
        case.call_and_validate(checks=conforms, headers={"Accept-Encoding": "identity"})

    check()
