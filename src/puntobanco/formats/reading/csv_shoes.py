"""The columns of a CSV export that only a shared shoe has."""

from puntobanco.fair.audit.series import ListClaim, RulesClaim, ShoeClaim
from puntobanco.formats.export.records import VERSION_WITH_DRAWS
from puntobanco.formats.reading import records
from puntobanco.formats.reading.cells import SCIENTIFIC, Cells, turned_into_a_number
from puntobanco.formats.reading.fields import MAX_DEALT, Contributions, Kind, parse_object
from puntobanco.formats.spreadsheet_text import unprotect
from puntobanco.game.errors import InputError
from puntobanco.words.figures import format_list

_BY_SEAT = ("seats", "shares", "results")
DRAW_COLUMNS = {*_BY_SEAT, "closed_list_signature"}
LONG_COLUMNS = {"dealt", "contributions", *_BY_SEAT}
SHOE_COLUMNS = {"record", "room", "shoe", "place", "revision", "shown", "closing_dealt"}
SHOE_COLUMNS |= {"dealt", "contributions"}
CLOSING_COLUMNS = {"closing_coups", "closing_last", "closing_signature"}

_NEEDED = SHOE_COLUMNS | CLOSING_COLUMNS | {"commitment", "commitment_signature", "rules_hash"}
_CONTRIBUTIONS: Kind[list[str]] = Kind(Contributions)


def check_shoe_columns(columns: set[str], kind: str) -> None:
    """A column that was dropped must not look like something that the house left out."""
    if missing := sorted((_NEEDED | DRAW_COLUMNS if kind == "draw" else _NEEDED) - columns):
        raise InputError(
            "missing_column",
            f"A shared table's coups are checked with their whole shoe, and the file lacks "
            f"{format_list(missing)}. Audit the export with all its columns.",
        )


def is_of_shoe(cells: Cells) -> bool:
    return bool(cells.document.keys() & (SHOE_COLUMNS - {"record"}))


def read_shoe(cells: Cells, rules: RulesClaim) -> ShoeClaim:
    shown = cells.cards("shown")
    if len(shown) > 1:
        raise InputError("bad_field", f"One card is shown, not {len(shown)}.")
    contributions = _contributions(cells.raw("contributions"))
    return ShoeClaim(rules, contributions, shown[0], _dealt(cells.document.get("dealt", "")))


def read_draw(cells: Cells, rules: RulesClaim) -> ListClaim:
    if (version := cells.optional(cells.whole, "export_version")) not in (None, VERSION_WITH_DRAWS):
        raise InputError("bad_field", f"An export in version {version} has no draws.")
    record = {
        "place": cells.whole("place"),
        "cards": list(cells.cards("cards")),
        **{name: cells.signature(name) for name in ("signature", "closed_list_signature")},
        **{name: _json_cell(name, cells.raw(name)) for name in _BY_SEAT},
    }
    return records.Draw.read(record).with_list(rules.table)


def _json_cell(name: str, cell: str) -> object:
    try:
        return parse_object(f'{{"cell":{cell}}}')["cell"]
    except InputError:
        reason = f"The cell for {name} is not whole JSON. A spreadsheet may have cut it short."
        raise InputError("bad_field", reason) from None


def _contributions(cell: str) -> tuple[str, ...]:
    if SCIENTIFIC.fullmatch(cell):
        raise turned_into_a_number("contributions cell", cell)
    return tuple(_CONTRIBUTIONS.read("contributions", unprotect(cell).lower().split()))


def _dealt(cell: str) -> tuple[str, ...]:
    coups = unprotect(cell).split("/") if cell else []
    if len(coups) > MAX_DEALT:
        raise InputError("bad_field", f"A shoe can have dealt at most {MAX_DEALT} coups.")
    return tuple(" ".join(Cells({"dealt": coup.strip()}).cards("dealt")) for coup in coups)
