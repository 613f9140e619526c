"""Takes docs/images/advisor.png: python -m tests.browser.screenshot"""

import shutil

from playwright.sync_api import sync_playwright

from tests.browser.conftest import FLAGS
from tests.browser.widget import settle
from tests.service.live import ROOT, live_server

POSITION = (
    "hand=12,11,5&total=139&discards=2,4,6,6,8,9,9,10,12,12,+6,flip3"
    '&opponents=[{"name":"Ann","total":171,"hand":"12 9 +4"}]'
)

if __name__ == "__main__":
    with live_server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": 1040, "height": 918}, device_scale_factor=1.5)
        page.goto(f"{server.url}/#{POSITION}")
        settle(page)
        page.screenshot(path=ROOT / "docs/images/advisor.png")
