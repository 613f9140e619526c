"""Chromium, the real server, and a second origin. Without a browser these tests are skipped."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.widget import PATIENCE_MS, PHONE
from tests.service.live import live_server, wait_until

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)
# A test taps faster than any hand. So a second passes between clicks, unless `double_tap` says not.
UNHURRIED = """{
  let now = 0;
  addEventListener("click", (click) => {
    now += window.gapMs ?? 1000;
    Object.defineProperty(click, "timeStamp", { value: now });
  }, true);
}"""


@pytest.fixture(scope="session")
def chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else BROWSERS
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip("browser test: put chromium on PATH, or its path in CHROMIUM")
    return found


@pytest.fixture(scope="session")
def service(chromium):
    with live_server() as server:
        # While kernels are still loading, the page could give up on its first request.
        wait_until(server.is_warm)
        yield server.url


@pytest.fixture(scope="module")
def executable(chromium):
    """Chromium's headless shell where there is one: it saves a quarter of these tests' time."""
    return os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or chromium


# Not for the session: Playwright's event loop would still be running under other tests.
@pytest.fixture(scope="module")
def phone(executable):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        context = browser.new_context(viewport=PHONE, has_touch=True, service_workers="block")
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(UNHURRIED)
        context.new_page()  # It keeps the window open: a new tab costs far less than a new window.
        yield context


@pytest.fixture
def page(phone):
    """A new tab. Any uncaught error, or breach of a Content-Security-Policy, fails the test."""
    phone.set_offline(False)
    with phone.new_page() as page:
        faults = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.expose_function("reportBreach", lambda directive: faults.append(directive))
        page.add_init_script(
            "addEventListener('securitypolicyviolation', (e) => reportBreach(e.violatedDirective))"
        )
        yield page
    assert not faults


@pytest.fixture
def visit(page, service):
    """Open our own page at a fragment, with no game saved at first."""
    page.goto(f"{service}/health")
    page.evaluate("localStorage.clear()")
    return lambda fragment="": page.goto(f"{service}/#{fragment}")


@pytest.fixture
def embed(page, service, tmp_path):
    """Open this HTML on another origin, with our service in place of localhost:8000."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    def open_page(html):
        html = html.replace("http://localhost:8000", service)
        (tmp_path / "index.html").write_text(html, encoding="utf-8")
        page.goto(f"http://127.0.0.1:{site.server_port}/")

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as site:
        Thread(target=site.serve_forever, args=(0.02,)).start()
        yield open_page
        site.shutdown()
