"""The whole contract, from the questions' declarations."""

import json
import re
from collections.abc import Callable
from copy import deepcopy
from inspect import cleandoc
from pathlib import Path
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema, missing

from service import VERSION, registry
from service.app import create_app
from service.contract.client_types import fit_for_generators
from service.contract.operations import (
    INTRODUCTION,
    Example,
    fixed_paths,
    question_path,
    shared_responses,
)
from service.questions.fields import Field

FILE = Path(__file__).parents[2] / "openapi.yaml"

_MOST_PARTS_SHOWN = 800
_ITEMS_KEPT = 3
_NAMING_PACKAGES = ("flip7", "vengeance", "fliptoons", "zipdeck", "stopping")
_NEVER_CUT = ("position", "method")

# Gives the example answer of a path, for its example request.
Examples = Callable[[str, Any], Example]


class _Converter(OpenAPIConverter):
    def field2property(self, field: Any) -> dict[str, Any]:
        if not isinstance(field, Field):
            raise TypeError(f"{field.name}: use the fields of service.questions.fields")
        shape = deepcopy(field.json_schema(self))
        if field.allow_none:
            shape = {"anyOf": [shape, {"type": "null"}]}
        if field.default not in (missing, None) and not field.in_answer:
            shape["default"] = json.loads(json.dumps(field.default))
        return {"description": field.description, **shape} if field.description else shape

    def schema2jsonschema(self, schema: Any) -> dict[str, Any]:
        shape: dict[str, Any] = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        if getattr(schema, "is_answer", False):
            shape["required"] = [name for name, each in schema.fields.items() if not each.optional]
        return {"description": cleandoc(type(schema).__doc__ or ""), **shape}


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


def _component_name(schema: Schema | type[Schema]) -> str:
    """service.flip7.odds.OddsSchema is Flip7Odds. A name that has its game keeps it."""
    kind = schema if isinstance(schema, type) else type(schema)
    package, name = kind.__module__.split(".")[1], kind.__name__.removesuffix("Schema")
    game = package.title() if package in _NAMING_PACKAGES else ""
    return name if name.lower().startswith(_NAMING_PACKAGES) else game + name


def build(examples: Examples) -> dict[str, Any]:
    """The whole contract."""
    plugin = _Plugin(schema_name_resolver=_component_name)
    info = {"description": INTRODUCTION, "license": {"name": "MIT", "identifier": "MIT"}}
    root = {"info": info, "servers": [{"url": "/"}], "security": []}
    spec = APISpec("Flip Odds", VERSION, "3.1.0", [plugin], **root)
    paths = {
        path: question_path(question, plugin.converter, examples(path, question.example))
        for path, question in registry.questions().items()
    }
    paths |= fixed_paths(plugin.converter, examples)
    responses = shared_responses(plugin.converter)
    fit_for_generators(registry.questions().values(), plugin.converter)
    document = spec.to_dict()
    components = {**document.pop("components"), "responses": responses}
    order = ("openapi", "info", "servers", "security")
    whole = {**{key: document[key] for key in order}, "paths": paths, "components": components}
    return dict(json.loads(json.dumps(whole)))


def recorded(path: str, request: Any) -> Example:
    """What the service answers now."""
    client, question = create_app().test_client(), registry.questions().get(path)
    is_posted = question is None or "POST" in question.methods
    response = client.post(path, json=request) if is_posted else client.get(path)
    if response.status_code != 200:
        raise ValueError(f"the example of {path} is refused: {response.text}")
    return as_example(response.json)


def as_example(answer: Any) -> Example:
    """A long answer keeps only the start of each list, and says so."""
    summary = "The answer to the example request"
    if len(re.findall(r"[,:]", json.dumps(answer))) <= _MOST_PARTS_SHOWN:
        return {"summary": summary, "value": answer}
    return {"summary": f"{summary}, with lists cut to {_ITEMS_KEPT}", "value": _abridged(answer)}


def published_examples(document: dict[str, Any]) -> dict[str, Example]:
    """The example answer of each path in a contract."""
    return {
        path: content["examples"]["example"]
        for path, operations in document["paths"].items()
        for operation in operations.values()
        for content in operation["responses"]["200"]["content"].values()
        if "examples" in content
    }


def _abridged(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: each if key in _NEVER_CUT else _abridged(each) for key, each in value.items()}
    return [_abridged(each) for each in value[:_ITEMS_KEPT]] if isinstance(value, list) else value


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # YAML 1.2 readers take more strings for numbers than PyYAML does, so quote them all.
        style = "|" if "\n" in data else "'" if re.match(r"[-+.]?\d", data) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def write(prefixes: tuple[str, ...]) -> None:
    has_old = prefixes and FILE.exists()
    old = published_examples(yaml.safe_load(FILE.read_bytes())) if has_old else {}

    def examples(path: str, request: Any) -> Example:
        is_kept = path in old and not path.startswith(prefixes)
        return old[path] if is_kept else recorded(path, request)

    text = yaml.dump(
        build(examples), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )
    FILE.write_bytes(f"# Written by `python -m service.contract`.\n{text}".encode())
