"""The one way in which kernels are compiled: numba, without the GIL, cached on disk if possible.

numba notices changes only in a cached kernel's own file. So a kernel takes the rules as
arguments, and names in `depends_on` every other module whose code or constants it uses.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from importlib import import_module
from inspect import getsource
from types import ModuleType
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

F = TypeVar("F", bound=Callable[..., Any])


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A damaged or unwritable cache costs a compilation, never an answer."""

    def __init__(self, function: Callable[..., Any], depends_on: Sequence[ModuleType]) -> None:
        super().__init__(function)
        # Read now: by the first call, the files could be newer than the code in memory.
        self._digests = [sha256(getsource(module).encode()).digest() for module in depends_on]

    def _index_key(self, signature: object, codegen: object) -> tuple[object, ...]:
        return (*super()._index_key(signature, codegen), *self._digests)

    def load_overload(self, signature: object, context: object) -> object:
        # numba would first set up its whole compiler, which takes a second and 50 MB. Compiled
        # code needs only the symbols that these two lines add.
        rtsys.initialize(context)
        import_module("numba.cpython.hashing")
        try:
            return self._load_overload(signature, context)
        except Exception:  # Unpickling damaged bytes can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


def kernel(*, depends_on: Sequence[ModuleType] = (), **options: Any) -> Callable[[F], F]:
    """Compile the decorated function on first use. `options` go to `numba.njit`."""

    def decorate(function: F) -> F:
        dispatcher = njit(**{"nogil": True, "error_model": "numpy", **options})(function)
        with suppress(RuntimeError):  # Raised when no cache folder is writable.
            dispatcher._cache = _ForgivingCache(function, depends_on)
        return cast(F, dispatcher)

    return decorate
