"""Fits the contract's schemas to client generators, so that they need no flags."""

import json
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from service.contract.operations import Node, ProblemSchema, route_name
from service.questions.question import Question


def fit_for_generators(questions: Collection[Question[Any, Any]], convert: Any) -> None:
    """Changes the schemas that `convert` has gathered."""
    schemas: Node = convert.spec.components.schemas
    items = {f"{route_name(each)}BatchItem": _batch_item(each, convert) for each in questions}
    for shape in list(_shapes(schemas.values())):
        if "default" in shape:
            _tell_default(shape)
        if shape.get("type") == "object" and "properties" not in shape:
            shape.setdefault("additionalProperties", True)  # Or TypeScript allows it no key.
    distinct = {each.answer: each.answer_schema for each in questions}
    answers = [convert.resolve_nested_schema(each) for each in (*distinct.values(), ProblemSchema)]
    _type_batches(schemas, items, answers)


def _type_batches(schemas: Node, items: Node, answers: list[Node]) -> None:
    """The untyped forms stay, and come first: a Python client reads a value as the first form that
    fits, and drops the fields which that form lacks.
    """
    schemas |= items
    references = [{"$ref": f"#/components/schemas/{name}"} for name in items]
    requests = schemas["Batch"]["properties"]["requests"]
    requests["items"] = {"anyOf": [requests["items"], *references]}
    body = schemas["BatchResponse"]["properties"]["body"]
    body["anyOf"] = [{"type": kind} for kind in body.pop("type")] + answers
    # Here TypeScript must allow no key, or any mistaken body would pass as an untyped item's.
    del schemas["BatchItem"]["properties"]["body"]["additionalProperties"]


def _tell_default(shape: Node) -> None:
    """Generators take `default` for a value to send, or for a field that is always there."""
    default = shape["x-default"] = shape.pop("default")
    shown = default if isinstance(default, str) else json.dumps(default)
    shape["description"] = f"{shape.get('description', '')} Default: `{shown}`.".lstrip()


def _batch_item(question: Question[Any, Any], convert: Any) -> Node:
    fields = question.request_schema.fields.values()
    properties = {"path": {"description": "The route.", "type": "string", "const": question.path}}
    if fields:
        request = convert.resolve_nested_schema(question.request_schema)
        properties["body"] = {"description": "The request.", **request}
    return {
        "description": f"A question for `{question.path}`.",
        "type": "object",
        "properties": properties,
        "required": ["path", "body"] if any(each.required for each in fields) else ["path"],
        "additionalProperties": False,
    }


def _shapes(shapes: Iterable[Any]) -> Iterator[Node]:
    """These schemas, and all that are written out within them."""
    for shape in shapes:
        if isinstance(shape, dict):
            yield shape
            yield from _shapes(shape.get("properties", {}).values())
            yield from _shapes(shape.get(key) for key in ("items", "additionalProperties"))
            for key in ("allOf", "anyOf", "oneOf", "prefixItems"):
                yield from _shapes(shape.get(key, ()))
