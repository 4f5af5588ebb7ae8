"""Dealing a solo coup, and looking back at those dealt."""

from typing import Annotated, Any, Literal

from fastapi import Query
from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from puntobanco.fair.seeds import MAX_NONCE
from puntobanco.formats.coup_json import coup_to_json
from puntobanco.formats.times import format_time, parse_time
from puntobanco.game.coup import Action
from puntobanco.game.ending import Side, Winner
from puntobanco.house.play import history, solo
from puntobanco.web.api.bet_route import BetRoute
from puntobanco.web.api.models import Answer, Body, IdempotencyKey, Sha256, Signed, Time, api_router
from puntobanco.web.dependencies import TheHouse, Token

_MOST_LEFT_OUT = 100
_MOST_PLACES = 20

_Key = Annotated[str, Field(max_length=255, pattern="^[ -~]+$")]
_Place = Annotated[str, Field(pattern="^[0-9a-f]{64}:[0-9]{1,4}$")]

router = api_router("coups")
bet_router = api_router("coups", BetRoute)

# The game checks stakes itself, and names each fault.
Stake = Annotated[Any, WithJsonSchema({"type": "integer", "minimum": 0})]


class CoupFilter(BaseModel):
    # Ignoring a misspelt filter would pass every coup off as a match.
    model_config = ConfigDict(extra="forbid")

    table: str | None = None
    since: Time | None = Field(None, description="Dealt at or after this time.")
    until: Time | None = Field(None, description="Dealt before this time.")
    winner: Winner | None = None
    outcome: history.Outcome | None = Field(None, description="Your returns against your stakes.")
    without: list[_Key] = Field(
        [], max_length=_MOST_LEFT_OUT, description="The Idempotency-Key of a deal to leave out."
    )
    without_place: list[_Place] = Field(
        [],
        max_length=_MOST_PLACES,
        description="A shared coup to leave out, as its shoe's commitment, a colon and its place.",
    )

    def wanted(self) -> history.Filter:
        places = (named.split(":") for named in self.without_place)
        return history.Filter(
            table=self.table,
            since_ms=None if self.since is None else parse_time(self.since, "since"),
            until_ms=None if self.until is None else parse_time(self.until, "until"),
            winner=self.winner,
            outcome=self.outcome,
            without=self.without,
            without_places=[(commitment, int(place)) for commitment, place in places],
        )


class CoupPage(CoupFilter):
    limit: int = Field(50, ge=1, le=history.MAX_PAGE_SIZE)
    before: int | None = Field(None, ge=1, le=history.MAX_COUP_ID)


class Deal(Body):
    bets: dict[str, Stake] = Field(default_factory=dict)
    commitment: Sha256 | None = None
    nonce: Annotated[int, Field(ge=0, le=MAX_NONCE)] | None = None
    rules_hash: Sha256 | None = None


class Hand(Answer):
    cards: list[str]
    total: int


class Step(Answer):
    action: Action
    rule: str
    side: Side | None
    card: str | None
    total: int | None


class Bet(Answer):
    stake_cents: int
    outcome: Literal["win", "push", "lose"]
    commission_cents: int
    returned_cents: int


class Coup(Answer):
    id: int
    table: str
    rules_hash: str
    dealt_at: Time
    commitment: str
    client_seed: str
    nonce: int
    player: Hand
    banker: Hand
    winner: Winner
    steps: list[Step]
    bets: dict[str, Bet]
    staked_cents: int
    returned_cents: int
    balance_cents: int
    receipt: Signed
    room: str | None
    shoe: int | None
    place: int | None
    revision: int | None


class Coups(Answer):
    items: list[Coup]
    next: str | None


class Totals(Answer):
    coups: int
    staked_cents: int
    returned_cents: int
    net_cents: int


class CoupSeed(Answer):
    """Null until its pair is rotated, its shoe is over, or a retired seed is revealed."""

    server_seed: str | None
    closing: Signed | None
    retired: bool


def coup_answer(played: history.PlayedCoup) -> Coup:
    return Coup.model_validate(_coup_fields(played))


def _coup_fields(played: history.PlayedCoup) -> dict[str, Any]:
    fields = played._asdict()
    fields["dealt_at"] = format_time(fields.pop("dealt_ms"))
    fields["bets"] = {spot_id: bet._asdict() for spot_id, bet in played.bets.items()}
    fields["receipt"] = played.receipt._asdict()
    dealt = coup_to_json(fields.pop("coup"))
    return fields | dealt


@bet_router.post("/tables/{table_id}/coups", response_model=Coup)
async def deal(
    table_id: str,
    body: Deal,
    house: TheHouse,
    token: Token,
    idempotency_key: IdempotencyKey = "",
) -> dict[str, Any]:
    """Bet and deal. The same key with the same body gets the same coup again."""
    order = solo.Order(table_id, body.bets, body.commitment, body.nonce, body.rules_hash)
    return _coup_fields(await house.act(token, solo.deal, idempotency_key, order))


@router.get("/coups")
async def list_coups(house: TheHouse, token: Token, query: Annotated[CoupPage, Query()]) -> Coups:
    """Your coups, newest first. Pass `next` as `before` for the following page."""
    page = await house.view(token, history.page, query.wanted(), query.limit, query.before)
    cursor = None if page.next is None else str(page.next)
    return Coups(items=[coup_answer(played) for played in page.items], next=cursor)


@router.get("/coups/totals")
async def total_coups(
    house: TheHouse, token: Token, query: Annotated[CoupFilter, Query()]
) -> Totals:
    """What the coups that pass the same filters come to, over all their pages."""
    return Totals.model_validate(await house.view(token, history.totals, query.wanted()))


@router.get("/coups/{coup_id}")
async def get_coup(coup_id: int, house: TheHouse, token: Token) -> Coup:
    return coup_answer(await house.view(token, history.one, coup_id))


@router.get("/coups/{coup_id}/seed")
async def get_coup_seed(coup_id: int, house: TheHouse, token: Token) -> CoupSeed:
    """The server seed that dealt a coup, once it is revealed."""
    return CoupSeed.model_validate(await house.view(token, history.seed, coup_id))
