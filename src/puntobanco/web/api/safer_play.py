"""Limits, reality checks, breaks and self-exclusion."""

from typing import Annotated, Any, Literal

from fastapi import Request, Response

from puntobanco.formats.times import format_time
from puntobanco.house.clock.durations import SECOND_MS
from puntobanco.house.policy import Pace
from puntobanco.house.safer_play import barring, limits, sessions, stops
from puntobanco.house.safer_play.barring import BREAK_HOURS, EXCLUSION_MONTHS
from puntobanco.house.safer_play.limits import Limit, Measure
from puntobanco.web import browser_bar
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


class Interval(Body):
    minutes: Annotated[int, stated(minimum=1, maximum=sessions.MAX_CHECK_MINUTES)]


class Break(Body):
    hours: Annotated[int, stated(minimum=BREAK_HOURS[0], maximum=BREAK_HOURS[-1])]


class Exclusion(Body):
    months: Annotated[int, stated(minimum=EXCLUSION_MONTHS[0], maximum=EXCLUSION_MONTHS[-1])]


class Ends(Answer):
    ends_at: Time


class Played(Answer):
    played_seconds: int = 0
    staked_cents: int = 0
    net_cents: int = 0


class Session(Played):
    started_at: Time
    ends_at: Time


class RealityCheck(Answer):
    minutes: int
    due: bool
    due_at: Time | None


class Allowance(MoneyLimit):
    left_cents: int | None


class Stop(Answer):
    code: str
    detail: str
    frees_at: Time | None = None


class Overview(Answer):
    now: Time
    pace: Pace
    limits: dict[Measure, dict[str, Allowance]]
    session_limit: SessionLimit
    session: Session | None
    reality_check: RealityCheck
    stop: Stop | None


def overview_answer(seen: stops.Overview) -> Overview:
    def allowance(name: str) -> Allowance:
        limit = money_limit(seen.limits.get(name, Limit()))
        return Allowance(**dict(limit), left_cents=seen.left_cents.get(name))

    stop, due_ms = seen.stop, seen.check_due_ms
    return Overview(
        now=format_time(seen.now_ms),
        pace=seen.pace,
        limits={
            measure: {period: allowance(f"{measure}/{period}") for period in limits.PERIODS_MS}
            for measure in limits.MEASURES
        },
        session_limit=session_limit(seen.limits.get(limits.SESSION, Limit())),
        session=_session(seen.session) if seen.session else None,
        reality_check=RealityCheck(
            minutes=seen.check_minutes,
            due=seen.check_is_due,
            due_at=format_time(due_ms) if due_ms else None,
        ),
        stop=Stop(code=stop.code, detail=stop.message, **stop.facts) if stop else None,
    )


def _session(session: sessions.Session) -> Session:
    return Session(
        played_seconds=session.played_ms // SECOND_MS,
        staked_cents=session.staked_cents,
        net_cents=session.net_cents,
        started_at=format_time(session.started_ms),
        ends_at=format_time(session.ends_ms),
    )


@router.get("/safer-play")
async def overview(house: TheHouse, token: Token, request: Request, response: Response) -> Overview:
    """Your limits and what is left of them, your session, and anything that stops a bet now."""
    seen = await house.view(token, stops.overview)
    if seen.stop:  # perhaps a bar that began on another device
        await browser_bar.keep(request, response)
    return overview_answer(seen)


@router.post("/reality-check")
async def answer_reality_check(house: TheHouse, token: Token) -> Played:
    session = await house.act(token, sessions.answer_check)
    return _session(session) if session else Played()


@router.put("/reality-check")
async def set_reality_check(body: Interval, house: TheHouse, token: Token) -> Interval:
    await house.act(token, sessions.set_check_interval, body.minutes)
    return body


@router.post("/breaks")
async def take_break(
    body: Break, house: TheHouse, token: Token, request: Request, response: Response
) -> Ends:
    """Stop all bets and top-ups now. It can't be shortened."""
    ends_ms = await house.act(token, barring.take_break, body.hours)
    await browser_bar.keep(request, response)
    return Ends(ends_at=format_time(ends_ms))


@router.post("/exclusions")
async def exclude_yourself(
    body: Exclusion, house: TheHouse, token: Token, request: Request, response: Response
) -> Ends:
    """Stop all bets and top-ups now. It can't be shortened."""
    ends_ms = await house.act(token, barring.exclude, body.months)
    await browser_bar.keep(request, response)
    return Ends(ends_at=format_time(ends_ms))
