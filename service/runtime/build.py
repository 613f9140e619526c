"""A name for the running build, which changes with anything that could change an answer."""

import platform
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

from service import VERSION

_ROOT = Path(__file__).parents[2]
_LIBRARIES = ("marshmallow", "numba", "numpy", "scipy", "sympy")


def build_name(root: Path = _ROOT) -> str:
    """The version, and a digest of our code and data, Python, and the libraries that answer."""
    digest = blake2b(digest_size=8)
    digest.update(repr([platform.python_version(), *map(version, _LIBRARIES)]).encode())
    for file in sorted(file for top in ("odds", "service") for file in (root / top).rglob("*")):
        name = file.relative_to(root)
        if "__pycache__" not in name.parts and file.is_file():
            digest.update(name.as_posix().encode() + blake2b(file.read_bytes()).digest())
    return f"{VERSION}+{digest.hexdigest()}"
