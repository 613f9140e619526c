"""Lets numba read the kernels of a read-only install. deploy/with-image-kernels names it."""

from contextlib import suppress

from numba.core.caching import InTreeCacheLocator


class BesideTheSource(InTreeCacheLocator):
    """numba's own locator passes over a cache that it cannot also write to."""

    def ensure_cache_path(self) -> None:
        with suppress(OSError):
            super().ensure_cache_path()
