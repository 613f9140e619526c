"""The WSGI application, put together from its parts."""

from functools import partial

from flask import Flask, Response, current_app, request
from flask_compress import Compress
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from odds.errors import did_you_mean, quoted
from service import registry
from service.problems import Problem
from service.questions.question import MEDIA_TYPES
from service.runtime.admission import Admission
from service.runtime.answer_cache import AnswerCache
from service.runtime.metrics import Metrics
from service.runtime.readiness import Readiness
from service.runtime.shared_store import SharedStore
from service.settings import Settings
from service.web import batch
from service.web.gateway import ENCODINGS, Gateway
from service.web.page import name_release, page
from service.web.rate_limit import RateLimit
from service.web.replies import refusal_of
from service.web.response_cache import ResponseCache
from service.web.service_views import reference_page, service_routes
from service.web.views import Views

_COMPRESSION = {
    "COMPRESS_ALGORITHM": list(ENCODINGS),
    "COMPRESS_ALGORITHM_STREAMING": ["br"],
    "COMPRESS_MIMETYPES": [
        *MEDIA_TYPES.values(),
        *("application/yaml", "text/css", "text/html", "text/javascript", "text/plain"),
    ],
}


def create_app(
    settings: Settings | None = None,
    *,
    readiness: Readiness | None = None,
    questions: batch.Questions | None = None,
) -> Flask:
    """Without `readiness`, each kernel is prepared by the first question that needs it."""
    settings = settings or Settings(request_log=False)
    questions = registry.questions() if questions is None else questions
    metrics = Metrics()
    store = SharedStore(settings.redis_url) if settings.redis_url else None
    cache_bytes = settings.cache_mb * 2**20 // 2  # Half for answers, half for whole responses.
    admission = Admission(settings.heavy_solves, settings.queue, settings.work_limit_s)
    views = Views(questions, AnswerCache(cache_bytes, store, metrics), admission)

    app = Flask("service")
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    app.register_blueprint(views.routes())
    app.register_blueprint(service_routes(readiness or Readiness({}), metrics))
    app.register_blueprint(reference_page())
    app.register_blueprint(page)
    app.after_request(name_release)
    app.register_error_handler(Exception, _refuse)
    app.config.update(_COMPRESSION)
    Compress(app)
    app.after_request(_unless_unchanged)  # The last hook runs first, so a 304 is not compressed.

    count_hit = partial(metrics.count_answer, "cache")
    app.wsgi_app = Gateway(  # type: ignore[method-assign]
        ResponseCache(app.wsgi_app, set(questions), cache_bytes, count_hit),
        RateLimit(settings, store),
        metrics,
        set(_paths(app)),
        settings.request_log,
    )
    return app


def _paths(app: Flask) -> list[str]:
    return [rule.rule for rule in app.url_map.iter_rules() if not rule.arguments]


def _unless_unchanged(response: Response) -> Response:
    if request.if_none_match and response.status_code == 200:
        response.make_conditional(request)
    return response


def _refuse(error: Exception) -> Response:
    problem = _routing_problem(error) if isinstance(error, HTTPException) else Problem.of(error)
    status, headers, body = refusal_of(problem)
    return Response(body, status, headers)


def _routing_problem(error: HTTPException) -> Problem:
    detail, headers = error.description or error.name, {}
    if isinstance(error, NotFound):
        hint = did_you_mean(request.path, _paths(current_app)) or "; /docs lists them"
        detail = f"{quoted(request.path)} is not a route{hint}"
    elif isinstance(error, MethodNotAllowed):
        headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
        detail = f"this route takes {headers['Allow']}"
    code = error.name.lower().replace(" ", "_")
    return Problem(error.code or 500, code, detail, headers=headers)
