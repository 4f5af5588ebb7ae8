"""The checks of one coup's cards, payouts and stakes, at any table."""

from collections.abc import Iterator, Mapping, Sequence

from puntobanco.fair.claims import Asked, CoupClaim
from puntobanco.fair.findings import Fault
from puntobanco.fair.shuffle import shuffle
from puntobanco.game.bets import settle
from puntobanco.game.cards import Card, format_cards
from puntobanco.game.coup import Coup, play_coup
from puntobanco.game.errors import InputError, quote
from puntobanco.game.rules import TableRules
from puntobanco.words.figures import format_cents


def play_faults(coup: CoupClaim, server_seed: str | None) -> Iterator[Fault]:
    """Drawing and payouts follow from the cards shown, so they need no seed."""
    rules, fault = coup.rules
    if fault:
        yield Fault("swapped_rules", fault)
    if rules is None:
        return
    dealt = coup.dealt()
    if server_seed:
        due = shuffle(server_seed, coup.client_seed, coup.nonce, rules.decks)[: len(dealt)]
        if dealt != due:
            detail = f"The cards are {format_cards(dealt)}, but the seeds give {format_cards(due)}."
            yield Fault("wrong_cards", detail)
    played = replay(rules, dealt)
    if isinstance(played, Fault):
        yield played
        return
    if coup.winner not in (None, played.winner):
        detail = f"The result is given as {coup.winner}, but the cards give {played.winner}."
        yield Fault("wrong_winner", detail)
    if coup.bets is not None and (wrong := _wrong_payouts(rules, played, coup)):
        yield Fault("wrong_payout", wrong)


def replay(rules: TableRules, dealt: Sequence[Card]) -> Coup | Fault:
    """The coup of exactly these cards, or why they make none."""
    try:
        played = play_coup(rules, dealt)
    except InputError:
        return Fault("wrong_drawing", f"The drawing rule takes more than these {len(dealt)} cards.")
    if len(played.cards) < len(dealt):
        detail = f"The drawing rule takes {len(played.cards)} cards, not {len(dealt)}."
        return Fault("wrong_drawing", detail)
    return played


def _wrong_payouts(rules: TableRules, played: Coup, coup: CoupClaim) -> str:
    try:
        settled = settle(rules, played, coup.stakes())
    except InputError as refusal:
        return f"The rules refuse these bets. {refusal}"
    for spot_id, (stake, returned) in (coup.bets or {}).items():
        due = settled[spot_id].returned_cents if stake else 0
        if returned is not None and returned != due:
            return (
                f"{format_cents(stake)} on {spot_id} returned {format_cents(returned)}, "
                f"but the rules return {format_cents(due)}."
            )
    return ""


def order_faults(
    asked: Asked,
    commitment: str | None,
    nonce: int,
    rules_hash: str | None,
    stakes: Mapping[str, int],
) -> Iterator[Fault]:
    for code, what, wanted, given in (
        ("swapped_commitment", "commitment", asked.commitment, commitment),
        ("skipped_nonce", "nonce", asked.nonce, nonce),
        ("swapped_rules", "rules' hash", asked.rules_hash, rules_hash),
    ):
        if wanted not in (None, given):
            yield Fault(code, f"The {what} is {given}, but the player asked for {wanted}.")
    if asked.bets is not None and (wrong := wrong_stake(asked.bets, stakes)):
        yield Fault("altered_bets", wrong)


def wrong_stake(asked: Mapping[str, int], taken: Mapping[str, int]) -> str:
    for spot_id in {**asked, **taken}:
        wanted, given = asked.get(spot_id, 0), taken.get(spot_id, 0)
        if wanted != given:
            return (
                f"The stake on {quote(spot_id)} is {format_cents(given)}, "
                f"but the player asked for {format_cents(wanted)}."
            )
    return ""
