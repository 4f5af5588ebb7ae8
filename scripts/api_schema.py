"""Prints the API's models as a JSON Schema, from which `make lint` derives the browser's types."""

import json
from typing import Any

from fastapi.openapi.utils import get_openapi

from puntobanco.web.api.routers import API_ROUTERS, BET_ROUTES


def untitled(schema: Any) -> Any:
    """Pydantic gives each field a title, and each would become a type of its own."""
    if isinstance(schema, list):
        return [untitled(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {key: each for key, each in schema.items() if key != "title" or type(each) is not str}
    return {key: untitled(each) for key, each in kept.items()}


if __name__ == "__main__":
    routes = [*BET_ROUTES, *(route for router in API_ROUTERS for route in router.routes)]
    models = get_openapi(title="puntobanco", version="1", routes=routes)
    written = json.dumps({"title": "Api", "$defs": untitled(models["components"]["schemas"])})
    print(written.replace("#/components/schemas/", "#/$defs/"))
