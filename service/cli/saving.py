"""Writes a file whole, or not at all."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import NoReturn

from odds.errors import OddsError, quoted


@contextmanager
def saving(path: Path, field: str) -> Iterator[Callable[[str], None]]:
    """A way to write text, which takes the file's place only if the block ends well.

    A file that cannot be written is refused before the block starts. A pipe or a device has nothing
    to lose, and is written as the text comes.
    """

    def refuse(reason: str | None) -> NoReturn:
        raise OddsError(field, f"cannot write {quoted(str(path))}: {reason}") from None

    def write(text: str) -> None:
        try:
            file.write(text)
        except BrokenPipeError:
            raise
        except OSError as error:
            refuse(error.strerror)

    if str(path) == "-":
        refuse("standard output has the report, so give a file's name")
    try:
        is_direct = path.exists() and not path.is_file()
        target = Path(os.path.realpath(path))
        draft = path if is_direct else target.with_name(f".flip-odds-{token_hex(4)}.part")
        if path.is_file():
            path.open("a").close()  # Replacing it would pass over its being read-only.
        file = draft.open("w" if is_direct else "x", encoding="utf-8", newline="\n")
    except OSError as error:
        refuse(error.strerror)
    try:
        yield write
        try:
            file.close()
            if not is_direct:
                with suppress(OSError):  # There may be no file yet, or no modes on this disk.
                    shutil.copymode(target, draft)
                draft.replace(target)
        except OSError as error:
            refuse(error.strerror)
    finally:
        with suppress(OSError):
            file.close()
        if not is_direct:
            draft.unlink(missing_ok=True)
