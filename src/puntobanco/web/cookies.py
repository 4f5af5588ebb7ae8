"""The cookie that holds a browser's token, and keeping a guest's token alive."""

from fastapi import Request, Response
from fastapi.security.utils import get_authorization_scheme_param
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puntobanco.house.house import House

LONGEST_SECONDS = 400 * 24 * 60 * 60  # for which browsers keep a cookie
TOKEN_USED = "puntobanco.token"  # noqa: S105 (its key in the request's scope)


def token_of(request: Request) -> str | None:
    """A program's bearer token, or else a browser's cookie."""
    scheme, bearer = get_authorization_scheme_param(request.headers.get("authorization"))
    return bearer if bearer and scheme.lower() == "bearer" else token_cookie(request)


def token_cookie(request: Request) -> str | None:
    return request.cookies.get(_cookie_name(request))


def set_cookie(request: Request, response: Response, name: str, value: str, seconds: int) -> None:
    response.set_cookie(name, value, seconds, secure=request.url.scheme == "https", httponly=True)


def set_token_cookie(request: Request, response: Response, token: str) -> None:
    set_cookie(request, response, _cookie_name(request), token, LONGEST_SECONDS)


def clear_token_cookie(request: Request, response: Response) -> None:
    set_cookie(request, response, _cookie_name(request), "", seconds=0)


def cookie_name(house: House) -> str:
    """Cookies ignore ports, so two houses on one machine need different names."""
    return f"puntobanco_{house.id}"


def _cookie_name(request: Request) -> str:
    return cookie_name(request.app.state.house)


class Renewal:
    """Renews the token that a request used, and its cookie, if the house found it due."""

    def __init__(self, app: ASGIApp, house: House) -> None:
        self._app = app
        self._house = house

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_renewed(message: Message) -> None:
            token = scope.get(TOKEN_USED) if message["type"] == "http.response.start" else None
            if token and await self._house.renew_if_due(token):
                request, headers = Request(scope), MutableHeaders(scope=message)
                being_set = {each.partition("=")[0] for each in headers.getlist("set-cookie")}
                if token == token_cookie(request) and _cookie_name(request) not in being_set:
                    carrier = Response()
                    set_token_cookie(request, carrier, token)
                    headers.append("set-cookie", carrier.headers["set-cookie"])
            await send(message)

        await self._app(scope, receive, send_renewed)
