"""The web application, assembled around a house."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

import puntobanco
from puntobanco.house.house import House
from puntobanco.web.api.routers import API_ROUTERS
from puntobanco.web.cookies import Renewal
from puntobanco.web.guard import Guard
from puntobanco.web.help_links import Organisation, read_help_links
from puntobanco.web.links import Reach
from puntobanco.web.live.streams import Streams
from puntobanco.web.pages.routers import PAGE_ROUTERS
from puntobanco.web.problems import answer_errors_as_problems
from puntobanco.web.static_files import STATIC, RevalidatedFiles

_SMALLEST_WORTH_COMPRESSING = 512


def create_app(
    house: House, help_links: Sequence[Organisation] = (), reach: Reach = Reach()
) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another site, so they are off.
    app = FastAPI(
        title="puntobanco",
        version=puntobanco.__version__,
        docs_url=None,
        redoc_url=None,
        lifespan=_running,
    )
    app.state.house = house
    app.state.help_links = help_links or read_help_links()
    app.state.reach = reach
    for router in (*API_ROUTERS, *PAGE_ROUTERS):
        app.include_router(router)
    app.mount("/static", RevalidatedFiles(directory=STATIC))
    answer_errors_as_problems(app)
    app.add_middleware(Renewal, house=house)
    app.add_middleware(GZipMiddleware, minimum_size=_SMALLEST_WORTH_COMPRESSING, compresslevel=6)
    app.add_middleware(Guard)
    return app


@asynccontextmanager
async def _running(app: FastAPI) -> AsyncIterator[None]:
    house: House = app.state.house
    app.state.streams = Streams(house)
    async with house.rooms.running():
        yield
