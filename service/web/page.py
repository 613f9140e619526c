"""The page at /, the embeddable /widget.js, and what lets the page open offline."""

from functools import cache, partial
from hashlib import blake2b
from pathlib import Path

from flask import Blueprint, Response

from service.web.bundle import bundle, minified
from service.web.service_views import contract_file

STATIC = Path(__file__).parents[1] / "static"
RELEASE_HEADER = "X-Release"

POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    )
)
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Referrer-Policy": "no-referrer",
}
_FILES = {
    "/": ("page/index.html", "text/html"),
    "/widget.js": ("widget.js", "text/javascript"),
    "/widget-fliptoons.js": ("fliptoons/screens.js", "text/javascript"),
    "/widget.d.ts": ("widget.d.ts", "text/plain"),
    "/page.js": ("page/main.js", "text/javascript"),
    "/page.css": ("page/page.css", "text/css"),
    "/worker.js": ("offline/worker.js", "text/javascript"),
    "/manifest.json": ("offline/manifest.json", "application/manifest+json"),
    "/icon.svg": ("page/icon.svg", "image/svg+xml"),
    "/icon.png": ("offline/icon.png", "image/png"),
}
_RELEASE_IN_A_SCRIPT = b"$RELEASE$"


@cache
def release() -> str:
    """It changes with the page or with the API, so a stored page can tell that it is old."""
    files = [contract_file(), *(STATIC / name for name, _ in _FILES.values())]
    return blake2b(b"".join(map(_content, files)), digest_size=6).hexdigest()


def name_release(response: Response) -> Response:
    response.headers[RELEASE_HEADER] = release()
    return response


@cache
def _content(source: Path) -> bytes:
    return minified(bundle(source)).encode() if source.suffix == ".js" else source.read_bytes()


def _serve(source: Path, media_type: str) -> Response:
    content = _content(source).replace(_RELEASE_IN_A_SCRIPT, release().encode())
    response = Response(content, 200, _HEADERS, media_type)
    response.add_etag(weak=True)
    return response


page = Blueprint("page", __name__)
for _path, (_name, _type) in _FILES.items():
    page.add_url_rule(_path, _name.replace(".", "_"), partial(_serve, STATIC / _name, _type))
