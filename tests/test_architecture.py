"""The layers that docs/architecture.md describes."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from odds.flip7.rules.cards import IDS as FLIP7_CARDS
from odds.vengeance.rules.cards import IDS as VENGEANCE_CARDS

ROOT = Path(__file__).parent.parent
SOURCES = [file for top in ("odds", "service") for file in (ROOT / top).rglob("*.py")]
FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in SOURCES
}
GAMES = ("flip7", "vengeance", "fliptoons", "zipdeck")


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{each.name}" for each in node.names)
            yield from (name if name in FILES else node.module for name in names)


IMPORTS = {module: set(imported_by(file)) for module, file in FILES.items()}


def is_in(module, *packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def games(top, *names):
    return [f"{top}.{name}" for name in names or GAMES]


def homes_of(name):
    return [f"odds.{name}", f"service.{name}", f"service.cli.{name}"]


@pytest.mark.parametrize(
    ("importers", "forbidden"),
    [
        (["odds"], ["service", "flask", "marshmallow", "click"]),
        (
            [
                "odds.kernels",
                "odds.reading",
                "odds.stopping",
                "odds.play",
                "odds.table",
                "odds.tournament",
            ],
            games("odds"),
        ),
        (["odds.kernels", "odds.reading", "odds.stopping", "odds.play"], ["odds.table"]),
        (["odds.kernels", "odds.reading", "odds.stopping"], ["odds.play"]),
        (["odds.fliptoons", "odds.zipdeck"], ["odds.table"]),
        (["odds.kernels", "odds.reading"], ["odds.stopping", "odds.tournament"]),
        (["odds.flip7"], games("odds", "vengeance", "fliptoons", "zipdeck")),
        (["odds.vengeance"], games("odds", "flip7", "fliptoons", "zipdeck")),
        (["odds.fliptoons"], games("odds", "flip7", "vengeance", "zipdeck")),
        (["odds.zipdeck"], games("odds", "flip7", "vengeance", "fliptoons")),
        (["service.web", "service.runtime", "service.questions"], ["service.cli", "service.app"]),
        (["service.formats"], ["service.questions", "service.runtime", "service.web"]),
        (["service.questions"], ["service.runtime", "service.web", *games("service")]),
        (["service.flip7", "service.cli.flip7"], homes_of("vengeance")),
        (["service.vengeance", "service.cli.vengeance"], homes_of("flip7")),
        (
            ["service.stopping", "service.whole_games", "service.cli.whole_games"],
            [*homes_of("flip7"), *homes_of("vengeance")],
        ),
        (["service.runtime"], ["service.web", *games("service")]),
        (
            [*games("service"), "service.stopping", "service.whole_games"],
            ["service.runtime", "service.web", "service.cli"],
        ),
    ],
    ids=lambda packages: packages[0],
)
def test_a_layer_imports_nothing_from_above(importers, forbidden):
    edges = [(name, each) for name in IMPORTS if is_in(name, *importers) for each in IMPORTS[name]]
    assert edges
    assert not [edge for edge in edges if is_in(edge[1], *forbidden)]


def test_only_the_environments_need_the_extra_rl():
    extra = ("gymnasium", "pettingzoo", "odds.envs")
    importers = [name for name in IMPORTS if any(is_in(each, *extra) for each in IMPORTS[name])]
    assert importers
    assert not [name for name in importers if not is_in(name, "odds.envs")]


def test_rules_import_only_rules_from_a_game():
    rules = [f"{game}.rules" for game in games("odds")]
    edges = [(name, each) for name in IMPORTS if is_in(name, *rules) for each in IMPORTS[name]]
    from_games = [edge for edge in edges if is_in(edge[1], *games("odds"))]
    assert from_games
    assert not [edge for edge in from_games if not is_in(edge[1], *rules)]


def test_the_table_names_no_editions_card():
    named = {card for card in (*FLIP7_CARDS, *VENGEANCE_CARDS) if not card.isdigit()}
    for file in (ROOT / "odds/table").rglob("*.py"):
        nodes = ast.walk(ast.parse(file.read_bytes()))
        texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
        assert not texts & {*named, "vengeance"}, file


def test_no_imports_form_a_cycle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= set(FILES)


def test_no_folder_has_more_than_15_source_files():
    scripts = [file for kind in ("js", "css") for file in (ROOT / "service").rglob(f"*.{kind}")]
    sizes = Counter(file.parent for file in SOURCES + scripts if file.name != "__init__.py")
    assert not [folder for folder, size in sizes.items() if size > 15]
