import pytest

from odds.errors import OddsError, TooLarge
from odds.flip7.rules.cards import READER
from odds.stopping.files.log import MOST_DECISIONS, read_log

FIELDS = ("hand", "seen", "discards", "actions")
CLEAN = "hand,seen,decision\n3 7 ×2,12 12,hit\n+4,,stay\n"
EXPECTED = [({"hand": "3 7 ×2", "seen": "12 12"}, "hit"), ({"hand": "+4"}, "stay")]


def contents(log):
    return [(entry.fields, entry.decision) for entry in read_log(log, FIELDS, READER).entries]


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
        *(f"{title}\n{CLEAN}" for title in ("Cards,Action", "Hand;Move\nTuesday", "Hand Action")),
        "Hand,Seen,Discards,Decision\n" + CLEAN.replace("hand,", "cards,"),
        CLEAN.replace("hit\n", "hit\n# a hit, late\n"),
        CLEAN.replace("\n", ",,\n", 1).replace("hit\n", "hit\nhand,seen,decision\n"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode() + b"\x1a",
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
    log = read_log("player,hand,decision\nAda,12,hit", FIELDS, READER)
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
        read_log(log, FIELDS, READER)


def test_the_length_is_limited():
    with pytest.raises(TooLarge):
        read_log("hand,decision\n" + "3,hit\n" * (MOST_DECISIONS + 1), FIELDS, READER)


def test_rows_may_all_be_numbered_with_a_hash():
    log = read_log("round,hand,decision\n# Tuesday, late\n#1,12,hit\n# 2,5,hit", FIELDS, READER)
    assert [(entry.line, entry.fields["hand"]) for entry in log.entries] == [(3, "12"), (4, "5")]


@pytest.mark.parametrize(
    ("text", "fields", "warning"),
    [
        ("card1,card2,card3,decision\n3,7,,stay", {"hand": "3, 7"}, ""),
        ("Card,Card,Move\n3,Flip 3,stay", {"hand": "3, Flip 3"}, ""),
        ("cards,decision\n3 7,stay", {"hand": "3 7"}, ""),
        ("hand,card2,card3,decision\n12,11,10,stay", {"hand": "12, 11, 10"}, ""),
        ("hand,card2,decision\n12,1l,hit\n3,4,hit", {"hand": "12, 1l"}, ""),
        ("hand,c2,decision\n12,ok,hit", {"hand": "12"}, "'c2' was not read"),
        ("hand,,decision\n3,lucky,stay", {"hand": "3"}, "no name and was not read"),
        (",hand,decision\n0,3,stay", {"hand": "3"}, "no name and was not read"),
        ("hand,card,decision\n3,7,stay", {"hand": "3"}, "'card' was not read"),
        ("hand,cards,decision\n3,1,stay", {"hand": "3"}, "'cards' was not read"),
        ("hand,card1,card2,decision\n3 7,3,7,stay", {"hand": "3 7"}, "'card1' was not read"),
        ("hand,rival score,decision\n3,7,stay", {"hand": "3"}, "'rival score' was not read"),
        ("hand,opponent,decision\n3,Bo,stay", {"hand": "3"}, "'opponent' was not read"),
        ("hand,bonus,decision\n3,0,stay", {"hand": "3"}, "'bonus' was not read"),
    ],
)
def test_which_columns_give_the_hand(text, fields, warning):
    log = read_log(text, FIELDS, READER)
    assert log.entries[0].fields == fields
    assert warning in log.warnings[0] if warning else not log.warnings


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("round,hand,decision\n#1,12,hit\n2,5,hit", "line 2: '#1' may begin a row or a comment"),
        ("hand,decision\n5,hit\n# 3 7,hit", "line 3: '# 3 7' may begin a row or a comment"),
        ("round,hand,decision\n#1,12,hit\n#2,5,hti", "line 3: must be one of hit, stay"),
        ("hand,,decision\n12,1,hit\n11,2,hit", "column 2 has no name, and may be more of hand"),
        ("hand,,,decision\n12,,10,stay", "column 3 has no name"),
        ("hand,,decision\n3 7,+4 x2,stay", "column 2 has no name"),
        ("card1,card2,,decision\n3,7,10,stay", "column 3 has no name"),
        ("decision,hand,seen,\nstay,3,5,6", "column 4 has no name, and may be more of seen"),
        ("hand,card2,decision\n3 7,10,stay", "a cell of several cards"),
        ("hand,cards,decision\n1,3 7,stay", "'hand' and 'cards' could both be the hand"),
        ("hand,card1,card2,decision\n1,3,7,stay", "'hand' and 'card1' could both be the hand"),
        ("hand,modifiers,decision\n3 7,x2,stay", "'modifiers' seems to give cards"),
        ("hand,Second Chance?,decision\n3 7,TRUE,stay", "seems to give cards"),
        ("hand,opponent cards,decision\n3 7,12 7,stay", "seems to give cards"),
    ],
)
def test_what_could_be_misread_is_refused(log, words):
    with pytest.raises(OddsError, match=words):
        read_log(log, FIELDS, READER)


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("hand1,hand2,decision\n3 7,5,stay", "all the cards in one cell"),
        ("first,second,decision\n3,7,stay", "all the cards of a hand go in one cell"),
        ('// mine\n[{"hand": "3", "decision": "hit"}]', "line 1, .* a comment"),
        (b"\x01\x02\x03\x04", "this is not text"),
        (b"PK\x03\x04\x14\0", "a workbook .* save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1", "a workbook .* save it as CSV"),
    ],
)
def test_a_file_of_another_shape_is_told_what_to_do(log, words):
    with pytest.raises(OddsError, match=words):
        read_log(log, FIELDS, READER)


@pytest.mark.parametrize(
    "text", ["hand,numbers,decision\n1,12 11 10,stay", "hand,extra,decision\n12 11,+10,hit"]
)
def test_a_column_of_cards_is_refused_whatever_its_name(text):
    with pytest.raises(OddsError, match="seems to give cards"):
        contents(text)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("next card", "+10"), ("turn", "12"), ("player", "Ann"), ("when", "12:10")],
)
def test_other_columns_are_the_users_own(heading, cell):
    assert contents(f"hand,{heading},decision\n12 11,{cell},hit") == [({"hand": "12 11"}, "hit")]
