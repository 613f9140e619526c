"""How a command ends without an answer. Status 1 is left for a verdict, such as a misfit."""

import errno
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import click

from odds.errors import OddsError, escaped
from service.cli.text import echo

_REFUSED, _FAILED = 2, 3
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # As a shell reports SIGINT and SIGPIPE.


@contextmanager
def reporting_failures() -> Iterator[None]:
    try:
        yield
    except click.exceptions.Exit:
        raise
    except click.ClickException as error:
        vars(error)["message"] = escaped(error.message, keep="\n")
        raise
    except (Exception, KeyboardInterrupt) as error:
        status, message = _outcome(error)
        if message:
            echo(message, err=True)
        raise click.exceptions.Exit(status) from None


def _outcome(error: BaseException) -> tuple[int, str]:
    match error:
        case KeyboardInterrupt():
            return _INTERRUPTED, "\nAborted!"
        case BrokenPipeError():  # The reader has all that it wants, as with `| head`.
            return _PIPE_CLOSED, ""
        case MemoryError() | OSError(errno=errno.ENOMEM):
            return _FAILED, "Error: out of memory"
        case OSError(strerror=str(reason), filename=None):
            return _FAILED, f"Error: {reason}"
    from service.problems import Problem  # Not before, so that --help stays quick.

    if isinstance(error, OddsError | Problem):
        return _REFUSED, f"Error: {escaped(str(error))}"
    return _FAILED, "".join(traceback.format_exception(error)).rstrip()
