"""Ways for this process's server to cheat. It signs every lie with its real key."""

from dataclasses import replace

from puntobanco.fair import messages
from puntobanco.fair.signing import Signer
from puntobanco.house.play import exports, receipts, seeds, solo
from puntobanco.house.restore import lost_records
from puntobanco.house.rulebook import Rulebook, Table
from puntobanco.store.play import coups, seed_pairs
from tests.support import model

OTHER_SEED = "5eed" * 16


def wrap(patch, owner, name, cheat):
    """Replace a function with `cheat(honest, *arguments)`."""
    # A cheat never owns up to having signed what its records lack.
    patch.setattr(lost_records, "any_lost", lambda *_: False)
    honest = getattr(owner, name)
    patch.setattr(owner, name, lambda *args, **named: cheat(honest, *args, **named))


def other_cards(patch):
    """Nonce 1 is dealt from another shoe."""

    def shuffle(honest, server_seed, client_seed, nonce, decks):
        return honest(OTHER_SEED if nonce == 1 else server_seed, client_seed, nonce, decks)

    wrap(patch, solo, "top_cards", shuffle)


def a_cent_short(settle, *arguments):
    return {
        spot: bet._replace(returned_cents=max(bet.returned_cents - 1, 0))
        for spot, bet in settle(*arguments).items()
    }


def short_pay(patch):
    wrap(patch, solo, "settle", a_cent_short)


def skipped_nonce(patch):
    """Nonce 1 is never dealt."""

    def play(honest, visit, key, order, table, pair, stakes):
        skipped = replace(pair, next_nonce=2) if pair.next_nonce == 1 else pair
        return honest(visit, key, order, table, skipped, stakes)

    wrap(patch, solo, "_play", play)


def swapped_server_seed(patch):
    """Another seed than the committed one deals the cards, and is revealed."""
    _alter_pairs(patch, lambda pair: replace(pair, server_seed=OTHER_SEED))


def swapped_commitment(patch, *numbers):
    """These pairs all get one other seed, with a commitment to match."""
    other = {"server_seed": OTHER_SEED, "commitment": model.commitment(OTHER_SEED)}
    _alter_pairs(patch, lambda pair: replace(pair, **other) if pair.number in numbers else pair)


def altered_client_seed(patch):
    def activate(honest, tx, pair, _client_seed, now_ms):
        honest(tx, pair, "the house's choice", now_ms)

    wrap(patch, seed_pairs, "activate", activate)


def swapped_rules(patch):
    """The table shows eight decks and deals from six."""

    def play(honest, visit, key, order, table, pair, stakes):
        other = replace(table.rules, decks=6)
        Rulebook({other.id: other}).save(visit.tx)
        return honest(visit, key, order, Table(other), pair, stakes)

    wrap(patch, solo, "_play", play)


def rewritten_history(patch):
    """The record doubles the last coup's stakes and returns, and is consistent in itself."""

    def rewrite(visit, records):
        last = records[-1]
        bets = {
            spot: bet | {figure: 2 * bet[figure] for figure in bet if figure.endswith("_cents")}
            for spot, bet in last.wager.bets.items()
        }
        forged = last._replace(wager=last.wager._replace(bets=bets))
        signature = visit.signer.sign(receipts.receipt_message(visit, forged)).signature
        return [*records[:-1], forged._replace(wager=forged.wager._replace(signature=signature))]

    _forge_exports(patch, rewrite)


def dropped_last_coup(patch):
    """The record and its closing count end one coup early."""
    _forge_exports(patch, lambda _visit, records: records[:-1])


def swapped_key(patch):
    other = Signer(OTHER_SEED)
    patch.setattr(Signer, "_key", property(lambda _: vars(other)["_key"]), raising=False)
    patch.setattr(
        Signer, "public_key", property(lambda _: vars(other)["public_key"]), raising=False
    )


def withheld_export(patch):
    wrap(patch, exports, "_plan", lambda honest, visit, _pair: honest(visit, 10**6))


def withheld_reveal(patch):
    patch.setattr(seeds.seed_pairs, "reveal", lambda *_: None)


def _alter_pairs(patch, alter):
    for finder in ("by_number", "following"):
        wrap(patch, seed_pairs, finder, lambda honest, *arguments: alter(honest(*arguments)))


def _forge_exports(patch, forge):
    def batch(_honest, visit, place, pair, _restores):
        records = coups.of_pair(visit.tx, visit.player.id, pair.id, range(pair.next_nonce))
        if records:
            records = forge(visit, records)
            last = messages.message_hash(receipts.receipt_message(visit, records[-1]))
            pair = replace(pair, next_nonce=len(records), last_receipt=last)
        lines = [exports._exported_pair(visit, pair), *map(exports._exported_coup, records)]
        return lines, place._replace(pair=place.pair + 1)

    wrap(patch, exports, "_batch", batch)
