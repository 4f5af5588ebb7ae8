"""Reading the records of a shared shoe from JSON Lines."""

import re

from puntobanco.fair.claims import Asked
from puntobanco.fair.seeds import CONTRIBUTION, MAX_CONTRIBUTIONS
from puntobanco.fair.shoe_claims import (
    MAX_DEALT,
    SeenShoe,
    ShoeClaim,
    ShoeClosingClaim,
    SlipClaim,
)
from puntobanco.formats.reading.carried_rules import CarriedRules
from puntobanco.formats.reading.fields import MAX_CARDS, Fields, Form
from puntobanco.game.errors import InputError

CONTRIBUTION_FORM = Form(CONTRIBUTION, "32 to 64 lower-case hex digits")

_CARD = "[2-9TJQKA][shdc]"
_ONE_CARD = Form(re.compile(_CARD), "a card, such as As")
_COUP = Form(re.compile(rf"{_CARD}( {_CARD}){{0,{MAX_CARDS - 1}}}"), "cards, such as As 5h 9c Kd")
_PLACE = re.compile("0|[1-9][0-9]{0,8}")


def read_shoe(record: Fields, rules: CarriedRules) -> ShoeClaim:
    withheld = bool(record.optional(record.flag, "withheld"))
    seen, closing = (record.optional(record.inner, name) for name in ("seen", "closing"))
    digest, signature = record.hex("rules_hash"), record.signature("commitment_signature")

    def knows(name: str) -> bool:
        """Of a withheld shoe the file has only what the device knows."""
        return not withheld or record.document.get(name) is not None

    return ShoeClaim(
        commitment=record.hex("commitment"),
        commitment_signature=None if withheld and not signature else signature,
        rules_hash=digest,
        rules=rules.named(digest, None),
        contributions=record.listed("contributions", CONTRIBUTION_FORM, MAX_CONTRIBUTIONS),
        client_seed=record.hex("client_seed") if knows("client_seed") else None,
        shown=record.formed("shown", _ONE_CARD) if knows("shown") else None,
        dealt=record.listed("dealt", _COUP, MAX_DEALT),
        server_seed=record.optional(record.hex, "server_seed"),
        closing=read_closing(closing) if closing else None,
        seen=_seen(seen) if seen else None,
        withheld=withheld,
    )


def read_closing(fields: Fields, prefix: str = "") -> ShoeClosingClaim:
    return ShoeClosingClaim(
        dealt=fields.whole(f"{prefix}dealt"),
        coups=fields.whole(f"{prefix}coups"),
        last=fields.optional(fields.hex, f"{prefix}last"),
        signature=fields.signature(f"{prefix}signature"),
    )


def read_slip(record: Fields) -> SlipClaim:
    slip = SlipClaim(
        commitment=record.hex("commitment"),
        client_seed=record.client_seed("client_seed"),
        rules_hash=record.hex("rules_hash"),
        place=record.whole("place"),
        revision=record.whole("revision"),
        bets=record.stakes("bets"),
        signature=record.signature("signature"),
        held=True,
    )
    if asked := record.optional(record.inner, "asked"):
        terms = Asked(asked.hex("commitment"), None, asked.hex("rules_hash"), asked.stakes("bets"))
        return slip._replace(asked=terms, asked_place=asked.whole("place"))
    return slip


def read_withdrawal(
    record: Fields, commitment: str, client_seed: str, rules_hash: str
) -> SlipClaim:
    turn = record.whole("place"), record.whole("revision")
    return SlipClaim(commitment, client_seed, rules_hash, *turn, {}, record.signature("signature"))


def _seen(seen: Fields) -> SeenShoe:
    shown = seen.optional(lambda name: seen.formed(name, _ONE_CARD), "shown")
    dealt = seen.optional(seen.inner, "dealt") or Fields({})
    if len(dealt.document) > MAX_DEALT or not all(map(_PLACE.fullmatch, dealt.document)):
        raise InputError(
            "bad_field", f"A shoe was seen to deal at most {MAX_DEALT} coups, by place."
        )
    coups = {int(place): dealt.formed(place, _COUP) for place in dealt.document}
    return SeenShoe(
        commitment=seen.hex("commitment"),
        commitment_signature=seen.signature("commitment_signature"),
        rules_hash=seen.hex("rules_hash"),
        contribution=seen.optional(
            lambda name: seen.formed(name, CONTRIBUTION_FORM), "contribution"
        ),
        client_seed=seen.optional(seen.hex, "client_seed"),
        cards=({0: shown} if shown else {}) | coups,
    )
