"""The page at / and the embeddable /widget.js."""

from functools import cache, partial
from pathlib import Path

from flask import Blueprint, Response, request

from service.bundle import bundle

STATIC = Path(__file__).parent / "static"

POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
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
    "/": "page/index.html",
    "/widget.js": "widget.js",
    "/page.js": "page/main.js",
    "/page.css": "page/page.css",
    "/icon.svg": "page/icon.svg",
}
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


@cache
def _text(source: Path) -> str:
    return bundle(source) if source.suffix == ".js" else source.read_text(encoding="utf-8")


def _serve(source: Path) -> Response:
    response = Response(_text(source), 200, _HEADERS, _MEDIA_TYPES[source.suffix])
    response.add_etag()
    response.make_conditional(request)
    return response


page = Blueprint("page", __name__)
for _path, _name in _FILES.items():
    page.add_url_rule(_path, _name.replace(".", "_"), partial(_serve, STATIC / _name))
