import pytest

from odds.errors import OddsError, TooLarge
from odds.stopping.log import MOST_DECISIONS, read_log

FIELDS = ("hand", "seen", "discards", "actions")
CLEAN = "hand,seen,decision\n3 7 ×2,12 12,hit\n+4,,stay\n"
EXPECTED = [({"hand": "3 7 ×2", "seen": "12 12"}, "hit"), ({"hand": "+4"}, "stay")]


def contents(log):
    return [(entry.fields, entry.decision) for entry in read_log(log, FIELDS).entries]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace("+4", "'+4"),
        CLEAN.replace("hit", "HIT").replace("hand,seen,decision", "Hand,Cards Seen,Action"),
        CLEAN.replace("+4", '="+4"').replace("hit", "Hit."),
        f"```csv\n{CLEAN}```",
        "|hand|seen|decision|\n|---|:-:|---|\n| 3 7 ×2 | 12 12 | hit |\n| +4 | | stay |",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        'Game night; hands, "mostly\n\n' + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        'decision,hand,seen\n"hit","3 7 ×2","12 12"\ndecision,hand,seen\nstay,+4',
    ],
)
def test_csv_as_spreadsheets_save_it_reads_as_the_clean_file(text):
    assert contents(text) == EXPECTED


def test_objects_read_as_csv_does():
    rows = [{**fields, "decision": decision} for fields, decision in EXPECTED]
    assert contents(rows) == EXPECTED


def test_a_column_of_the_users_own_is_passed_over_with_a_warning():
    log = read_log("player,hand,decision\nAda,12,hit", FIELDS)
    assert log.entries[0].fields == {"hand": "12"}
    assert log.warnings == ("the column 'player' was not read",)


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ('Title\nhand,decision\n\n"3\n7",hit\n5,fold', "line 6: must be one of hit, stay"),
        ("hand,decision\n3,7,hit", "line 2: more cells"),
        ('hand,decision,note\n3,hit,"oops\n4,hit,\n', "line 2: a quote is never closed"),
        ("hand,decision\n3", "line 2: the decision is missing"),
        ("hand,discrads,decision\n3,4,hit", "line 1: .* did you mean 'discards'"),
        ("hand,action,decision\n3,hit,hit", "both give the decision"),
        ("3 7,hit", "header row"),
        ("hand,decision\n", "no decisions"),
        ([{"hand": [3], "decision": "hit", "sen": []}], "decisions.0: .* did you mean 'seen'"),
        ([{"decision": "hit"}], "decisions.0.hand"),
        ([3], "decisions.0: must be an object"),
        ({"hand": [3]}, "must be a list"),
    ],
)
def test_a_bad_log_is_refused_by_line_or_index(log, words):
    with pytest.raises(OddsError, match=words):
        read_log(log, FIELDS)


def test_the_length_is_limited():
    with pytest.raises(TooLarge):
        read_log("hand,decision\n" + "3,hit\n" * (MOST_DECISIONS + 1), FIELDS)


def test_a_row_that_is_taken_for_a_comment_is_not_dropped_in_silence():
    log = read_log("round,hand,decision\n# Tuesday, late\n#1,12,hit\n2,5,hit", FIELDS)
    assert [entry.line for entry in log.entries] == [4]
    assert log.warnings[1:] == ("line 3 was not read, since it starts with #",)
