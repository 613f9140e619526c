"""With no signal, a service that hangs, and a service that has been upgraded."""

from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from odds import flip7
from service.web.page import release
from tests.browser.fliptoons import playing
from tests.browser.widget import (
    PATIENCE_MS,
    PHONE,
    address,
    advice,
    news,
    record,
    settle,
    tap,
    toon_game,
)

IS_INSTALLED = "navigator.serviceWorker.ready.then(() => true)"


@pytest.fixture(scope="module")
def executable(chromium):
    """The whole browser, since the headless shell calls any page installable."""
    return chromium


@pytest.fixture
def line(service):
    """A way to the service that can be cut or left hanging, and that can rename its release."""
    line = SimpleNamespace(state="up", release=release(), closing=Event())

    class Relay(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if line.state == "hanging":
                line.closing.wait()
            if line.state != "up" or line.closing.is_set():
                return
            onward = HTTPConnection(service.removeprefix("http://"))
            onward.request(self.command, self.path, body, {"Content-Type": "application/json"})
            answer = onward.getresponse()
            self.send_response(answer.status)
            for name in ("Content-Type", "Content-Security-Policy", "Cache-Control", "X-Release"):
                self.send_header(name, answer.getheader(name, "").replace(release(), line.release))
            self.end_headers()
            self.wfile.write(answer.read().replace(release().encode(), line.release.encode()))
            onward.close()

        def do_POST(self):
            self.do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        Thread(target=server.serve_forever, args=(0.02,)).start()
        line.url = f"http://127.0.0.1:{server.server_port}/"
        yield line
        line.closing.set()
        server.shutdown()


@pytest.fixture
def visited(phone, line):
    """A browser of its own, after one visit with a game under way."""
    with phone.browser.new_context(viewport=PHONE, has_touch=True) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(f"{line.url}#{address('12 4 5')}")
        tap(page, "11")
        page.evaluate(IS_INSTALLED)
        settle(page)
        yield page


def test_the_page_opens_offline_advises_for_points_and_recovers_by_itself(visited, line):
    line.state = "cut"
    page = visited.context.new_page()
    visited.close()
    page.goto(line.url)
    tap(page, "6 7")
    odds = flip7.analyze(flip7.Position("12 11", table="4 5 6 7"))
    expect(advice(page)).to_contain_text(f"to bust: {odds.bust_next_card}")
    expect(advice(page)).to_contain_text(f"Advice for points: a hit averages {odds.hit:.1f}")
    expect(advice(page)).to_contain_text("No advice for winning")
    line.state = "up"
    expect(advice(page)).to_contain_text("to win")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_one_hand_is_advised_offline_only_where_the_move_is_proved(page, visit):
    page.route("**/v1/**", lambda route: route.abort())
    for fragment, word in [
        ("hand=5,9,10&deck_count=2", "Hit"),
        ("hand=12,11,10&actions=self", "Stay"),
        ("hand=12,11&deck_count=2", "No advice"),
        ("hand=3&actions=self", "Hit"),
        ("hand=3&table=1,1", "No advice"),
    ]:
        visit(fragment)
        expect(advice(page).locator(".call strong")).to_have_text(word)


@pytest.mark.parametrize("fragment", ["hand=3", "view=fliptoons"])
@pytest.mark.parametrize(
    "health",
    [{"json": {"warming": ["fliptoons"]}}, {"status": 503, "json": {"code": "warming_up"}}],
    ids=["later kernels", "first kernels"],
)
def test_a_service_that_is_still_compiling_is_waited_for(page, visit, fragment, health):
    page.route("**/health", lambda route: route.fulfill(**health))
    page.route("**/odds", lambda route: route.abort("timedout"))
    visit(fragment)
    expect(page.get_by_role("alert")).to_contain_text("Please waitThe service is still starting")
    page.unroute("**/odds")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator(".chart")).to_be_visible()


@pytest.mark.parametrize("way_back", ["reload", "new tab"])
def test_fliptoons_opens_offline_with_its_table_and_the_taps_that_wait(visited, line, way_back):
    visited.goto(f"{line.url}#{toon_game('bee')}")
    playing.tap(visited, "snail")
    line.state = "cut"
    tap(visited, "skunk")
    visited.get_by_role("button", name="Fix").press("Enter")
    tap(visited.get_by_role("dialog"), "cow")
    if way_back == "reload":
        visited.reload()
    else:
        visited = visited.context.new_page()
        visited.goto(f"{line.url}#view=fliptoons")
    expect(visited.get_by_role("group", name="Your grid").get_by_role("button")).to_have_count(2)
    tap(visited, "dragonfly")
    expect(visited.locator(".builder")).to_contain_text("3 taps waiting")
    line.state = "up"
    expect(visited.get_by_role("group", name="Your grid").get_by_role("button")).to_have_count(4)
    visited.reload()
    table = playing.table(visited)
    assert list(table.players[0].flip) == ["bee", "snail", "skunk", "dragonfly"]
    assert table.players[0].deck["cow"] == 1


def test_the_tap_that_meets_an_upgrade_is_not_lost(visited, line):
    visited.goto(f"{line.url}#{toon_game('bee')}")
    playing.tap(visited, "snail")
    with visited.expect_event("load"):
        line.release = "0123456789ab"
        tap(visited, "skunk")
    assert playing.record(visited)["moves"] == ["bee", "snail", "skunk"]


def test_the_page_can_be_installed(visited):
    protocol = visited.context.new_cdp_session(visited)
    manifest = protocol.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    errors = protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Every test's context is incognito, so a browser that does not say so has checked nothing.
    assert {error["errorId"] for error in errors} == {"in-incognito"}


def test_old_advice_goes_at_once_and_a_hung_request_is_tried_again(visited, line):
    expect(advice(visited)).to_contain_text("to win")
    line.state = "hanging"
    tap(visited, "6")
    assert "to win" not in visited.locator(".headline").inner_text()
    expect(advice(visited)).to_contain_text("Advice for points")
    line.state = "up"
    expect(advice(visited)).to_contain_text("to win")


def test_an_old_page_never_takes_an_answer_from_a_new_service(visited, line):
    line.state = "cut"
    visited.reload()
    tap(visited, "6")
    visited.evaluate("addEventListener('odds-answer', () => (sessionStorage.oldPageHeard = 1))")
    with visited.expect_event("load"):
        line.release, line.state = "0123456789ab", "up"
    expect(advice(visited)).to_contain_text("to win")
    expect(news(visited)).to_contain_text("Bo drew 6")
    assert visited.evaluate("sessionStorage.oldPageHeard") is None
    assert record(visited)["moves"] == ["12", "4", "5", "11", "6"]
    only_the_new_copy = (
        f"async () => (await caches.keys()).join() === 'flip-odds:/worker.js:{line.release}'"
    )
    for _ in range(PATIENCE_MS // 100):
        if visited.evaluate(only_the_new_copy):
            break
        visited.wait_for_timeout(100)
    assert visited.evaluate(only_the_new_copy)
