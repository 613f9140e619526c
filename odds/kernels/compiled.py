"""The one way in which kernels are compiled: numba, without the GIL, cached on disk if possible.

numba bakes helpers and constants from other files into a kernel, but notices changes only in the
kernel's own file. So the cache's key here covers every module that this file imports, however
indirectly, and the same for each function in the kernel's closure. Data that is read from a file
must reach a kernel as an argument.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.util import resolve_name
from inspect import isfunction
from pathlib import Path
from time import time
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numba import __version__ as numba_version
from numba import njit, types
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.runtime import rtsys
from numba.extending import register_jitable
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Bytes: TypeAlias = NDArray[np.uint8]
F = TypeVar("F", bound=Callable[..., Any])

_STARTED = time()
_OPTIONS = {"nogil": True, "error_model": "numpy"}
_NO_ALLOCATION = {"_nrt": False, "no_cfunc_wrapper": True}  # So no reference counts either.

# Parsing whole files would add a tenth of a second to every start.
_IMPORT = re.compile(r"^ *(?:from (\S+) )?import (\([^)]*\)|.+)", re.MULTILINE)
_IMPORTED_NAME = re.compile(r"([\w.*]+)(?: as \w+)?")


def _file_of(module: str, root: Path) -> Path | None:
    path = root.joinpath(*module.split("."))
    return next(filter(Path.is_file, (path.with_suffix(".py"), path / "__init__.py")), None)


@cache
def _read(file: Path, root: Path) -> tuple[bytes, frozenset[Path]]:
    """A file's digest, and the files of its own top-level package that it imports."""
    source, package = file.read_text("utf-8"), file.parent.relative_to(root).parts
    imported = set()
    for origin, names in _IMPORT.findall(re.sub("#.*", "", source)):
        origin = resolve_name(origin, ".".join(package))
        for name in _IMPORTED_NAME.findall(names):
            module = f"{origin}.{name}" if origin else name
            if (module.partition(".")[0],) == package[:1]:
                imported.add(_file_of(module, root) or _file_of(origin, root))
    return sha256(source.encode()).digest(), frozenset(filter(None, imported))


@cache
def _with_imports(file: Path, root: Path) -> list[Path]:
    files = [file]
    for each in files:
        files += _read(each, root)[1].difference(files)
    return sorted(files)


def _digest(function: Callable[..., Any]) -> bytes:
    """Of the function's file and all that it imports."""
    file = Path(function.__code__.co_filename)
    root = file.parents[function.__module__.count(".")]
    files = _with_imports(file, root)
    if any(_STARTED < each.stat().st_mtime <= time() for each in files):
        raise RuntimeError("a file was edited just now, so the code in memory may differ from it")
    return sha256(b"".join(_read(each, root)[0] for each in files)).digest()


class _LabelledFiles(IndexDataCacheFile):  # type: ignore[misc]
    """Each data file holds its own key, since the index cannot be trusted.

    numba reuses the names of data files, and writes the index first. So after a full disk, a kill
    or a race between processes, the index can point to another kernel's code.
    """

    def save(self, key: object, data: object) -> None:
        super().save(key, (key, data))

    def load(self, key: object) -> object:
        label, data = super().load(key) or (None, None)
        return data if label == key else None


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A damaged or unwritable cache costs a compilation, never an answer."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        # Read now: by the first call, the files could be newer than the code in memory.
        enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
        self._digest = b"".join(_digest(each) for each in (function, *enclosed) if isfunction(each))
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _LabelledFiles(self.cache_path, self._impl.filename_base, stamp)

    def _index_key(self, signature: object, codegen: object) -> tuple[object, ...]:
        return (*super()._index_key(signature, codegen), numba_version, self._digest)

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


def table(values: Sequence[int], size: int = 0) -> Ints:
    """A constant that kernels can index quickly, as a tuple is not. Zeros fill it up to `size`."""
    return np.array([*values, *[0] * (size - len(values))], np.int64)


def kernel(**options: object) -> Callable[[F], F]:
    """Compile the decorated function on first use. `options` go to `numba.njit`."""

    def decorate(function: F) -> F:
        dispatcher = njit(**_OPTIONS | options)(function)
        with suppress(RuntimeError):  # No cache folder is writable, or a file was just edited.
            dispatcher._cache = _ForgivingCache(function)
        return cast(F, dispatcher)

    return decorate


def lean_kernel(function: F) -> F:
    """A kernel that allocates no array."""
    return kernel(**_NO_ALLOCATION)(function)


def helper(function: F, **options: bool) -> F:
    """A part of a `lean_kernel`, and cached within it. Python cannot call it.

    Constants and narrow integers reach it as int64, so that it is compiled only once. A uint32
    stays one, since as an index it needs no check for a negative value.
    """
    dispatcher = njit(no_cpython_wrapper=True, **_OPTIONS, **_NO_ALLOCATION, **options)(function)
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, named: template(tuple(map(_widened, args)), named)
    return cast(F, dispatcher)


def _widened(kind: types.Type) -> types.Type:
    kind = types.unliteral(kind)
    return types.int64 if kind in (types.uint8, types.int8, types.int16, types.int32) else kind


def fast_helper(function: F) -> F:
    """A `helper` whose floating-point sums may be reordered, and so done in vectors."""
    return helper(function, fastmath=True)


def inlined(function: F) -> F:
    """A `helper` that is copied into each caller."""
    return helper(function, forceinline=True)


def rule(function: F) -> F:
    """Leave a function as plain Python, and let kernels call it too."""
    return cast(F, register_jitable(_nrt=False, forceinline=True)(function))


def template(function: F) -> F:
    """The whole body of a kernel, which passes it other `rule`s. It is not compiled by itself."""
    return cast(F, njit(inline="always")(function))
