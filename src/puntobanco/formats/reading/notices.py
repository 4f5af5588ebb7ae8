"""Reading the notice of a restore, and the retirements that name one."""

import re

from puntobanco.fair.messages import Restore, Retirement
from puntobanco.formats.export.records import VERSION_WITH_SECRET_RETIREMENTS
from puntobanco.formats.reading.fields import Fields, Form

RESTORE_COLUMNS = set(Restore._fields)

_TIME = Form(
    re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII),
    "a time such as 2030-01-31T00:00:00.000Z",
)


def read_restore(record: Fields) -> Restore:
    # By way of `text`, which takes a spreadsheet's apostrophe off a cell.
    times = Fields({name: record.text(name) for name in ("backup_at", "restored_at")})
    return Restore(
        times.formed("backup_at", _TIME),
        times.formed("restored_at", _TIME),
        record.whole("first_number"),
    )


def read_retirement(record: Fields, version: int) -> Retirement | None:
    retired = record.optional(record.inner, "retired")
    if retired is None:
        return None
    server_seed = record.optional(record.hex, "server_seed")
    if server_seed or version < VERSION_WITH_SECRET_RETIREMENTS:
        # Without both it could not be told what was undone, or whether that was fairly dealt.
        record.hex("server_seed")
        record.inner("closing")
    return Retirement(retired.hex("restore"), retired.signature("signature"))
