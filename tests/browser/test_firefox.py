"""The main flow in Firefox as it is shipped.

Playwright needs its own build, and Mozilla's client brings 15 packages. So these few WebDriver
commands go straight to Firefox's Marionette port, as JSON behind its length.
"""

import json
import shutil
import socket
import subprocess
import time
from itertools import takewhile

import pytest

from tests.browser.widget import PATIENCE_MS

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
SELECT_ALL, TAB = "\ue009a", "\ue004"
DOUBLE_TAP_S = 0.4
FIND = """const [selector, text] = arguments;
const all = document.querySelector("flip7-advisor")?.shadowRoot.querySelectorAll(selector) ?? [];
return [...all].find((each) => each.textContent.includes(text));"""


def soon(look):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (found := look()):
        assert time.monotonic() < deadline, "it did not appear"
        time.sleep(0.05)
    return found


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._read()
        self.send("NewSession")

    def _read(self):
        digits = takewhile(bytes.isdigit, iter(lambda: self._stream.read(1), b""))
        return json.loads(self._stream.read(int(b"".join(digits))))

    def send(self, command, **given):
        message = json.dumps([0, 0, f"WebDriver:{command}", given]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._read()
        assert not error
        return result

    def find(self, selector, text=""):
        found = soon(
            lambda: self.send("ExecuteScript", script=FIND, args=[selector, text])["value"]
        )
        return found[ELEMENT]

    def click(self, selector, text=""):
        self.send("ElementClick", id=self.find(selector, text))
        if "data-card" not in selector:
            time.sleep(DOUBLE_TAP_S)

    def enter(self, selector, text):
        for keys in (SELECT_ALL, text, TAB):
            self.send("ElementSendKeys", id=self.find(selector), text=keys)

    def tap(self, moves):
        for move in moves.split():
            if move.startswith("@"):
                self.click(".aim button", move[1:])
            else:
                self.click(".actions .primary" if move == "stay" else f'[data-card="{move}"]')


@pytest.fixture
def firefox(tmp_path):
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    if not found:
        pytest.skip("Firefox test: put firefox-esr on PATH")
    (tmp_path / "user.js").write_text('user_pref("marionette.port", 0);')
    port_file = tmp_path / "MarionetteActivePort"
    command = [found, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = int(soon(lambda: port_file.exists() and port_file.read_text()))
            with socket.create_connection(("127.0.0.1", port), PATIENCE_MS / 1000) as line:
                yield Firefox(line.makefile("rwb"))
        finally:
            process.terminate()


def test_a_game_with_a_reload_a_correction_and_a_review(firefox, service):
    firefox.send("Navigate", url=service)
    firefox.click("button", "Whole game")
    firefox.enter('[aria-label="Name of player 2"]', "Bo")
    firefox.enter("dialog [type=number]", "30")
    firefox.click("button", "Start")
    firefox.tap("12 3 flip_three @Bo 4 5 6")
    assert firefox.find(".news", "Bo drew 6. You: hit or stay?")
    assert firefox.find(".verdict", "to win")

    firefox.send("Refresh")
    firefox.click("button", "Undo")
    assert firefox.find(".news", "Bo drew 5. Bo: a card to draw.")
    firefox.click("button", "Fix")
    firefox.click('[role="group"][aria-label="Bo"] option[value="x2"]')
    firefox.click("button", "Close")
    firefox.tap("7 stay stay 9 stay")
    assert firefox.find(".news", "Bo won with 38.")
    firefox.click("button", "Review the game")
    assert firefox.find("dialog .mistakes", "Round 1")
