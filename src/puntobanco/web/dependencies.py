"""What a route can ask for: the house, and the caller's token."""

from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from puntobanco.house import guests
from puntobanco.house.errors import NotSignedInError
from puntobanco.house.house import House
from puntobanco.house.rulebook import Table

_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers keep one


def set_token_cookie(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(_cookie_name(request), token, _COOKIE_SECONDS, secure=secure, httponly=True)


def _cookie_name(request: Request) -> str:
    """Cookies ignore ports, so two houses on one machine need different names."""
    return f"puntobanco_{request.app.state.house.id}"


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def _token(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    token = bearer.credentials if bearer else request.cookies.get(_cookie_name(request))
    if not token:
        raise NotSignedInError("not_signed_in", "Sign in first, or enter as a guest.")
    return token


async def _visitor(request: Request) -> guests.Profile | None:
    if token := request.cookies.get(_cookie_name(request)):
        with suppress(NotSignedInError):
            return await (await _house(request)).view(token, guests.profile)
    return None


async def _page_table(request: Request) -> Table:
    rulebook = (await _house(request)).rulebook
    return rulebook.table(request.path_params.get("table_id") or next(iter(rulebook.tables)))


PageTable = Annotated[Table, Depends(_page_table)]
"""The table that a page's address names, or else the first."""
Visitor = Annotated[guests.Profile | None, Depends(_visitor)]
"""Whoever is looking at a page, if they are signed in."""
TheHouse = Annotated[House, Depends(_house)]
Token = Annotated[str, Depends(_token)]
