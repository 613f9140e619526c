"""The names that the user docs show, and that programs may therefore rely on.

The reference page shows every route and field. Other names count if the README or a page under
docs/ has them as code. At a release, record them:

    python -m tests.surface.listing > tests/surface/released.yaml
"""

import inspect
import re
from dataclasses import fields
from importlib import import_module
from itertools import chain

import click
import yaml

from service import cli
from service.app import create_app
from service.settings import PREFIX, Settings
from service.web.service_views import contract_file

ROOT = contract_file().parent
NEEDS = "needs "  # What a caller must give. These may go, and none may be added.
SERVICE = "the service"


def read_yaml(file):
    return yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def offered():
    """For each route, schema, command and export, the names that it has."""
    return {subject: sorted(set(names)) for subject, names in chain(in_the_contract(), others())}


def documented():
    shown = words_in_the_docs()
    kept = {subject: sorted(names) for subject, names in in_the_contract()}
    for subject, names in others():
        if subject == SERVICE or re.split("[. ]", subject)[-1] in shown:
            kept[subject] = sorted({n for n in names if n in shown or n.startswith(NEEDS)})
    return kept


def words_in_the_docs():
    pages = {ROOT / "README.md", *ROOT.glob("docs/**/*.md")} - {ROOT / "docs/architecture.md"}
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    code = " ".join(re.findall(r"(?s)```.*?```|`[^`]+`", text))
    kinds = (r"[\w-]+", r"/[\w.-]+", r"\.\w+\(", r"\w+\.\w+\(")  # Names, paths and methods.
    return {word for kind in kinds for word in re.findall(kind, code)}


def others():
    return chain(the_service(), commands("flip-odds", cli.main), library())


def in_the_contract():
    document = read_yaml(contract_file())
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            parameters = operation.get("parameters", ())
            needed = [NEEDS + each["name"] for each in parameters if each["required"]]
            yield f"{method.upper()} {path}", [each["name"] for each in parameters] + needed
    schemas = document["components"]["schemas"]
    posts = [each["post"] for each in document["paths"].values() if "post" in each]
    requests = referred_to([each["requestBody"] for each in posts])
    for name in requests:  # It grows as it is read.
        requests += [each for each in referred_to(schemas[name]) if each not in requests]
    for name, schema in schemas.items():
        if not name.endswith("BatchItem"):  # Each only repeats a route.
            yield name, fields_of(schema, is_request=name in requests)


def referred_to(node):
    return re.findall(r"#/components/schemas/(\w+)", str(node))


def fields_of(schema, is_request):
    for name, field in schema.get("properties", {}).items():
        yield name
        for form in field.get("anyOf", [field]):  # A field that may be null has two.
            yield from (f"{name}={word}" for word in form.get("items", form).get("enum", ()))
        if is_request and name in schema.get("required", ()):
            yield NEEDS + name


def the_service():
    app = create_app()
    paths = [rule.rule for rule in app.url_map.iter_rules()]
    settings = [PREFIX + each.name.upper() for each in fields(Settings)]
    script = app.test_client().get("/widget.js").text
    yield SERVICE, paths + settings + re.findall(r'--flip-odds-[\w-]+|(?<=")odds-\w+', script)


def commands(line, command):
    flags = [flag for each in command.params for flag in each.opts if flag.startswith("-")]
    yield line, flags + [NEEDS + each.opts[0] for each in command.params if each.required]
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(f"{line} {name}", command.get_command(context, name))


def library():
    for file in ROOT.glob("odds/**/*.py"):
        if b"__all__" in file.read_bytes():
            path = ".".join(file.relative_to(ROOT).with_suffix("").parts)
            module = import_module(path.removesuffix(".__init__"))
            for name in module.__all__:
                yield f"{module.__name__}.{name}", names_of(getattr(module, name))


def names_of(value):
    """A function's parameters, or a class's parameters and attributes."""
    if inspect.isclass(value):
        for name, member in inspect.getmembers(value):
            if inspect.ismethod(member):  # A class method, which is shown with its class.
                yield f"{value.__name__}.{name}("
            elif not name.startswith("_"):
                yield f".{name}(" if inspect.isroutine(member) else name
        value = value.__init__
    if inspect.isfunction(value) or inspect.ismethod(value):
        for each in inspect.signature(value).parameters.values():
            if each.name != "self" and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
                yield each.name
                if each.default is each.empty:
                    yield NEEDS + each.name


if __name__ == "__main__":
    print(yaml.dump(documented(), default_flow_style=None, width=100), end="")
