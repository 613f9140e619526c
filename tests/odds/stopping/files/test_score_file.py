import io
import tracemalloc

import pytest

from odds.errors import OddsError, TooLarge
from odds.reading.text_files import decoding
from odds.stopping.files import score_file
from odds.stopping.files.score_file import read_score_file
from odds.stopping.sample import read_scores

COUNTS = {0: 1, 22: 1, 32: 2}


@pytest.mark.parametrize(
    "text",
    [
        "bust\n22\n32\n32\n",
        "22\nBusted!\n32\n32\n\n\n,\n",
        'Score\r\nBUST\r\n22.0\r\n\'32\r\n"32"\r\n',
        "score\r\r\n0\r\r\n22\r\r\n32\r\r\n32\r\r\n",
        "score\n0\n22\nscore\n32\n32",
        "# seed 7\n0\n22\n32\n32",
        "bust, 22; 32 32",
        "round,score\n\n1,bust\n2,22\n\n3,32\n4,32",
        "Scores of run 3\n\nGame;Points\n#1;0\n#2;22,0\n#3;32\n#4;32",
        ",score\n0,0\n1,22\n2,32\n3,32",
        '"","x"\n"1",0\n"2",22\n"3",32\n"4",32\n',  # R: write.csv(scores)
        '"";"x"\n"1";0\n"2";22\n"3";32\n"4";32\n',
        '"x"\n0\n22\n32\n32\n',
        '"","scores","Freq"\n"1","0",1\n"2","22",1\n"3","32",2\n',
        ",0\n0,0\n1,22\n2,32\n3,32\n",  # pandas: Series.to_csv()
        ",x,\n1,0,\n2,22,\n3,32,\n4,32,\n",
        ",samples\n0,0.0\n1,22.0\n2,32.0\n3,32.0\n",
        ",count\n32,2\n0,1\n22,1\n",
        ",score\n9,0\n4,22\n5,32\n2,32",
        ",0\n,22\n,32\n,32",
        "Scores\nround,result\n1,0\n2,22\n3,32\n4,32",
        "Simulation scores\nvalue\n0\n22\n32\n32",
        "Round,Score\nTuesday\nscore;count\n0;1\n22;1\n32;2",
        "id,score\n#a3,0\n#b7,22\n# late\n#c1,32\n#d4,32",
        "round score\n1  0\n2  22\n3  32\n4  32",
        "| Round | Final score |\n|---|---|\n| 1 | 0 |\n| 2 | 22 |\n| 3 | 32 |\n| 4 | 32 |",
        *(
            f"score;{name}\n0;1\n22;1\n32;2"
            for name in ("games", "count", "n", "Frequency", "times", "Number of rounds")
        ),
        *(f"score,{name}\n0,1\n22,1\n32,2" for name in ("#", "times scored", "games played")),
        "Row Labels,Count of score\n0,1\n22,1\n32,2",
        "#,score\n1,0\n2,22\n3,32\n4,32",
        "round,score\n# 1,0\n# 2,22\n# 3,32\n# 4,32",
        '[{"score": 0}, {"score": 22}, {"score": 32}, {"score": 32, "note": "lucky"}]',
        "count\tscore\n1\tbust\n1\t22\n2\t32",
        '["bust", 22, 32, 32]',
        '{"bust": 1, "22": 1, "32": 2}',
        '{"scores": [0, 22, 32, 32]}',
        '{"round": 1, "score": 0}\n' + '{"round": 2, "score": 22}\n' + '{"score": 32}\n' * 2,
        '[{"score": 0, "count": 1}, {"score": 22, "count": 1}, {"score": 32, "count": 2}]',
    ],
)
def test_every_form_gives_the_same_scores(text):
    file = read_score_file(text)
    assert (read_scores(file.scores), file.warnings) == (COUNTS, ())


@pytest.mark.parametrize("count", ['"2,500"', "2.500", "2\u202f500", "2500.0", "2.5E+03"])
def test_a_count_is_whole_so_its_groups_are_thousands(count):
    assert read_score_file(f"score,games\n0,{count}\n22,7").scores == {0: 2500, 22: 7}


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("my bot\n0\n22\n32\n32", "line 1, 'my bot', was taken for a heading"),
        ("score,total\n0,0\n22,22\n32,54\n32,86", "the column 'total' was not read"),
        ("score,card_count\n0,2\n22,4\n32,4\n32,4", "the column 'card_count' was not read"),
        ("round,score\n1,0\n2,22\n3,32\n4,32\nTotal,86", "line 6 was not read"),
        ("round,score\n1,0\n2,22\n3,32\n4,32\n\nMax,32", "line 7 was not read"),
        ("player,score\nMax,0\nAda,22\nMin,32\nMax,32", "the column 'player' was not read"),
        ("score,note\n0,\n22,average\n32,\n32,", "the column 'note' was not read"),
        ("score,busted\n0,yes\n22,no\n32,no\n32,no", "the column 'busted' was not read"),
    ],
)
def test_what_is_not_read_is_warned_of(text, warning):
    file = read_score_file(text)
    assert file.scores == COUNTS
    assert [each[: len(warning)] for each in file.warnings] == [warning]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("22\n\n32\n32\n", "line 2: is empty; write 0 for a bust"),
        ("\n22\n32", "line 1: is empty"),
        ('score\n""\n22\n32', "line 2: is empty"),
        ("round,score\n1,\n2,22", "line 2: is empty"),
        ("round,score\n1,22\n2,", "line 3: is empty"),
        ("score,note\n22,\n,\n32,", "line 3: is empty"),
        ("score,note\n,\n22,\n32,", "line 2: is empty"),
        ("22,,32", "item 2: is empty"),
        *((f"{mark}\n22\n32", "line 1: .* write 0") for mark in ("-", "X", "n/a", "None", "#N/A")),
        ("oops\n22\noops\n32", "line 1: 'oops' is not a score"),
        ("1,22\n2,0", "line 1: .* add a heading"),
        ("score\n22\n32,5", "line 3: must be a whole number"),
        ("round,score\n1,22\n2,32,5", "line 3: '5' is in a column with no name"),
        ("score;games\n0;1.000\n22;950", "line 2: .* thousands or a decimal"),
        ("score,probability\n0,0.25\n22,0.75", "the test needs counts"),
        ("score,hits\n0,31\n22,29", "'hits' is unclear"),
        ("#,score\n1,0\n1,22\n2,32", "'#' is unclear"),
        ('[{"score": 22}, {"score": 0, "count": 30}]', "row 1: the count"),
        ("n,score\n1,22\n2,0\n3,32", "'n' is unclear"),
        ("score,n\n22,4\n0,2\n22,4", "'n' is unclear"),
        ("Ann score,Bo score\n0,22\n22,0", "could both be the scores"),
        ("score,count\n#DIV/0!,2460\n22,2533", "line 2: '#DIV/0!' is not a score"),
        ("score,count\n#VALUE!,2460", "line 2: '#VALUE!' is not a score"),
        ("score\n#N/A\nscore\n22", "line 2: '#N/A' is not a score"),
        ("round,score\n1,no score\n2,22", "line 2: 'no score' is not a score"),
        ("score\nno points\n22", "line 2: 'no points' is not a score"),
        ("1;22\n2;32\nTotal;54", "line 1: .* add a heading"),
        (";0\n;22\n;32\nTotal;54", "head the scores with score"),
        ("0 points\n22\n32", "line 1"),
        ("x\n22\n32", "line 1: 'x' is not a score"),
        (",n/a\n,22\n,0", "line 1: 'n/a' is not a score"),
        ("pleite\n22\n32", "line 1: 'pleite' may be a heading, or the only bust"),
        ('"","x"\n"1",NA\n"2",22', "line 2: 'NA' is not a score"),
        (",0\n32,2\n0,1\n22,1", "the column with no name is unclear"),
        (",score\n32,2\n0,1\n22,1", "the column with no name is unclear"),
        ("round,score\n1,0\n#2,22", "line 3: '#2' may begin a row or a comment"),
        ("player,score\nAda,0\nBo,22\nMax,22", "line 4: may be a round, or sum up"),
        ("round,score\n1,22\n2,32\n,54", "line 4: may be a round, or sum up"),
        ("score,busted\n22,no\n27,yes", "line 3: 'busted' says that this round bust"),
        ("score,outcome\n22,stay\n27,Bust", "line 3: 'outcome' says that this round bust"),
        ('[{"score": 22}, {"score": 0}, {}]', "row 3"),
        ("// mine\n[0, 22]", "a comment"),
    ],
)
def test_what_could_be_misread_is_refused_by_its_line(text, words):
    with pytest.raises(OddsError, match=words):
        read_score_file(text)


def outcome(text):
    try:
        return read_score_file(text).scores
    except OddsError as error:
        return str(error)


@pytest.mark.parametrize("end", ["", "{0}{0}", "{0}oops{0}", "{0}{0}5"])
@pytest.mark.parametrize(
    ("start", "row", "between"),
    [
        ("", "22", "\r\n"),
        ("score\n", "22", "\r\r\n"),
        ("round,score\n", "7,22", "\r"),
        ("", "22", " , "),
    ],
)
def test_where_a_block_ends_changes_nothing(monkeypatch, start, row, between, end):
    text = start + between.join([row] * 40) + end.format(between)
    whole = outcome(text)
    assert (whole == {22: 40}) == (end in ("", "{0}{0}"))
    for size in range(24, 40):
        monkeypatch.setattr(score_file, "_BLOCK", size)
        assert outcome(text) == whole


@pytest.mark.parametrize(("start", "row"), [("", "22\n"), ("", "22,"), ("round,score\n", "1,22\n")])
def test_memory_does_not_grow_with_the_file(monkeypatch, start, row):
    monkeypatch.setattr(score_file, "_BLOCK", 1000)
    file = io.StringIO(start + row * 30_000)
    tracemalloc.start()
    try:
        assert read_score_file(file).scores == {22: 30_000}
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * 30_000  # Less than a pointer for each score.


def test_a_stream_is_refused_once_it_passes_the_limit(monkeypatch):
    monkeypatch.setattr(score_file, "LARGEST_FILE", 1000)
    with pytest.raises(TooLarge, match="1,000 characters"):
        read_score_file("22\n" * 334)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_stream_is_decoded(encoding):
    data = "score;count\r\n0;2\xa0500\r\n22;7\r\n".encode(encoding)
    assert read_score_file(decoding(io.BytesIO(data), "scores")).scores == {0: 2500, 22: 7}


@pytest.mark.parametrize("label", ["Sum", "Average", "Stdev"])
def test_a_summary_among_named_rows_is_no_score(label):
    block = f"Ann,22\nBob,0\nCy,32\nDi,32\n{label},86\n"
    assert read_score_file(io.StringIO(f"name,score\n{block}{block}")).scores == {
        0: 2,
        22: 2,
        32: 4,
    }


@pytest.mark.parametrize(
    ("text", "line"),
    [
        *((f"round,score\n1,22\n2,0\n{word},22\n", 4) for word in ("Total score", "Summe")),
        *((f"score,count\n{error},2460\n22,2533\n", 2) for error in ("####", "#n/a", "#Error")),
        ("score,count\n22,2533\n####,2460\n", 3),
    ],
)
def test_a_row_that_is_no_round_is_refused_by_its_line(text, line):
    with pytest.raises(OddsError, match=f"line {line}"):
        read_score_file(io.StringIO(text))
