"""Bets at a shared table, for tests of what lies around it."""

import secrets


def seat(room, *players):
    """Seat the players and shuffle, which opens the betting."""
    for number, player in enumerate(players):
        player.put(f"/rooms/{room}/seat", json={"name": f"Guest {number}"}).raise_for_status()
    commitment = players[0].read(f"/rooms/{room}")["table"]["commitment"]
    for player in players:
        offer = {"commitment": commitment, "contribution": secrets.token_hex(16)}
        player.post(f"/rooms/{room}/contributions", json=offer).raise_for_status()


def bet(room, player, bets, ready=False):
    table = player.read(f"/rooms/{room}")["table"]
    slip = {"commitment": table["commitment"], "place": table["place"], "bets": bets}
    headers = {"Idempotency-Key": secrets.token_hex(16)}
    answer = player.put(f"/rooms/{room}/bets", json=slip | {"ready": ready}, headers=headers)
    answer.raise_for_status()
