"""What an operator can work out from the database while bets are open."""

from tests.support import model
from tests.support.client import query

SHOE = (
    "SELECT server_seed, client_seed, place, id FROM seed_pairs JOIN shoes USING (id) "
    "WHERE commitment = :commitment"
)
SHARES = "SELECT place, value ->> 'share' FROM draws, json_each(shares) WHERE shoe_id = :shoe"


def foresee(database_url, commitment, *own_shares, decks=8):
    """The hands, from every seed and share that is known so far."""
    [(server_seed, client_seed, place, shoe)] = query(database_url, SHOE, commitment=commitment)
    shares = {place: list(own_shares)}
    for earlier, share in query(database_url, SHARES, shoe=shoe):
        shares.setdefault(earlier, []).append(share)
    return model.play(model.shared_shoe(server_seed, client_seed, shares, decks)[place:])


def count_hits(coups):
    """Of foreseen and dealt hands: how many winners agree, and how many first four cards."""
    winners = sum(model.winner(*foreseen) == model.winner(*dealt) for foreseen, dealt in coups)
    cards = sum(
        foreseen[hand][card] == dealt[hand][card]
        for foreseen, dealt in coups
        for hand in (0, 1)
        for card in (0, 1)
    )
    return winners, cards
