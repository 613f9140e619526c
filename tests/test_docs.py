"""The examples in the README and the docs are run, and their links lead somewhere."""

import doctest
import re
import shutil
from pathlib import Path

import pytest

from service.app import create_app
from tests import console

ROOT = Path(__file__).parent.parent
READMES = [ROOT / folder / "README.md" for folder in ("", "benchmarks", "tests/vectors")]
PAGES = [*READMES, *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_examples(page, tmp_path, monkeypatch):
    if (ROOT / "examples").exists():
        ignored = shutil.ignore_patterns("node_modules")
        shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=ignored)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    client, names = create_app().test_client(), {"__name__": "__main__"}
    runner = doctest.DocTestRunner(
        verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    )
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "console":
            for words, shown in console.commands(block):
                console.check(client, words, shown)
        elif language in ("python", "pycon"):
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            report = []
            assert not runner.run(test, out=report.append, clear_globs=False).failed, "".join(
                report
            )
            names = test.globs


@each_page
def test_links(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", prose)
    assert not [target for target in targets if not (page.parent / target).exists()]


@pytest.mark.parametrize("vectors", sorted(ROOT.glob("tests/vectors/*.json")), ids=lambda p: p.name)
def test_vectors_are_described_and_cite_only_our_pages(vectors):
    assert vectors.name in vectors.with_name("README.md").read_text(encoding="utf-8")
    cited = re.findall(r"[\w/-]+\.md\b", vectors.read_text(encoding="utf-8"))
    assert not [page for page in cited if not (ROOT / page).exists()]


@pytest.mark.parametrize(
    ("shown", "output", "verdict"),
    [
        ('{"a": 0.19}', '{"a": 0.1868, "b": 1}', True),
        ('{"a": 0.18}', '{"a": 0.1868}', False),
        ('{"c": 1}', '{"a": 1}', False),
        ("[1]", "[1, 2]", True),
        ("[]", "[1]", False),
        ("[2]", "[1, 2]", False),
        ("Hit  23...\nAdvice hit", "Hit 23.5\nAdvice   hit\n", True),
        ("Advice hit", "Advice hit or stay", False),
    ],
)
def test_a_wrong_example_would_be_caught(shown, output, verdict):
    assert console.matches(shown, output) is verdict
