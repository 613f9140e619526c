"""The one way in which kernels are compiled: numba, without the GIL, cached on disk if possible.

numba notices changes only in a cached kernel's own file. So a kernel takes the rules as
arguments, and calls no kernel and reads no constant from another file.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache

F = TypeVar("F", bound=Callable[..., Any])


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A damaged or unwritable cache costs a compilation, never an answer."""

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling damaged bytes can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


def kernel(**options: Any) -> Callable[[F], F]:
    """Compile the decorated function on first use. `options` go to `numba.njit`."""

    def decorate(function: F) -> F:
        dispatcher = njit(**{"nogil": True, "error_model": "numpy", **options})(function)
        with suppress(RuntimeError):  # Raised when no cache folder is writable.
            dispatcher._cache = _ForgivingCache(function)
        return cast(F, dispatcher)

    return decorate
