import pytest

from odds.errors import OddsError
from odds.reading.json_text import parse_json, parse_rows


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('// mine\n{"stay_at": 25}', r"line 1, .* a comment"),
        ('{\n"stay_at": 25 # mine\n}', r"line 2, .* a comment"),
        ('{"stay_at": 25} /* mine */', "a comment"),
        ('```json\n{"stay_at": 25}\n```', "Markdown fence"),
        ('{"stay_at": 25,}', "no comma before"),
        ("{'stay_at': 25}", "straight double quotes"),
        ("{“stay_at”: 25}", "straight double quotes"),
        ("{stay_at: 25}", "double quotes round names"),
        ('{"x2": True}', "true, false and null"),
        ('{"min": 5%}', "write 0.05"),
        ('{"min": .5}', "a 0 before the point"),
        ('{"min":\xa05}', "invisible character"),
        ("{}\n{}", "second document"),
        (" ", "it is empty"),
        (b"PK\x03\x04\x14\0", "a workbook"),
    ],
)
def test_a_slip_is_named(text, words):
    with pytest.raises(OddsError, match=words):
        parse_json(text)


def test_json_lines_keep_their_line_numbers():
    assert parse_rows('{"a": 1}\r\n\r\n{"a": "}{"}\n', "f") == [{"a": 1}, {"a": "}{"}]
    with pytest.raises(OddsError, match="line 3"):
        parse_rows('{"a": 1}\n{"a": 2}\n{"a": oops}', "f")
