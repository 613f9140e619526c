"""What programs can rely on: for each route, schema, command and export, a list of promises.

At a release, record them: `python -m tests.surface.listing > tests/surface/released.yaml`.
"""

import inspect
import pkgutil
import re
from dataclasses import fields, is_dataclass
from importlib import import_module
from itertools import chain
from typing import get_args, get_origin, get_type_hints

import click
import yaml

import odds
from odds.cards import Cards
from odds.method import Method
from service import cli, registry
from service.app import create_app
from service.contract import document as contract
from service.settings import Settings

NEEDS = "needs "  # What a caller must give. These may go, and none may be added.
EVERYWHERE = (Cards, Method, odds.Distribution, odds.Estimate)  # Listed once each.


def read_yaml(file):
    return yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def surface():
    parts = chain(http(), the_service(), commands("flip-odds", cli.main), library())
    return {subject: sorted(set(promises)) for subject, promises in parts}


def http():
    document, taken = read_yaml(contract.FILE), []
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            yield f"{method.upper()} {path}", list(route(operation, taken))
    schemas = document["components"]["schemas"]
    for name in taken:  # It grows as it is read.
        yield name, list(shape("", schemas[name], taken))
    for name in schemas.keys() - taken:
        yield name, shape("", schemas[name])


def route(operation, taken):
    yield operation["operationId"]
    for parameter in operation.get("parameters", ()):
        yield from shape(parameter["name"], parameter["schema"], taken)
        if parameter["required"]:
            yield NEEDS + parameter["name"]
    for kind, body in operation.get("requestBody", {}).get("content", {}).items():
        yield from shape(f"takes {kind}", body["schema"], taken)
    for kind, body in operation["responses"]["200"]["content"].items():
        yield from shape(f"gives {kind}", body["schema"])


def shape(at, schema, taken=None):
    """Types, choices and defaults. A request adds the schemas that it refers to to `taken`."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        yield f"{at} {name}"
        if taken is not None and name not in taken:
            taken.append(name)
    kinds = schema.get("type", []) if at else []
    yield from (f"{at} {kind}" for kind in ([kinds] if isinstance(kinds, str) else kinds))
    yield from (f"{at} can be {word}" for word in schema.get("enum", ()))
    yield from (f"{at}={schema[key]}" for key in ("default", "x-default") if key in schema)
    for name, part in schema.get("properties", {}).items():
        field = f"{at}.{name}".lstrip(".")
        yield from shape(field, part, taken)
        if name in schema.get("required", ()) and not at:
            yield f"always {field}" if taken is None else NEEDS + field
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            yield from shape(f"{at}.*", schema[key], taken)
    for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from shape(at, part, taken)


def the_service():
    app = create_app()
    yield "paths", (rule.rule for rule in app.url_map.iter_rules() if not rule.arguments)
    yield "settings", (f"{each.name}={each.default}" for each in fields(Settings))
    yield "warm-ups", registry.WARM_UPS
    script = app.test_client().get("/widget.js").text
    yield "widget styles", re.findall(r"--flip-odds-[\w-]+", script)
    yield "widget events", re.findall(r'"(odds-\w+)"', script)


def commands(line, command):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    promises = [f"argument {place}" for place in range(len(arguments))]
    promises += [NEEDS + each.opts[0] for each in command.params if each.required]
    for option in (each for each in command.params if each not in arguments):
        for flag in option.opts + option.secondary_opts:
            values = [""] if option.is_flag else getattr(option.type, "choices", ["VALUE"])
            promises += [f"{flag} {value}".strip() for value in values]
    yield line, promises
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(f"{line} {name}", command.get_command(context, name))


def library():
    for kind in EVERYWHERE:
        yield kind.__name__, members("", kind)
    found = pkgutil.walk_packages(odds.__path__, "odds.")
    for package in ("odds", *(each.name for each in found if each.ispkg)):
        module = import_module(package)
        for name in getattr(module, "__all__", ()):
            value, at = getattr(module, name), f"{package}.{name}"
            if inspect.isclass(value):
                yield at, attributes("", value)
                for method, code in inspect.getmembers(value, is_ours):
                    if method == "__init__" or not method.startswith("_"):
                        yield f"{at}.{method}", parameters(code)
            else:
                yield at, chain(parameters(value), attributes("", get_type_hints(value)["return"]))


def is_ours(value):
    return inspect.isroutine(value) and str(getattr(value, "__module__", "")).startswith("odds")


def parameters(function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        yield f"{place} {each.name}" if each.kind == each.POSITIONAL_OR_KEYWORD else each.name
        if each.default is each.empty:
            yield NEEDS + each.name
        elif isinstance(each.default, int | float | str | None):
            yield f"{each.name}={each.default}"


def attributes(at, hint):
    """What can be read from a value of this type, at any depth. Its class may be renamed."""
    kind = get_origin(hint) or hint
    if not (inspect.isclass(kind) and kind.__module__.startswith("odds")):
        for part in get_args(hint):
            yield from attributes(at, part)
    elif kind not in EVERYWHERE:
        yield from members(at, kind)


def members(at, kind):
    hints = get_type_hints(kind) if is_dataclass(kind) or issubclass(kind, tuple) else {}
    for name in {*hints, *dir(kind)} - {*dir(tuple), *dir(Exception)} | {*hints}:
        if not name.startswith("_"):
            yield f"{at}.{name}"
            yield from attributes(f"{at}.{name}", hints.get(name))


if __name__ == "__main__":
    print(yaml.dump(surface(), default_flow_style=None, width=100), end="")
