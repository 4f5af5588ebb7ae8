"""The cookie that holds a browser's token, and keeping a guest's token alive."""

from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puntobanco.house.house import House

_COOKIE_SECONDS = 400 * 24 * 60 * 60  # the longest that browsers keep one
TOKEN_USED = "puntobanco.token"  # noqa: S105 (its key in the request's scope)


def token_cookie(request: Request) -> str | None:
    return request.cookies.get(_cookie_name(request))


def set_token_cookie(
    request: Request, response: Response, token: str, seconds: int = _COOKIE_SECONDS
) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(_cookie_name(request), token, seconds, secure=secure, httponly=True)


def clear_token_cookie(request: Request, response: Response) -> None:
    set_token_cookie(request, response, "", seconds=0)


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
                if token == token_cookie(request) and "set-cookie" not in headers:
                    carrier = Response()
                    set_token_cookie(request, carrier, token)
                    headers["set-cookie"] = carrier.headers["set-cookie"]
            await send(message)

        await self._app(scope, receive, send_renewed)
