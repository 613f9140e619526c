"""A question whose work the test controls. As a program: the real server, with only that."""

import os
from dataclasses import replace
from pathlib import Path

from service.questions.fields import Text, Whole
from service.questions.question import Question
from service.questions.schemas import AnswerSchema, RequestSchema
from service.server import supervisor
from service.settings import Settings
from tests.service.live import wait_until

PATH = "/v1/toy/echo"
HEAVY_PATH = "/v1/toy/heavy"
PROGRAM = ("-m", "tests.service.toy")


class ToyRequestSchema(RequestSchema):
    n = Whole(default=0)
    gate = Text(optional=True, longest=1000)


class ToySchema(AnswerSchema):
    n = Whole()


def toy_app(solve, settings=None, **options):
    from service.app import create_app  # Not before the server has set up shared metrics.

    question = Question(
        path=PATH,
        summary="",
        description="",
        request=ToyRequestSchema,
        answer=ToySchema,
        solve=solve,
        example={},
        methods=("GET", "POST"),
    )
    heavy = replace(question, path=HEAVY_PATH, heavy=True)
    return create_app(settings, questions={PATH: question, HEAVY_PATH: heavy}, **options)


def process_id(request):
    """Answer with the worker's id, once the `gate` folder (if any) has a file called open."""
    if "gate" in request:
        Path(request["gate"], "reached").touch()
        wait_until(Path(request["gate"], "open").exists)
    return {"n": os.getpid()}


def load(settings):
    return toy_app(process_id, settings)


if __name__ == "__main__":
    supervisor.serve(Settings.read(os.environ), load)
