"""Becoming a player, and who you are."""

from typing import Annotated

from fastapi import Request, Response

from puntobanco.game.errors import InputError
from puntobanco.house import guests
from puntobanco.web import browser_bar
from puntobanco.web.api.models import Answer, Body, Name, Password, api_router, stated
from puntobanco.web.cookies import set_token_cookie
from puntobanco.web.dependencies import TheHouse, TheReception, Token, Visitor

router = api_router("players")


class NewPlayer(Body):
    adult: Annotated[bool, stated(const=True)]
    name: Name | None = None
    password: Password | None = None


class Me(Answer):
    id: str
    balance_cents: int
    name: str | None
    held_cents: int


class Admitted(Me):
    token: str


@router.post("/players", status_code=201)
async def enter(
    body: NewPlayer, reception: TheReception, visitor: Visitor, request: Request, response: Response
) -> Admitted:
    """Confirm being 18 or over, and get a token and $1,000 of play money: a guest, if unnamed."""
    await browser_bar.check(request)
    if body.name is not None and body.password is not None:
        admission = await reception.sign_up(body.name, body.password, adult=body.adult)
    elif body.name is None and body.password is None:
        admission = await reception.enter_as_guest(adult=body.adult)
    else:
        raise InputError("missing_field", "Give both 'name' and 'password', or neither.")
    # A second tab at the door must not replace the only key to the first tab's guest.
    if visitor is None or (visitor.name and body.name):
        set_token_cookie(request, response, admission.token)
    return Admitted(token=admission.token, **admission.profile._asdict())


@router.get("/me")
async def me(house: TheHouse, token: Token) -> Me:
    return Me.model_validate(await house.view(token, guests.profile))
