"""How the command ends when it cannot answer, and what it lets reach a terminal."""

import json
import os
import shlex
import subprocess
import sys

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.service.live import ROOT

CODES = "\x1b]0;a\x07\x9b2J\r"
HAND = ["--hand", "3 7 10", "--draw-pile", "2 7 12 12"]
STAY = '{"stay_at": 15}'
VERIFY = shlex.join(["verify", STAY, *HAND])

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")


def run(*words, input=None):
    return CliRunner().invoke(main, words, input, color=True)


def in_a_shell(words, before="", **options):
    line = f"{before} {shlex.quote(sys.executable)} -u -m service.cli {words}"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(line, shell=True, cwd=ROOT, text=True, **options)


@pytest.mark.parametrize(
    ("words", "document"),
    [
        (["flip7", "--file", "-"], {CODES: 1}),
        (["game", "--file", "-"], {"players": [{CODES: 1}]}),
        (["verify", "-"], {"rules": [{"if": {CODES: 1}, "then": "hit"}], "otherwise": "hit"}),
        (["review", "-"], {"decisions": [{"hand": [3], "decision": "hit", CODES: 1}]}),
        (["replay", "-"], {"players": 2, "moves": [], CODES: 1}),
        (["replay", "-"], {"players": [CODES, "Bo"], "moves": ["3"]}),
        (["compare", "--file", "-", *HAND], {"strategies": {CODES: "optimal", "b": "tally"}}),
        (["flip7", "--file", CODES], None),
        (["formulas", f"--{CODES}"], None),
        (["warm-up", CODES], None),
    ],
)
def test_users_text_cannot_drive_the_terminal(words, document):
    output = run(*words, input=json.dumps(document)).output
    assert "]0;a" in output
    assert output.replace("\n", "").isprintable()


@linux_only
def test_a_players_file_name_cannot_either(tmp_path):
    (file := tmp_path / f"{CODES}.json").write_text(STAY)
    for more in ([], ["--replay", "0"]):
        output = run("arena", str(file), "tally", "--games", "2", *more).output
        assert r"\x1b]0;a" in output
        assert output.replace("\n", "").isprintable()


@linux_only
@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("flip7 3 >/dev/full", 3, "cannot write to standard output: No space left on device"),
        ("--help >/dev/full", 3, "cannot write to standard output: No space left on device"),
        ("flip7 3 --json >&-", 3, "cannot write to standard output: it is closed"),
        ("flip7 --file - <&-", 2, "--file: cannot read '-': standard input is closed"),
        ("verify - <&-", 2, "strategy: cannot read '-': standard input is closed"),
    ],
)
def test_a_stream_that_fails_is_named(words, status, cause):
    done = in_a_shell(words)
    assert (done.returncode, done.stderr) == (status, f"Error: {cause}\n")


@linux_only
def test_an_answer_that_is_cut_short_is_a_failure(tmp_path):
    with (tmp_path / "chart.svg").open("w") as file:
        done = in_a_shell("flip7 3 --format svg", "ulimit -f 1;", stdout=file)
    assert (done.returncode, "File too large" in done.stderr) == (3, True)


@linux_only
def test_a_reader_that_has_left_is_no_verdict():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        done = in_a_shell("flip7 3", stdout=pipe)
    assert (done.returncode, done.stderr) == (141, "")


@linux_only
@pytest.mark.parametrize("lost", ["2>&-", "2>/dev/full"])
@pytest.mark.parametrize(
    ("words", "status"),
    [(f"{VERIFY} --format csv", 0), ("arena tally one_step --games 2", 0), ("flip7 13", 2)],
)
def test_without_standard_error_the_answer_and_the_status_hold(lost, words, status):
    done = in_a_shell(f"{words} {lost}")
    assert (done.returncode, done.stdout) == (status, run(*shlex.split(words)).stdout)


@pytest.mark.parametrize(
    ("error", "status", "told"),
    [
        (MemoryError(), 3, "Error: out of memory\n"),
        (ZeroDivisionError("a bug"), 3, "ZeroDivisionError: a bug\n"),
        (KeyboardInterrupt(), 130, "Aborted!\n"),
    ],
)
def test_a_failure_is_no_verdict(monkeypatch, error, status, told):
    def fail(_):
        raise error

    monkeypatch.setattr("service.questions.question.Asked.result", fail)
    result = run("check-sample", STAY, "-", *HAND, input="20\n20\n")
    assert (result.exit_code, result.stderr.endswith(told)) == (status, True)


def test_memory_that_runs_out_within_a_bot_is_no_crash_of_the_bot(tmp_path):
    (bot := tmp_path / "hungry_bot.py").write_text("def choose(state):\n    raise MemoryError\n")
    result = run("verify", f"{bot}:choose", *HAND)
    assert (result.exit_code, result.stderr) == (3, "Error: out of memory\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["flip7", "3", "--json", "--format", "csv"], "--json: cannot go with --format csv"),
        (["game-review", "3", "--players", "2", "--json", "--format", "svg"], "--json: cannot"),
        (["verify", STAY, "--strategy", "optimal"], "--strategy: cannot go with"),
        (["check-sample", STAY, "-", "--scores", "[20]"], "--scores: cannot go with"),
        (["review", "-", "--decisions", "[]"], "--decisions: cannot go with"),
        (["game", "10", "20", "--players", "[{}, {}]"], "--players: cannot go with"),
        (["compare", "tally", "optimal", "--strategies", "tally"], "--strategies: cannot go with"),
        (["compare", "tally", '{"strategy": "optimal", "hand": [12]}'], "hand: "),
        (["flip7", "3", "--total", "185"], "`flip-odds game` takes"),
        (["vengeance", "verify", "optimal", "--total", "185"], "`flip-odds vengeance game` takes"),
    ],
)
def test_no_part_of_a_command_is_left_unread(words, cause):
    result = run(*words, input="20\n")
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output


def test_an_argument_overrides_the_file(tmp_path):
    file = tmp_path / "request.json"
    file.write_text('{"strategy": "optimal"}')
    result = run("verify", STAY, "--file", str(file), *HAND, "--json")
    assert json.loads(result.stdout)["value"]["value"] == 20
