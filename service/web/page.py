"""The page at / and the embeddable /widget.js.

Each script is joined from small ES modules, so there is no build step. Only these forms are read,
each at the start of a line:

    import { a, b } from "./module.js";
    import name from "./sheet.css" with { type: "text" };
    import { FLIP7_BONUS } from "odds:flip7";
    export function | async function | const | class name

The third gives constants of a game's `rules/cards.py`, so that the page does not state them again.
"""

import json
import re
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from flask import Blueprint, Response, request

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}|\w+) from "(\.[^"]+|odds:\w+)"[^;\n]*;$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const|class) (\w+))", re.MULTILINE)
_UNREAD = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def bundle(entry: Path) -> str:
    """`entry` and all that it imports, each in a scope of its own. It adds no global name."""
    modules: dict[Path, str] = {}
    _add(entry.resolve(), modules, ())
    values = "".join(f"const ${index} = {value};\n" for index, value in enumerate(modules.values()))
    return f'(() => {{\n"use strict";\n{values}}})();\n'


def _add(path: Path, modules: dict[Path, str], importers: tuple[Path, ...]) -> int:
    """Add a module after those that it imports, and return its place."""
    if path in importers:
        raise ValueError(f"{importers[-1].name} and {path.name} import each other")
    if path not in modules:
        modules[path] = _value(path, modules, (*importers, path))
    return list(modules).index(path)


def _value(path: Path, modules: dict[Path, str], importers: tuple[Path, ...]) -> str:
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".css":
        return json.dumps(" ".join(source.split()))

    def link(found: re.Match[str]) -> str:
        if found[2].startswith("odds:"):
            rules = import_module(f"odds.{found[2].removeprefix('odds:')}.rules.cards")
            constants = {name: getattr(rules, name) for name in re.findall(r"\w+", found[1])}
            return f"const {found[1]} = {json.dumps(constants)};"
        place = _add((path.parent / found[2]).resolve(), modules, importers)
        return f"const {found[1]} = ${place};"

    names = ", ".join(name for _, name in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(link, source))
    if unread := _UNREAD.search(body):
        raise ValueError(f"{path.name}: cannot join {unread[0]!r}")
    return f"(() => {{\n{body}return {{ {names} }};\n}})()"


STATIC = Path(__file__).parents[1] / "static"

POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    )
)
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Referrer-Policy": "no-referrer",
}
_FILES = {
    "/": "page/index.html",
    "/widget.js": "widget.js",
    "/page.js": "page/main.js",
    "/page.css": "page/page.css",
    "/icon.svg": "page/icon.svg",
}
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


@cache
def _text(source: Path) -> str:
    return bundle(source) if source.suffix == ".js" else source.read_text(encoding="utf-8")


def _serve(source: Path) -> Response:
    response = Response(_text(source), 200, _HEADERS, _MEDIA_TYPES[source.suffix])
    response.add_etag()
    response.make_conditional(request)
    return response


page = Blueprint("page", __name__)
for _path, _name in _FILES.items():
    page.add_url_rule(_path, _name.replace(".", "_"), partial(_serve, STATIC / _name))
