"""The query that chooses among a player's coups."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from puntobanco.formats.times import parse_time
from puntobanco.game.ending import Winner
from puntobanco.house import history
from puntobanco.web.api.models import Time

_MOST_LEFT_OUT = 100
_MOST_PLACES = 20

_Key = Annotated[str, Field(max_length=255, pattern="^[ -~]+$")]
_Place = Annotated[str, Field(pattern="^[0-9a-f]{64}:[0-9]{1,4}$")]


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
