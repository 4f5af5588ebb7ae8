"""A shoe's life: committed, given its client seed by the players, and revealed."""

import secrets
from dataclasses import replace

from puntobanco.fair.seeds import SERVER_SEED_BYTES, commitment, joint_client_seed
from puntobanco.fair.shuffle import shuffle
from puntobanco.game.cards import Card
from puntobanco.game.shoe import first_place
from puntobanco.house.rooms.scene import Scene
from puntobanco.store import restores, seed_pairs, shoes
from puntobanco.store.shoes import Shoe


def commit(scene: Scene, rules_hash: str) -> None:
    tx, number = scene.tx, _next_number(scene)
    server_seed = secrets.token_hex(SERVER_SEED_BYTES)
    pair_id = seed_pairs.add(tx, None, number, server_seed, commitment(server_seed), scene.now_ms)
    shoes.add(tx, pair_id, scene.room.id, number, rules_hash)
    scene.shoe = shoes.by_id(tx, pair_id)
    scene.change(shoe_number=number)


def _next_number(scene: Scene) -> int:
    """A restore skips the numbers that its lost shoes may have had."""
    room, number = scene.room, scene.room.shoe_number + 1
    for restore in restores.newest(scene.tx, 1):
        if not room.is_private or room.created_ms <= restore.restored_ms:
            number = max(number, restore.first_number)
    return number


def start(scene: Scene, shoe: Shoe) -> None:
    """Fix the client seed, show the first card and burn."""
    client_seed = joint_client_seed(shoe.pair.commitment, shoe.contributions)
    seed_pairs.activate(scene.tx, shoe.pair, client_seed, scene.now_ms)
    shoe = shoe._replace(pair=replace(shoe.pair, client_seed=client_seed))
    shown = cards(scene, shoe)[0]
    save(scene, shoe._replace(shown=str(shown), place=first_place(shown)))


def reveal(scene: Scene, shoe: Shoe) -> None:
    seed_pairs.reveal(scene.tx, shoe.pair, scene.now_ms)
    scene.shoe = shoe._replace(pair=replace(shoe.pair, revealed_ms=scene.now_ms))


def cards(scene: Scene, shoe: Shoe) -> tuple[Card, ...]:
    """The order is never stored: it is as secret as the seed, and quick to make again."""
    return tuple(shuffle(shoe.pair.server_seed, shoe.pair.client_seed, 0, scene.rules.decks))


def save(scene: Scene, shoe: Shoe) -> None:
    shoes.save(scene.tx, shoe)
    scene.shoe = shoe
