"""Reading a JSON Lines export, or the evidence that a device made from one."""

from collections.abc import Iterable, Iterator

from puntobanco.fair.claims import (
    Asked,
    Bet,
    Claim,
    ClosingClaim,
    CoupClaim,
    PairClaim,
    Seen,
    Signers,
)
from puntobanco.fair.findings import Findings
from puntobanco.fair.restores import Notices
from puntobanco.fair.shoe_claims import ReceiptClaim, ShoeClaim, ShoeLine, ShoeName, SlipClaim
from puntobanco.formats.export.records import (
    FORMAT,
    VERSION,
    VERSION_WITH_RESTORES,
    VERSION_WITH_SECRET_RETIREMENTS,
    VERSION_WITH_SHOES,
)
from puntobanco.formats.reading.carried_rules import CarriedRules
from puntobanco.formats.reading.damage import check_accents
from puntobanco.formats.reading.fields import Fields, parse_object
from puntobanco.formats.reading.hash_fields import refuse_other_commitments
from puntobanco.formats.reading.jsonl_shoes import read_shoe, read_slip, read_withdrawal
from puntobanco.formats.reading.notices import read_restore, read_retirement
from puntobanco.formats.reading.text import bad_line, cut_short
from puntobanco.game.ending import WINNERS, Winner
from puntobanco.game.errors import InputError, quote


def check_version(version: int, newest: int = VERSION_WITH_SECRET_RETIREMENTS) -> None:
    if not VERSION <= version <= newest:
        raise InputError(
            "unknown_version",
            f"This export is in version {version}, and this puntobanco reads versions {VERSION} "
            f"to {newest}.",
        )


class JsonLinesReader:
    is_joined = False
    """A second export is refused at its header."""

    def __init__(self, lines: Iterable[str], rules: CarriedRules, findings: Findings) -> None:
        self._lines = lines
        self._rules = rules
        self._findings = findings
        self._signers: Signers | None = None
        self._pair: PairClaim | None = None
        self._shoe: tuple[ShoeName, ShoeClaim] | None = None
        self._version = VERSION
        self._notices: Notices | None = None
        """None in a version that has none."""
        self._coups = 0
        self._coups_at_end: int | None = None

    def claims(self) -> Iterator[Claim | ShoeLine]:
        for number, line in enumerate(self._lines, 1):
            if line.isspace():
                continue
            try:
                record = parse_object(line)
                claim = self._read(number, Fields(record))
                if record["record"] != "rules":
                    refuse_other_commitments(record)
                if claim:
                    yield claim
            except InputError as error:
                if error.code == "bad_json" and self._signers and not line.endswith("\n"):
                    raise cut_short(f"it stops in the middle of line {number}.") from None
                hint = " JSON Lines has one on each line." * (error.code == "bad_json")
                raise bad_line(number, f"{error}{hint}") from None
        if self._coups_at_end is None:
            raise cut_short("it has no end record.")

    def finish(self) -> None:
        """Lines that the checks did not miss can only have been lost with the end of a pair."""
        if self._coups != self._coups_at_end:
            reason = f"counts {self._coups_at_end:,} coups, but there are {self._coups:,}."
            if not self._findings.problem_counts:
                raise cut_short(f"its end record {reason}")
            self._findings.note(f"The end record {reason}")

    def _read(self, line: int, record: Fields) -> Claim | ShoeLine | None:
        if self._signers is None:
            self._signers = self._header(line, record)
            return None
        kind = record.text("record")
        if self._coups_at_end is not None or kind == "header":
            raise InputError("bad_file", "More follows the export. Audit one export at a time.")
        if kind == "shoe" and self._version >= VERSION_WITH_SHOES:
            name = ShoeName(record.text("room"), record.whole("shoe"))
            retired = self._is_retired(line, record, name.number, self._signers)
            self._shoe = name, read_shoe(record, self._rules)._replace(retired=retired)
        if self._shoe and kind != "end":
            name, shoe = self._shoe
            return ShoeLine(line, name, self._signers, self._of_shoe(kind, record, shoe))
        return self._outside_shoes(line, kind, record, self._signers)

    def _outside_shoes(
        self, line: int, kind: str, record: Fields, signers: Signers
    ) -> Claim | None:
        self._check_place(kind, record)
        if kind == "rules":
            self._rules.add(line, record.hex("hash"), record.inner("rules").document)
        elif kind == "restore" and self._notices:
            signature = record.signature("signature")
            self._notices.add(line, read_restore(record), signature, signers.seen_key)
        elif kind == "pair":
            retired = self._is_retired(line, record, record.whole("pair"), signers)
            self._pair = _pair(record, signers)._replace(retired=retired)
            return Claim(line, self._pair)
        elif kind in ("coup", "held"):
            if self._pair is None:
                raise InputError("bad_file", "A coup comes before any pair record.")
            self._coups += kind == "coup"
            coup = self._coup(record, record.whole("nonce"), held=kind == "held")
            if coup.nonce == 0:
                check_accents(self._pair, coup)
            return Claim(line, self._pair, coup)
        elif kind == "end":
            self._coups_at_end = record.whole("coups")
        elif kind in ("slip", "withdrawal") and self._version >= VERSION_WITH_SHOES:
            raise InputError("bad_file", f"A {kind} comes before any shoe record.")
        else:
            raise InputError("bad_file", f"An export has no record of the kind {quote(kind)}.")
        return None

    def _of_shoe(
        self, kind: str, record: Fields, shoe: ShoeClaim
    ) -> ShoeClaim | SlipClaim | ReceiptClaim:
        if kind in ("coup", "withdrawal") and shoe.withheld:
            raise InputError("bad_file", f"A withheld shoe can't have {kind} records.")
        if kind == "shoe":
            return shoe
        if kind == "slip":
            return read_slip(record)
        if kind == "withdrawal":
            return read_withdrawal(record, shoe.commitment, shoe.client_seed or "", shoe.rules_hash)
        if kind not in ("coup", "held"):
            raise InputError("bad_file", f"No record of the kind {quote(kind)} can follow a shoe.")
        self._coups += kind == "coup"
        coup = self._coup(record, 0, held=kind == "held")
        return ReceiptClaim(coup, record.whole("place"), record.whole("revision"))

    def _is_retired(self, line: int, record: Fields, number: int, signers: Signers) -> bool:
        if self._notices is None or not (retirement := read_retirement(record, self._version)):
            return False
        commitment = record.hex("commitment")
        return self._notices.cover(line, number, commitment, retirement, signers.seen_key)

    def _check_place(self, kind: str, record: Fields) -> None:
        pair = self._pair
        if pair is None:
            return
        if kind == "rules":
            raise InputError("bad_file", "Rules can't follow a pair: the file is out of order.")
        if kind == "restore" and self._notices:
            raise InputError("bad_file", "A restore can't follow a pair: the file is out of order.")
        if kind == "pair" and (number := record.whole("pair")) <= (pair.number or 0):
            raise InputError("bad_file", f"Pair {number} can't follow pair {pair.number}.")
        if kind == "coup" and pair.withheld:
            raise InputError("bad_file", "A withheld pair can't have coup records.")

    def _header(self, line: int, record: Fields) -> Signers:
        if (record.document.get("record"), record.document.get("format")) != ("header", FORMAT):
            raise InputError("bad_file", f"An export starts with a header in the format {FORMAT}.")
        check_version(version := record.whole("version"))
        self._version = version
        self._notices = Notices(self._findings) if version >= VERSION_WITH_RESTORES else None
        key, seen_key = record.hex("public_key"), record.optional(record.hex, "seen_key")
        self._findings.check_key(line, key, seen_key)
        return Signers(record.text("player"), key, seen_key or key)

    def _coup(self, record: Fields, nonce: int, held: bool) -> CoupClaim:
        digest, bets = record.hex("rules_hash"), record.by_spot("bets")
        asked = record.optional(record.inner, "asked")
        return CoupClaim(
            commitment=record.hex("commitment"),
            client_seed=record.client_seed("client_seed"),
            nonce=nonce,
            cards=record.cards("cards"),
            rules=self._rules.named(digest, None if held else record.text("table")),
            bets={spot_id: _bet(bets.inner(spot_id)) for spot_id in bets.document},
            winner=None if held else _winner(record.text("winner")),
            rules_hash=digest,
            previous=record.optional(record.hex, "previous"),
            signature=record.signature("signature"),
            held=held,
            asked=_asked(asked) if asked else None,
        )


def _pair(record: Fields, signers: Signers) -> PairClaim:
    withheld = bool(record.optional(record.flag, "withheld"))
    seen, closing = (record.optional(record.inner, name) for name in ("seen", "closing"))
    # Of a withheld pair the file has only what the device knows.
    signature = record.signature("commitment_signature")
    knows_seed = not withheld or record.document.get("client_seed") is not None
    return PairClaim(
        number=record.whole("pair"),
        commitment=record.hex("commitment"),
        client_seed=record.client_seed("client_seed") if knows_seed else None,
        server_seed=record.optional(record.hex, "server_seed"),
        signers=signers,
        commitment_signature=None if withheld and not signature else signature,
        closing=_closing(closing) if closing else None,
        seen=_seen(seen) if seen else None,
        withheld=withheld,
        from_start=True,
    )


def _closing(closing: Fields) -> ClosingClaim:
    last = closing.optional(closing.hex, "last")
    return ClosingClaim(closing.whole("coups"), last, closing.signature("signature"))


def _seen(seen: Fields) -> Seen:
    commitment = seen.optional(seen.hex, "commitment")
    signature = seen.signature("commitment_signature") if commitment else None
    return Seen(commitment, signature, seen.optional(seen.text, "client_seed"))


def _asked(asked: Fields) -> Asked:
    return Asked(
        asked.optional(asked.hex, "commitment"),
        asked.optional(asked.whole, "nonce"),
        asked.optional(asked.hex, "rules_hash"),
        asked.optional(asked.stakes, "bets"),
    )


def _bet(bet: Fields) -> Bet:
    return Bet(bet.whole("stake_cents"), bet.whole("returned_cents"))


def _winner(text: str) -> Winner:
    for winner in WINNERS:
        if text == winner:
            return winner
    raise InputError("bad_field", f"The winner must be player, banker or tie, not {quote(text)}.")
