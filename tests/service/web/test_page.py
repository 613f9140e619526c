"""The routes of the page and the widget, with no browser."""

import gzip
import re

import pytest

from service.web.bundle import bundle, minified
from service.web.page import STATIC

FILES = {
    "/": "text/html",
    "/widget.js": "text/javascript",
    "/page.js": "text/javascript",
    "/page.css": "text/css",
    "/widget-fliptoons.js": "text/javascript",
    "/widget.d.ts": "text/plain",
    "/worker.js": "text/javascript",
    "/manifest.json": "application/manifest+json",
    "/icon.png": "image/png",
    "/icon.svg": "image/svg+xml",
}


@pytest.mark.parametrize("path", FILES)
def test_files_are_served_under_a_strict_policy_and_revalidated(client, path):
    response = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert (response.status_code, response.mimetype) == (200, FILES[path])
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert not re.search(r"unsafe|\*|https?:|data:", policy)
    again = {"Accept-Encoding": "gzip", "If-None-Match": response.headers["ETag"]}
    assert client.get(path, headers=again).status_code == 304


def test_the_widget_is_under_50_kb_as_sent(client):
    response = client.get(
        "/widget.js", headers={"Accept-Encoding": "gzip", "Origin": "http://a.test"}
    )
    assert b"fliptoons-advisor" in gzip.decompress(response.data)
    assert len(response.data) < 50_000
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_the_page_links_only_to_this_service(client):
    links = re.findall(r'(?:src|href)="([^"]+)"', client.get("/").text)
    assert len(links) > 5
    for link in links:
        assert client.get("/" + link.replace("&amp;", "&")).status_code == 200, link


def test_no_source_parses_markup_or_names_another_host():
    for source in STATIC.rglob("*.js"):
        text = source.read_text(encoding="utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"(inner|outer|Adjacent)HTML|\beval\(|https?://", text), source


def write(folder, **sources):
    for name, text in sources.items():
        (folder / f"{name}.js").write_text(text)
    return folder / "main.js"


def test_a_module_is_joined_once_and_before_its_importers(tmp_path):
    joined = bundle(
        write(
            tmp_path,
            main='import { b } from "./b.js";\nimport {\n  a,\n} from "./a.js";\nb(a);\n',
            b='import { a } from "./a.js";\nexport function b() {}\n',
            a="export const a = 1;\n",
        )
    )
    assert joined.count("const a = 1;") == 1
    assert joined.index("return { a };") < joined.index("const { a } = $0;")
    assert joined.index("return { b };") < joined.index("const { b } = $1;")


def test_whole_comments_and_indents_are_left_out(tmp_path):
    source = "// Why.\n/**\n * What.\n */\nif (a) {\n  /** @type {B} */ (b).c();\n  /** D. */\n}\n"
    assert "{\nif (a) {\n/** @type {B} */ (b).c();\n}\n" in bundle(write(tmp_path, main=source))


def test_a_style_sheet_keeps_only_the_spaces_that_count(tmp_path):
    (tmp_path / "a.css").write_text('a :is(b, i) {\n  content: "x, y";\n  margin: 0 1px;\n}\n')
    joined = bundle(write(tmp_path, main='import a from "./a.css" with { type: "text" };\n'))
    assert r"a :is(b,i){content:\"x, y\";margin:0 1px;}" in joined


@pytest.mark.parametrize(
    ("script", "sent"),
    [
        ("if (a) {\nb = /** @type {B} */ (c), d; // Why.\n}\n", "if(a){b=(c),d;}\n"),
        ("f('a = b', \"c, // d\", /[ ,] = /g);", "f('a = b',\"c, // d\", /[ ,] = /g);"),
        ("a = `b = ${c ? ` { ` : d}, (e) `;", "a=`b = ${c?` { `:d}, (e) `;"),
        ("a - -b + +c / d;", "a - -b + +c / d;"),
        ("return/* Why. */a\nb\n", "return a\nb\n"),
    ],
)
def test_only_what_means_nothing_is_not_sent(script, sent):
    assert minified(script) == sent


@pytest.mark.parametrize(
    ("game", "typed", "ids"),
    [
        ("flip7", "12 Flip 3; ×2 frezee 3", ["12", "flip_three", "x2", "frezee", "3"]),
        ("vengeance", ["Lucky 13", 3, "1 2"], ["lucky_13", "3", "1 2"]),
        ("fliptoons", ["2 Dogs", None, "solo starter"], ["dog", "dog", "-", "solo_starter"]),
    ],
)
def test_spelling_keeps_the_order_and_gives_back_what_is_no_card(client, game, typed, ids):
    assert client.post(f"/v1/{game}/spelling", json={"cards": typed}).json["cards"] == ids
    assert client.post(f"/v1/{game}/spelling", json={"cards": [{}]}).status_code == 422


@pytest.mark.parametrize(
    ("game", "names", "values"),
    [
        ("table", "TARGET, FLIP7_BONUS", '{"TARGET": 200, "FLIP7_BONUS": 15}'),
        ("vengeance", "FLIP_FOUR_DRAWS", '{"FLIP_FOUR_DRAWS": 4}'),
        ("fliptoons", "PRICES", '{"PRICES": [3, 4, 7, 10, 15]}'),
        ("fliptoons", "NOT_IN_SOLO", '{"NOT_IN_SOLO": ["skunk", "pig", "firefly"]}'),
    ],
)
def test_the_rules_constants_come_from_the_library(tmp_path, game, names, values):
    joined = bundle(write(tmp_path, main=f'import {{ {names} }} from "odds:{game}";\n'))
    assert f"= {values};" in joined


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("export default 1;\n", "cannot join"),
        ('import { a } from "./main.js";\n', "each other"),
        ("export const a = 1, b = 2;\n", "b.js: .* several names"),
        ("export const a = [f(1, 2)],\n  b = 2;\n", "several names"),
        ("const a = `one\n  two`;\n", "b.js: .* template literal"),
        ("const a = `one\n// two\n`;\n", "template literal"),
        ("const a = `one\nexport const b = 2;\n`;\n", "template literal"),
        ("const a = `${c.map((d) => `one\n  two`)}`;\n", "template literal"),
        ("const a = `${{ c }.c} \\` one\n  two`;\n", "template literal"),
        ('const c = "`", d = /[/`]/; // `\nconst a = `one\n  two`;\n', "template literal"),
    ],
)
def test_what_cannot_be_joined_is_refused(tmp_path, other, cause):
    with pytest.raises(ValueError, match=cause):
        bundle(write(tmp_path, main='import { b } from "./b.js";\n', b=other))


@pytest.mark.parametrize(
    "source",
    [
        "const a = `one\ntwo`;\n",
        "const a = `${f(\n  1,\n)}`;\n",
        "export const a = (b, c) => {\n  f();\n  return /[,`(]/.test(`${b}, ${c / 2}`);\n};\n",
        "export const a = '1, 2'; // It's `one, or two\nconst b = 1, c = 2;\n",
    ],
)
def test_what_only_looks_so_is_joined(tmp_path, source):
    assert source.replace("\n  ", "\n").removeprefix("export ") in bundle(
        write(tmp_path, main=source)
    )
