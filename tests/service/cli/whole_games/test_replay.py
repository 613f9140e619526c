import json

import pytest
from click.testing import CliRunner

from service.cli import main


def run(*words, input=None):
    return CliRunner().invoke(main, words, input=input)


def test_the_story_has_the_unwritten_steps_and_the_score_sheet():
    moves = ["7", "freeze", "@0", "sc", "5", "9", "5", "9", "stay", {"seat": 0, "total": 10}]
    story = run(
        "replay", json.dumps({"players": ["Ann", "Bo", "C\x1b[2Jy"], "moves": moves})
    ).output
    for line in (
        "Bo draws Freeze, gives it to Ann\n  Ann is frozen",
        "Bo draws 5, busts",
        "draws 9, is saved by a Second Chance",
        'Correction: {"seat": 0, "total": 10}',
        "Total  10   0   9",
        "Next, Bo draws a card.",
    ):
        assert line in story
    assert "\x1b" not in story


@pytest.mark.parametrize("edition", [(), ("vengeance",)])
def test_an_arena_game_is_saved_and_replayed(tmp_path, edition):
    file = str(tmp_path / "game.json")
    shown = run(*edition, "arena", "one_step", "stay_at", "--replay", "3", "--save", file, "--json")
    played = json.loads(shown.output)
    for words in (("replay", file), ("replay", "--file", file), (*edition, "replay", "-")):
        answer = json.loads(run(*words, "--json", input=shown.output).output)
        assert (answer["totals"], answer["winner"]) == (played["totals"], played["winner"])


def test_moves_may_be_words_or_a_text_file(tmp_path):
    (file := tmp_path / "game.txt").write_text("5 12\r\n−4 @0\r\n", encoding="utf-16")
    typed = run("vengeance", "replay", "5", "12", "-4", "@0", "--players", "3")
    assert "Bo draws 12" in run("replay", "5 12", "--players", "Ann Bo").output
    assert "gives it to Seat 0" in typed.output
    assert run("replay", str(file), "--players", "3", "--game", "Vengeance").output == typed.output


def test_game_takes_a_record(tmp_path):
    (file := tmp_path / "game.json").write_text('{"players": 2, "target": 90, "moves": "7 12 5"}')
    outputs = {run("game", flag, str(file)).output for flag in ("--record", "--file")}
    assert len(outputs) == 1
    assert "hit (seat 1)" in outputs.pop()
    assert "cannot go with a record" in run("game", "--file", str(file), "--target", "50").output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("replay",), "give one"),
        (("replay", "game"), "if you meant a file"),
        (("replay", "missing.json"), "cannot read 'missing.json'"),
        (("replay", "7", "--playrs", "2"), "did you mean '--players'"),
        (("replay", "7 freeze 7", "--players", "2"), "move 3: seat 1 must aim"),
        (("arena", "tally", "--save", "game.json"), "needs --replay"),
    ],
)
def test_refusals(words, message):
    result = run(*words)
    assert result.exit_code == 2
    assert message in result.output


def test_a_review_names_the_costliest_choice():
    report = run("game-review", "3 4 stay 5", "--players", "Ann,Bo").output
    assert "Gave away least: Bo" in report
    assert "3     1      Ann     stay   hit" in report
    assert run(
        "vengeance", "game-review", "3 4", "--players", "2", "--format", "SVG"
    ).output.startswith("<svg")


def test_an_uncertain_chance_is_never_printed_as_certain():
    report = run("game", "900:", "0:", "--target", "1000").output
    assert (">99.99%" in report, "100.00%" in report) == (True, False)


def test_vengeance_advice_shows_the_moves_of_a_swap():
    assert (
        "@0 @0:12 @1:9"
        in run("vengeance", "game", "0: 12 3", "60: 12 9", "--action-card", "swap").output
    )


def test_check_names_each_games_first_fault(tmp_path):
    records = [
        {"players": 2, "moves": "12 5 stay stay", "rounds": [[12, 5]]},
        {"players": 1, "moves": "7 +4 x2 stay", "rounds": [[22]]},
        {"game": "vengeance", "players": 3, "moves": "5 3 -10 @5"},
        {"players": 2, "moves": "7"},
    ]
    (file := tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, records)))
    told = run("replay", "--check", str(file), "--target", "10")
    assert told.exit_code == 1
    assert told.output.splitlines() == [
        "Line 2: round 1: seat 0 scores 18 with 7 +4 x2, but the record claims 22",
        "Line 3: round 1, move 4: seat 2 must aim a −10 at 0, 1 or 2, not aim at 5",
        "",
        "4 games checked, 2 at fault.",
        "Unfinished: 1 game, first at line 4.",
        "Without `rounds`, so with no score to check: 1 game.",
    ]
    answer = json.loads(run("replay", "--check", "-", "--json", input=file.read_text()).output)
    assert (answer["unfinished"], answer["faults"][1]["legal"]) == (2, ["@0", "@1", "@2"])


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["vengeance", "replay", "--check", '{"players": 1, "moves": "13"}'], 0),
        (["replay", "--check", '{"players": 1, "moves": "13"}'], 1),
        (["replay", "--check", "missing.jsonl"], 2),
        (["replay", "--check", "a.jsonl", "b.jsonl"], 2),
        (["replay", "--check"], 2),
    ],
)
def test_the_status_of_a_check(words, status):
    assert run(*words).exit_code == status


def test_a_seat_that_made_no_choice_did_not_give_away_least():
    moves = "goat eagle bull cat dog, fame 5, fame 5, done"
    report = run("fliptoons", "game-review", moves, "--players", "2", "--unrecorded").output
    assert "Luckiest" in report
    assert "Gave away least" not in report
