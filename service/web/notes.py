"""The method and the warnings of a table or a chart, as response headers."""

import json
from collections.abc import Mapping
from typing import Any

METHOD_HEADER, WARNINGS_HEADER = "X-Method", "X-Warnings"
_MOST_BYTES = 1500  # Of each list. nginx by default fails a response with 4 kB of headers.


def note_headers(notes: Mapping[str, Any]) -> dict[str, str]:
    """Each is JSON, in printable ASCII."""
    method = notes["method"] | {"assumptions": _shortened(notes["method"]["assumptions"])}
    headers = {METHOD_HEADER: json.dumps(method)}
    if "warnings" in notes:
        headers[WARNINGS_HEADER] = json.dumps(_shortened(notes["warnings"]))
    return headers


def _shortened(sentences: list[str]) -> list[str]:
    size = 0
    for count, sentence in enumerate(sentences):
        size += len(json.dumps(sentence)) + len(", ")
        if size > _MOST_BYTES:
            return [*sentences[:count], f"{len(sentences) - count} more are in the JSON answer"]
    return sentences
