"""Becoming a player, and who you are."""

from fastapi import Request, Response

from puntobanco.house import guests
from puntobanco.web.api.models import Answer, Body, api_router
from puntobanco.web.dependencies import TheHouse, Token, Visitor, set_token_cookie

router = api_router("players")


class NewPlayer(Body):
    adult: bool


class Me(Answer):
    id: str
    balance_cents: int


class Admitted(Me):
    token: str


@router.post("/players", status_code=201)
async def enter_as_guest(
    body: NewPlayer, house: TheHouse, visitor: Visitor, request: Request, response: Response
) -> Admitted:
    """Confirm being 18 or over, and get a token and $1,000 of play money."""
    guest = await house.admit_guest(adult=body.adult)
    # A second tab at the door must not replace the only key to the first tab's guest.
    if visitor is None:
        set_token_cookie(request, response, guest.token)
    return Admitted(token=guest.token, **guest.profile._asdict())


@router.get("/me")
async def me(house: TheHouse, token: Token) -> Me:
    return Me.model_validate(await house.view(token, guests.profile))
