"""Joins small ES modules into one script, so that the page needs no build step.

Comments and indents are left out. Only these forms are read, each at the start of a line:

    import { a, b as c } from "./module.js";
    import name from "./sheet.css" with { type: "text" };
    import { CATALOGUE } from "odds:flip7";
    export function | async function | const | class name

The third gives constants of a game's `rules/cards.py`, so that the page does not state them again.
`odds:table` has those that both editions of Flip 7 share.

An `export const` declares one name. No line within a template literal may start with an indent, a
comment, `import` or `export`, since it would be changed as code is.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast

_IMPORT = re.compile(r'^import (\{[\w\s,]+\}|\w+) from "(\.[^"]+|odds:\w+)"[^;\n]*;$', re.MULTILINE)
_WANTED = re.compile(r"[{,]\s*(\w+)")
_EXPORT = re.compile(r"^export ((?:async function|function|const|class) (\w+))", re.MULTILINE)
_UNREAD = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_UNSENT = re.compile(r"^ *(?:/\*(?>(?s:.*?)\*/)\n|//.*\n)?", re.MULTILINE)
_TOKEN = re.compile(
    r"""
    //.* | /\*(?s:.*?)\*/                               # A comment.
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'         # A string.
    | (?:(?<=[=(,:\[!&|?>;{])|return)\s* /(?![/*])  # A regular expression.
      (?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+ /
    | ^export\ const | [`()\[\]{},;]
    """,
    re.MULTILINE | re.VERBOSE,
)
_TEMPLATE_TEXT = re.compile(r"(?:\\.|[^\\])*?(`|\$\{|\Z)", re.DOTALL)
_CHANGED_LINE = re.compile(r"\n(?: |/[/*]|import\b|export\b)")
_IDLE_IN_CSS = re.compile(r'("[^"]*")|(?<=[{};:,]) | (?=[{}])')
_IDLE_SPACE = re.compile(r"(?<=[,;:?=|&(\[{])\s+|\s+(?=[:?=|&)\]}])| +(?=[(\[{])|(?<=[)\]}>]) +")


def bundle(entry: Path) -> str:
    """`entry` and all that it imports, each in a scope of its own. It adds no global name.

    If `entry` has exports, the result is a module, and they are its default export.
    """
    modules: dict[Path, str] = {}
    _add(entry.resolve(), modules, ())
    values = "".join(f"const ${index} = {value};\n" for index, value in enumerate(modules.values()))
    if _EXPORT.search(entry.read_text(encoding="utf-8")):
        return f"{values}export default ${len(modules) - 1};\n"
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
        return json.dumps(_IDLE_IN_CSS.sub(r"\1", " ".join(_UNSENT.sub("", source).split())))

    if cause := _why_misread(source):
        raise ValueError(f"{path.name}: cannot join {cause}")

    def link(found: re.Match[str]) -> str:
        bound = found[1].replace(" as ", ": ")
        if found[2].startswith("odds:"):
            game = found[2].removeprefix("odds:")
            # It imports each package before its modules, so two threads cannot collide.
            rules = resolve_name(
                f"odds.{game}.cards" if game == "table" else f"odds.{game}.rules.cards"
            )
            constants = {name: getattr(rules, name) for name in _WANTED.findall(bound)}
            return f"const {bound} = {json.dumps(constants, default=_as_json)};"
        place = _add((path.parent / found[2]).resolve(), modules, importers)
        return f"const {bound} = ${place};"

    names = ", ".join(name for _, name in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(link, source))
    if unread := _UNREAD.search(body):
        raise ValueError(f"{path.name}: cannot join {unread[0]!r}")
    return f"(() => {{\n{_UNSENT.sub('', body)}return {{ {names} }};\n}})()"


def _tokens(source: str) -> Iterator[tuple[str, str, int]]:
    """The code before each token, the token, and how many brackets are then open.

    A template literal's text is part of the token before it.
    """
    brackets: list[str] = []
    at = 0
    while token := _TOKEN.search(source, at):
        before, mark, at = source[at : token.start()], token[0], token.end()
        if mark in ("(", "[", "{"):
            brackets.append(mark)
        elif mark == "`" or (mark in (")", "]", "}") and brackets.pop() == "${"):
            text = cast(re.Match[str], _TEMPLATE_TEXT.match(source, at))
            if text[1] == "${":
                brackets.append("${")
            mark, at = mark + text[0], text.end()
        yield before, mark, len(brackets)
    yield source[at:], "", 0


def _why_misread(source: str) -> str | None:
    """Joining goes line by line. This follows the brackets, to find what it would get wrong."""
    is_exporting = False
    for _, mark, depth in _tokens(source):
        if mark.startswith(("`", "}")) and _CHANGED_LINE.search(mark):
            return "a template literal of several lines; write \\n for each line break"
        if mark in ("export const", ";") and not depth:
            is_exporting = mark != ";"
        elif mark == "," and is_exporting and not depth:
            return "an export of several names; give each its own `export const`"
    return None


def minified(script: str) -> str:
    """As it is sent: without comments, or the spaces and line breaks that can mean nothing."""
    parts, code = [], ""
    for before, mark, _ in _tokens(script):
        if mark.startswith(("//", "/*")):
            code += before + ("\n" if "\n" in mark else " ")
        elif len(mark) == 1:
            code += before + mark
        else:
            parts += [_IDLE_SPACE.sub("", code + before), mark]
            code = ""
    return "".join(parts)


def _as_json(value: Any) -> object:
    return sorted(value) if isinstance(value, frozenset) else asdict(value)
