"""A plain second implementation of punto banco, for tests to compare the product with.

It imports nothing from puntobanco and is written to be obviously right, not fast. A card is text.
"""

import hashlib
import hmac

DECK = [rank + suit for suit in "shdc" for rank in "23456789TJQKA"]
SPOTS = ("player", "banker", "tie", "player_pair", "banker_pair")


def commitment(server_seed):
    return hashlib.sha256(server_seed.encode()).hexdigest()


def words(server_seed, client_seed, nonce):
    """The endless stream of 32-bit words."""
    block = 0
    while True:
        message = f"{client_seed}:{nonce}:{block}".encode()
        digest = hmac.new(server_seed.encode(), message, hashlib.sha256).digest()
        for start in range(0, 32, 4):
            yield int.from_bytes(digest[start : start + 4], "big")
        block += 1


def shoe(server_seed, client_seed, nonce, decks=8):
    cards = DECK * decks
    stream = words(server_seed, client_seed, nonce)
    for i in range(len(cards) - 1, 0, -1):
        j = next(stream) * (i + 1) // 2**32
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def seal(commitment, place, share):
    return hashlib.sha256(f"{commitment}:{place}:{share}".encode()).hexdigest()


def mix(commitment, place, shares):
    text = f"{commitment}:{place}"
    for share in shares:
        text += f":{share}"
    return hashlib.sha256(text.encode()).hexdigest()


def swapped(cards, server_seed, place, shares):
    """The shoe after the swaps of the coup at `place`. `shares` are those opened, in seat order."""
    cards = list(cards)
    if shares:
        stream = words(server_seed, mix(commitment(server_seed), place, shares), place)
        for i in range(6):
            j = place + i + next(stream) * (len(cards) - place - i) // 2**32
            cards[place + i], cards[j] = cards[j], cards[place + i]
    return cards


def shared_shoe(server_seed, client_seed, shares, decks=8):
    """With every coup's swaps made. `shares` are by place, as the API has them."""
    cards = shoe(server_seed, client_seed, 0, decks)
    for place in sorted(shares, key=int):
        cards = swapped(cards, server_seed, int(place), shares[place])
    return cards


def value(card):
    if card[0] in "TJQK":
        return 0
    return 1 if card[0] == "A" else int(card[0])


def total(cards):
    return sum(value(card) for card in cards) % 10


def play(cards):
    """Player's and Banker's cards, from the top of a shoe, under the standard rule."""
    player, banker, rest = [cards[0], cards[2]], [cards[1], cards[3]], list(cards[4:6])
    if total(player) >= 8 or total(banker) >= 8:
        return player, banker
    if total(player) <= 5:
        player.append(rest.pop(0))
        banker_draws = _banker_draws_against(total(banker), value(player[2]))
    else:
        banker_draws = total(banker) <= 5
    if banker_draws:
        banker.append(rest.pop(0))
    return player, banker


def _banker_draws_against(banker_total, third):
    return (
        banker_total <= 2
        or (banker_total == 3 and third != 8)
        or (banker_total == 4 and 2 <= third <= 7)
        or (banker_total == 5 and 4 <= third <= 7)
        or (banker_total == 6 and 6 <= third <= 7)
    )


def winner(player, banker):
    if total(player) == total(banker):
        return "tie"
    return "player" if total(player) > total(banker) else "banker"


def returned_cents(spot, stake_cents, player, banker):
    """Stake and winnings together: 0 for a loss, the stake for a push."""
    result = winner(player, banker)
    if spot in ("player", "banker") and result == "tie":
        return stake_cents
    wins, winnings = {
        "player": (result == "player", stake_cents),
        "banker": (result == "banker", stake_cents * 95 // 100),
        "tie": (result == "tie", stake_cents * 8),
        "player_pair": (player[0][0] == player[1][0], stake_cents * 11),
        "banker_pair": (banker[0][0] == banker[1][0], stake_cents * 11),
    }[spot]
    return stake_cents + winnings if wins else 0


def winning_spots(player, banker):
    return [spot for spot in SPOTS if returned_cents(spot, 100, player, banker) > 100]
