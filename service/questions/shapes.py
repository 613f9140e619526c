"""The pieces of JSON Schema from which fields describe themselves. A None is left out."""

from typing import Any

JsonSchema = dict[str, Any]


def integer(low: int | None, high: int | None, description: str | None = None) -> JsonSchema:
    return _stated(type="integer", minimum=low, maximum=high, description=description)


def string(longest: int | None = None) -> JsonSchema:
    return _stated(type="string", maxLength=longest)


def array(
    items: object, description: str | None = None, *, least: int = 0, most: int | None = None
) -> JsonSchema:
    bounds = {"minItems": least or None, "maxItems": most}
    return _stated(type="array", items=items, **bounds, description=description)


def either(*forms: JsonSchema) -> JsonSchema:
    return {"oneOf": list(forms)}


def _stated(**keywords: object) -> JsonSchema:
    return {name: value for name, value in keywords.items() if value is not None}
