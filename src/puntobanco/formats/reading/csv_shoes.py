"""Reading the rows of a shared shoe from a CSV export."""

from collections.abc import Callable

from puntobanco.fair.claims import CoupClaim, RulesClaim, Signers
from puntobanco.fair.seeds import MAX_CONTRIBUTIONS
from puntobanco.fair.shoe_claims import (
    MAX_DEALT,
    ReceiptClaim,
    ShoeClaim,
    ShoeLine,
    ShoeName,
    SlipClaim,
)
from puntobanco.formats.reading.cells import SCIENTIFIC, Cells, turned_into_a_number
from puntobanco.formats.reading.fields import Fields
from puntobanco.formats.reading.jsonl_shoes import CONTRIBUTION_FORM, read_closing, read_withdrawal
from puntobanco.formats.spreadsheet_text import unprotect
from puntobanco.game.errors import InputError, quote
from puntobanco.game.phrases import join_words

LONG_COLUMNS = {"dealt", "contributions"}
SHOE_COLUMNS = {"record", "room", "shoe", "place", "revision", "shown", "closing_dealt"}
SHOE_COLUMNS |= LONG_COLUMNS

_OF_A_CLOSING = {"closing_dealt", "closing_coups", "closing_last", "closing_signature"}
_NEEDED = SHOE_COLUMNS | _OF_A_CLOSING | {"commitment", "commitment_signature", "rules_hash"}


def check_shoe_columns(columns: set[str]) -> None:
    """A column that was dropped must not look like something that the house left out."""
    if missing := sorted(_NEEDED - columns):
        raise InputError(
            "missing_column",
            f"A shared table's coups are checked with their whole shoe, and the file lacks "
            f"{join_words(missing)}. Audit the export with all its columns.",
        )


def is_of_shoe(cells: Cells) -> bool:
    return bool(cells.document.keys() & (SHOE_COLUMNS - {"record"}))


def read_shoe_row(
    line: int,
    cells: Cells,
    rules: RulesClaim,
    signers: Signers | None,
    read_coup: Callable[[Cells, RulesClaim], CoupClaim],
) -> ShoeLine:
    kind = cells.text("record").lower()
    terms = cells.hex("commitment"), cells.hex("client_seed"), cells.hex("rules_hash")
    claim: ShoeClaim | SlipClaim | ReceiptClaim
    if kind == "shoe":
        claim = _shoe(cells, rules, *terms)
    elif kind == "withdrawal":
        claim = read_withdrawal(cells, *terms)
    elif kind == "coup":
        # Every shoe has nonce 0, however the cell is written.
        coup = read_coup(Cells(cells.document | {"nonce": "0"}), rules)._replace(
            client_seed=terms[1]
        )
        claim = ReceiptClaim(coup, cells.whole("place"), cells.whole("revision"))
    else:
        raise InputError("bad_field", f"A record is a coup, shoe or withdrawal, not {quote(kind)}.")
    name = ShoeName(cells.id("room"), cells.whole("shoe"))
    return ShoeLine(line, name, signers, claim, cells.optional(cells.hex, "server_seed"))


def _shoe(
    cells: Cells, rules: RulesClaim, commitment: str, client_seed: str, rules_hash: str
) -> ShoeClaim:
    shown = cells.cards("shown")
    if len(shown) > 1:
        raise InputError("bad_field", f"One card is shown, not {len(shown)}.")
    is_closed = cells.document.keys() & _OF_A_CLOSING
    return ShoeClaim(
        commitment=commitment,
        commitment_signature=cells.signature("commitment_signature"),
        rules_hash=rules_hash,
        rules=rules,
        contributions=_contributions(cells.raw("contributions")),
        client_seed=client_seed,
        shown=shown[0],
        dealt=_dealt(cells.optional(cells.raw, "dealt") or ""),
        server_seed=cells.optional(cells.hex, "server_seed"),
        closing=read_closing(cells, "closing_") if is_closed else None,
    )


def _contributions(cell: str) -> tuple[str, ...]:
    if SCIENTIFIC.fullmatch(cell):
        raise turned_into_a_number("contributions cell", cell)
    listed = Fields({"contributions": unprotect(cell).lower().split()})
    return listed.listed("contributions", CONTRIBUTION_FORM, MAX_CONTRIBUTIONS)


def _dealt(cell: str) -> tuple[str, ...]:
    coups = unprotect(cell).split("/") if cell else []
    if len(coups) > MAX_DEALT:
        raise InputError("bad_field", f"A shoe can have dealt at most {MAX_DEALT} coups.")
    return tuple(" ".join(Cells({"dealt": coup.strip()}).cards("dealt")) for coup in coups)
