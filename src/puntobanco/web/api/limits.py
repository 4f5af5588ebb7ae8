"""Setting and confirming limits."""

from typing import Annotated, Any, Literal

from puntobanco.formats.times import format_time
from puntobanco.house import limits
from puntobanco.house.limits import Limit, Measure
from puntobanco.web.api.models import Answer, Body, Time, api_router, stated
from puntobanco.web.dependencies import TheHouse, Token

router = api_router("safer play")

Period = Literal["day", "week", "month"]


class Amount(Body):
    amount_cents: Annotated[int, stated(minimum=0, maximum=limits.MAX_LIMIT_CENTS)] | None


class Minutes(Body):
    minutes: Annotated[int, stated(minimum=1, maximum=limits.MAX_SESSION_MINUTES)] | None


class PendingAmount(Answer):
    amount_cents: int | None
    confirmable_at: Time


class PendingMinutes(Answer):
    minutes: int | None
    confirmable_at: Time


class MoneyLimit(Answer):
    amount_cents: int | None
    pending: PendingAmount | None


class SessionLimit(Answer):
    minutes: int | None
    pending: PendingMinutes | None


def money_limit(limit: Limit) -> MoneyLimit:
    return MoneyLimit.model_validate(_in_unit("amount_cents", limit))


def session_limit(limit: Limit) -> SessionLimit:
    return SessionLimit.model_validate(_in_unit("minutes", limit))


def _in_unit(unit: str, limit: Limit) -> dict[str, Any]:
    if limit.confirmable_ms is None:
        return {unit: limit.amount, "pending": None}
    pending = {unit: limit.pending_amount, "confirmable_at": format_time(limit.confirmable_ms)}
    return {unit: limit.amount, "pending": pending}


@router.put("/limits/session")
async def set_session_limit(body: Minutes, house: TheHouse, token: Token) -> SessionLimit:
    return session_limit(await house.act(token, limits.set_limit, limits.SESSION, body.minutes))


@router.post("/limits/session/confirm")
async def confirm_session_limit(house: TheHouse, token: Token) -> SessionLimit:
    return session_limit(await house.act(token, limits.confirm, limits.SESSION))


@router.put("/limits/{measure}/{period}")
async def set_limit(
    measure: Measure, period: Period, body: Amount, house: TheHouse, token: Token
) -> MoneyLimit:
    """A tighter limit holds at once. A looser one, or null, is pending until it is confirmed."""
    name = f"{measure}/{period}"
    return money_limit(await house.act(token, limits.set_limit, name, body.amount_cents))


@router.post("/limits/{measure}/{period}/confirm")
async def confirm_limit(
    measure: Measure, period: Period, house: TheHouse, token: Token
) -> MoneyLimit:
    """Put into force a change that has been pending for 24 hours."""
    return money_limit(await house.act(token, limits.confirm, f"{measure}/{period}"))
