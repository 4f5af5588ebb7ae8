"""What the API's bodies and answers have in common."""

from typing import Annotated, Any

from fastapi import APIRouter, Header
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field

from puntobanco.fair.seeds import HEX_256
from puntobanco.web.problems import OPENAPI_RESPONSES
from puntobanco.web.strict_json import StrictJsonRoute

Sha256 = Annotated[str, Field(pattern=f"^{HEX_256.pattern}$")]
IdempotencyKey = Annotated[str, Header(description="Required, and new for each request.")]


class Body(BaseModel):
    """Nothing is coerced, and a misspelt field is refused rather than ignored."""

    model_config = ConfigDict(strict=True, extra="forbid")


class Answer(BaseModel):
    """Takes from the house's values only the fields that it names."""

    model_config = ConfigDict(from_attributes=True)


class Signed(Answer):
    """A message, and the house's Ed25519 signature on its canonical JSON."""

    message: dict[str, Any]
    signature: str


def api_router(tag: str, route_class: type[APIRoute] = StrictJsonRoute) -> APIRouter:
    return APIRouter(
        prefix="/api/v1", tags=[tag], route_class=route_class, responses=OPENAPI_RESPONSES
    )
