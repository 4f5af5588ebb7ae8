"""Dealing a player exactly the results that a test names."""

from puntobanco import parse_cards

# Naturals, by winner and then by (Player pair, Banker pair).
_SHOES = {
    "B": {
        (False, False): "Ks 6d Qs 3c",
        (True, False): "Ks 6d Kd 3c",
        (False, True): "Ks 4d Qs 4c",
        (True, True): "Ks 4d Ks 4c",
    },
    "P": {
        (False, False): "6d Ks 3c Qs",
        (True, False): "4d Ks 4c Qs",
        (False, True): "6d Ks 3c Kd",
        (True, True): "4d Ks 4c Ks",
    },
    "T": {
        (False, False): "5d 5s 3c 3h",
        (True, False): "4d 5s 4c 3h",
        (False, True): "5d 4s 3c 4h",
        (True, True): "4d 9s 4c 9h",
    },
}


def deal_history(player, monkeypatch, history, pairs=None, table="punto-banco"):
    """Deal a string of B, P and T at a server in this process, and return the coups' ids."""
    pairs = pairs or [(False, False)] * len(history)
    # The tens are for a table without naturals, where they change no total.
    shoes = (f"{_SHOES[letter][pair]} Ts Ts" for letter, pair in zip(history, pairs, strict=True))
    with monkeypatch.context() as patch:
        patch.setattr("puntobanco.house.play.solo.top_cards", lambda *_: parse_cards(next(shoes)))
        deals = (player.deal({"banker": 100}, table=table) for _ in history)
        return [answer.raise_for_status().json()["id"] for answer in deals]
