"""Joins small ES modules into one classic script, so that the page needs no build step.

It reads only these forms, each at the start of a line:

    import { a, b } from "./module.js";
    import name from "./sheet.css" with { type: "text" };
    export function | async function | const | class name
"""

import json
import re
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}|\w+) from "(\.[^"]+)"[^;\n]*;$', re.MULTILINE)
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
        place = _add((path.parent / found[2]).resolve(), modules, importers)
        return f"const {found[1]} = ${place};"

    names = ", ".join(name for _, name in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(link, source))
    if unread := _UNREAD.search(body):
        raise ValueError(f"{path.name}: cannot join {unread[0]!r}")
    return f"(() => {{\n{body}return {{ {names} }};\n}})()"
