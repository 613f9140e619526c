"""One bare Flask JSON route on our own server: what cached answers are measured against."""

import os

from flask import Flask

from service.server import supervisor
from service.settings import Settings


def load(settings: Settings) -> Flask:
    app = Flask(__name__)
    app.get("/health")(lambda: {"status": "ok"})
    return app


if __name__ == "__main__":
    supervisor.serve(Settings.read(os.environ), load)
