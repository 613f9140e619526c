"""The text of a file, in whichever encoding it was saved."""

import io
from typing import IO

from odds.errors import OddsError

# With more code pages, a short file's × or ÷ is taken for a Cyrillic letter.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_START_OF_A_STREAM = 1 << 20

_AS_CSV = "save it as CSV"
_NOT_TEXT = {
    b"PK\x03\x04": f"a workbook (.xlsx, .ods, .numbers) or another zip file; {_AS_CSV}",
    b"\xd0\xcf\x11\xe0": f"a workbook (.xls) or another Office file; {_AS_CSV}",
    b"\x1f\x8b": "compressed with gzip; unpack it",
    b"%PDF-": "a PDF; save the data as plain text or CSV",
    b"{\\rtf": "rich text (.rtf); save it as plain text",
    b"\x93NUMPY": f"a NumPy array (.npy); {_AS_CSV}",
    b"SQLite format 3\0": "a SQLite database; export the table as CSV",
}


def refuse_binary(data: bytes, field: str) -> None:
    """Name the kinds of file that are given in place of text."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise OddsError(field, f"this is {kind}")


def decoded(data: bytes, field: str = "") -> str:
    """A whole file's text.

    >>> decoded("7 ×2".encode("cp1252")), decoded("7 ×2".encode("utf-16"))
    ('7 ×2', '7 ×2')
    """
    return data.decode(_encoding(data, field), errors="replace")


def decoding(file: IO[bytes], field: str, newline: str | None = "") -> IO[str]:
    """A file's text as a stream. `newline` is as for `open`: by default, line breaks are kept."""
    buffered = io.BufferedReader(file, _START_OF_A_STREAM)  # type: ignore[type-var]
    return io.TextIOWrapper(buffered, _encoding(buffered.peek(), field), "replace", newline)


def _encoding(data: bytes, field: str) -> str:
    import chardet  # Slow to import, and seldom needed.

    refuse_binary(data, field)
    text = data.removesuffix(b"\x1a")  # Windows' `copy` ends a file with Ctrl-Z.
    found = chardet.detect(text, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise OddsError(field, "this is not text: it has control characters; take them out")
    return found["encoding"]
