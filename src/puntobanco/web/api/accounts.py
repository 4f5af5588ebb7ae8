"""Names, passwords, signing in and out, and closing an account."""

from fastapi import Request, Response

from puntobanco.house import tokens
from puntobanco.web import browser_bar
from puntobanco.web.api.models import Body, Name, Password, api_router
from puntobanco.web.api.players import Admitted, Me
from puntobanco.web.api.seeds import Rotated
from puntobanco.web.cookies import clear_token_cookie, set_token_cookie, token_cookie
from puntobanco.web.dependencies import TheHouse, TheReception, Token

router = api_router("accounts")


class Credentials(Body):
    name: Name
    password: Password


class SignOut(Body):
    everywhere: bool = False


class PasswordChange(Body):
    current_password: str
    new_password: Password


class Closure(Body):
    password: str | None = None


@router.post("/account", status_code=201)
async def claim_account(body: Credentials, reception: TheReception, token: Token) -> Me:
    """As a guest, take a name and a password. Everything is kept, this token too."""
    return Me.model_validate(await reception.claim(token, body.name, body.password))


@router.post("/sign-in", responses={401: {}})
async def sign_in(
    body: Credentials, reception: TheReception, request: Request, response: Response
) -> Admitted:
    admission = await reception.sign_in(body.name, body.password)
    set_token_cookie(request, response, admission.token)
    await browser_bar.keep(request, response, admission.token)
    return Admitted(token=admission.token, **admission.profile._asdict())


@router.post("/sign-out")
async def sign_out(
    body: SignOut, house: TheHouse, token: Token, request: Request, response: Response
) -> SignOut:
    """End this token, or all of yours. A guest has no way back in."""
    await browser_bar.keep(request, response)
    if body.everywhere:
        await house.act(token, tokens.revoke_all)
    else:
        await house.act(token, tokens.revoke, token)
    if token == token_cookie(request):
        clear_token_cookie(request, response)
    return body


@router.put("/account/password")
async def change_password(body: PasswordChange, reception: TheReception, token: Token) -> Me:
    """Also ends every token of yours but this one."""
    changed = await reception.change_password(token, body.current_password, body.new_password)
    return Me.model_validate(changed)


@router.post("/account/close")
async def close_account(body: Closure, reception: TheReception, token: Token) -> Rotated:
    """Reveal your seed and erase your name. For an hour, this token still reads your records."""
    rotation = await reception.close_account(token, body.password)
    return Rotated.model_validate(rotation.seeds._asdict() | {"revealed": rotation.revealed})
