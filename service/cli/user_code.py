"""Importing and running a user's Python bot from a command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module, invalidate_caches
from importlib.machinery import PathFinder
from operator import attrgetter
from pathlib import Path
from types import ModuleType

from odds.errors import OddsError, quoted
from odds.stopping.crashes import GIVEN, bot_traceback, note_crash
from service.cli.text import echo

_PACKAGE = __name__.partition(".")[0]
_OUR_FILE = Path(__file__).parents[1] / "__init__.py"


@contextmanager
def running_a_bot(*, is_remote: bool = False) -> Iterator[None]:
    """Keep the bot's prints out of the report, and its crash apart from a failed gate.

    A remote program's standard error has not been seen here, so that is shown too.
    """
    ours = _named_as_ours() | {"__main__": sys.modules["__main__"]}
    path = list(sys.path)
    try:
        with redirect_stdout(sys.stderr):
            yield
    except MemoryError:  # Whoever asked last, it says nothing of the bot.
        raise
    except (Exception, SystemExit) as error:
        failure = _bots_failure(error)
        if failure is None:
            raise
        if bot_traceback(failure):
            echo(bot_traceback(failure).rstrip(), err=True)
        for note in getattr(failure, "__notes__", ()):
            if is_remote or note.startswith(GIVEN):
                echo(note, err=True)
        if not bot_traceback(failure) and isinstance(failure, OddsError):
            raise
        raise OddsError("strategy", "the bot crashed, as shown above") from None
    finally:
        if sys.modules.get(_PACKAGE) is not ours[_PACKAGE]:
            for name in _named_as_ours():
                del sys.modules[name]
            sys.modules.update(ours)
        sys.path[:] = path


def _bots_failure(error: BaseException | None) -> BaseException | None:
    """The error that has the bot's notes: this one, or one that it was made from."""
    while error is not None:
        notes = getattr(error, "__notes__", ())
        if bot_traceback(error) or any(note.startswith(GIVEN) for note in notes):
            return error
        error = error.__context__
    return None


def _named_as_ours() -> dict[str, ModuleType]:
    return {name: each for name, each in sys.modules.items() if name.split(".")[0] == _PACKAGE}


def _make_way(folder: str) -> None:
    """If the bot has a `service` of its own, ours gives up the name until the bot is done."""
    theirs = PathFinder.find_spec(_PACKAGE, [folder])
    if theirs and theirs.origin and not _OUR_FILE.samefile(theirs.origin):
        if getattr(sys.modules.get(_PACKAGE), "__file__", None) != theirs.origin:
            for name in _named_as_ours():
                del sys.modules[name]
        # A spawned worker would run our script again, and find the bot's `service` for ours.
        sys.modules["__main__"] = ModuleType("__main__")


def imported_bot(name: str) -> object:
    """The function that `module:name` or `file.py:name` stands for, within `running_a_bot`."""
    source, _, function = name.rpartition(":")
    path, cannot = Path(source), f"cannot import {quoted(name)}"
    is_file = path.suffix == ".py"
    if is_file and not path.is_file():
        raise OddsError("strategy", f"{cannot}: there is no such file")
    module_name, folder = (path.stem, path.parent) if is_file else (source, Path())
    sys.path.insert(0, str(folder.absolute()))  # A console script does not look there.
    invalidate_caches()
    _make_way(sys.path[0])
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        note_crash(error)
        if bot_traceback(error):
            raise
        raise OddsError("strategy", f"{cannot}: {error}") from None
    if is_file and Path(getattr(module, "__file__", None) or "").resolve() != path.resolve():
        detail = f"another module is already called {module_name}; rename the file"
        raise OddsError("strategy", f"{cannot}: {detail}")
    try:
        found = attrgetter(function)(module)
    except AttributeError as error:
        raise OddsError("strategy", f"{cannot}: {error}") from None
    if not callable(found):
        raise OddsError("strategy", f"{quoted(name)} is not a function")
    return found
