"""The WSGI application."""

from flask import Flask, Response, request
from flask_cors import CORS
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException

from odds.errors import OddsError, did_you_mean, quoted
from service import registry
from service.admission import Admission
from service.answers import Answers
from service.json_text import write_json
from service.limits import BODY_BYTES
from service.problems import MEDIA_TYPE, Problem
from service.views import question_routes


def create_app() -> Flask:
    app = Flask("service")
    app.config["MAX_CONTENT_LENGTH"] = BODY_BYTES
    answers = Answers(64 << 20, Admission(2, 40))
    app.register_blueprint(question_routes(registry.questions(), answers))
    for kind in (Problem, OddsError, ValidationError, HTTPException):
        app.register_error_handler(kind, _refuse)
    CORS(app, send_wildcard=True, expose_headers=["ETag"])
    return app


def _refuse(error: Problem | OddsError | ValidationError | HTTPException) -> Response:
    if isinstance(error, HTTPException):
        error = Problem(error.code or 500, "http", quoted(request.path) + did_you_mean("", []))
    problem = error if isinstance(error, Problem) else Problem.of(error)
    body = write_json(problem.document())
    return Response(body, problem.status, problem.headers, content_type=MEDIA_TYPE)
