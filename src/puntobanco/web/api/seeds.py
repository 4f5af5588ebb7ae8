"""Seeing and rotating seeds."""

from puntobanco.house import seeds
from puntobanco.web.api.models import Answer, Body, Sha256, api_router
from puntobanco.web.dependencies import TheHouse, Token

router = api_router("seeds")


class ActivePair(Answer):
    commitment: str
    client_seed: str
    next_nonce: int


class RevealedPair(Answer):
    server_seed: str
    commitment: str
    client_seed: str
    coups: int


class Seeds(Answer):
    active: ActivePair | None
    next_commitment: str


class Rotated(Seeds):
    revealed: RevealedPair | None


class Rotation(Body):
    client_seed: str
    next_commitment: Sha256 | None = None


@router.get("/seeds")
async def current_seeds(house: TheHouse, token: Token) -> Seeds:
    return Seeds.model_validate(await house.view(token, seeds.current))


@router.post("/seeds/rotate")
async def rotate_seeds(body: Rotation, house: TheHouse, token: Token) -> Rotated:
    """Reveal the active server seed, and pair the next one with a client seed."""
    rotation = await house.act(token, seeds.rotate, body.client_seed, body.next_commitment)
    return Rotated.model_validate(rotation)
