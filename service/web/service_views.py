"""The routes that are about the service: health, metrics, the contract and its reference page."""

from pathlib import Path

from flask import Blueprint, Response
from flask_swagger_ui import get_swaggerui_blueprint

from service.formats.json_text import write_json
from service.runtime import metrics
from service.runtime.readiness import Readiness

_NEVER_KEPT = {"Cache-Control": "no-store"}


def contract_file() -> Path:
    """Inside the package once installed, and beside it in a clone."""
    package = Path(__file__).parents[1]
    installed = package / "openapi.yaml"
    return installed if installed.exists() else package.parent / "openapi.yaml"


def service_routes(readiness: Readiness, counts: metrics.Metrics) -> Blueprint:
    routes = Blueprint("service", __name__)

    @routes.get("/health")
    def health() -> Response:
        return Response(write_json(readiness.health()), 200, _NEVER_KEPT, "application/json")

    @routes.get("/metrics")
    def metrics_page() -> Response:
        return Response(counts.page(), 200, _NEVER_KEPT, content_type=metrics.MEDIA_TYPE)

    @routes.get("/openapi.yaml")
    def contract() -> Response:
        headers = {"Cache-Control": "no-cache"}
        response = Response(contract_file().read_bytes(), 200, headers, "application/yaml")
        response.add_etag(weak=True)
        return response

    return routes


def reference_page() -> Blueprint:
    config = {"app_name": "Flip Odds API", "layout": "BaseLayout", "validatorUrl": None}
    page: Blueprint = get_swaggerui_blueprint("/docs", "/openapi.yaml", config=config)
    return page
