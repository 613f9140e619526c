"""The command's standard streams, any of which may be closed or on a full disk."""

import errno
import io
import sys
from typing import TYPE_CHECKING, NoReturn

from service.server.output import reserve_descriptors

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer


class _Closed(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: object) -> NoReturn:
        raise OSError(errno.EBADF, "standard input is closed")


class _Output(io.FileIO):
    """A lost answer is a failure, raised once. A lost message must not cost the answer."""

    def __init__(self, descriptor: int, is_closed: bool) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._is_closed, self._must_arrive = is_closed, descriptor == 1

    def write(self, data: "ReadableBuffer") -> int:
        try:
            if self._is_closed:
                raise OSError(errno.EBADF, "it is closed")
            return super().write(data)
        except OSError as error:
            if not self._must_arrive:
                return memoryview(data).nbytes
            self._must_arrive = False  # Or Python would try again as it exits, and set the status.
            detail = f"cannot write to standard output: {error.strerror}"
            raise OSError(error.errno, detail) from None


def guard_streams() -> None:
    """Python leaves a closed stream as None, and with `-u` it overlooks a write cut short."""
    reserve_descriptors()
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BufferedReader(_Closed()))
    for descriptor, name in ((1, "stdout"), (2, "stderr")):
        stream = getattr(sys, name)
        if stream is getattr(sys, f"__{name}__") and not (stream and stream.isatty()):
            buffer = io.BufferedWriter(_Output(descriptor, stream is None))
            encoding = stream and stream.encoding
            setattr(sys, name, io.TextIOWrapper(buffer, encoding, "replace", line_buffering=True))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can show ×.
