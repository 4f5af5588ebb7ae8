"""`/healthz`, for a load balancer or a monitor."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from puntobanco.web.dependencies import TheHouse
from puntobanco.web.problems import database_unavailable

router = APIRouter(include_in_schema=False)


@router.get("/healthz")
async def check_health(request: Request, house: TheHouse) -> Response:
    checkup = await house.health.check()
    if all(checkup):
        return JSONResponse(checkup._asdict())
    return database_unavailable(request, **checkup._asdict())
