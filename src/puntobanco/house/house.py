"""The front door: signs a player in and runs an operation for them."""

import secrets
import time
from collections.abc import Callable, Mapping
from typing import Concatenate, ParamSpec, Self, TypeVar

from puntobanco.fair.signing import KEY_BYTES, Signer
from puntobanco.game.rules import TableRules
from puntobanco.house import guests, tokens
from puntobanco.house.policy import Policy
from puntobanco.house.rulebook import Rulebook
from puntobanco.house.visit import UnexplainedError, Visit
from puntobanco.store.database import Database, Transaction
from puntobanco.store.identity import Identity, establish

P = ParamSpec("P")
T = TypeVar("T")

Clock = Callable[[], int]
"""Gives the time in milliseconds since 1970."""


def system_clock() -> int:
    return time.time_ns() // 1_000_000


class House:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        identity: Identity,
        clock: Clock,
        policy: Policy,
    ) -> None:
        self.id = identity.house_id
        self.rulebook = rulebook
        self.policy = policy
        self._signer = Signer(identity.signing_key)
        self.public_key = self._signer.public_key
        self._database = database
        self._clock = clock

    @classmethod
    async def open(
        cls,
        database_url: str,
        tables: Mapping[str, TableRules],
        clock: Clock = system_clock,
        policy: Policy = Policy(),
    ) -> Self:
        """Create or migrate the database, or raise a `StoreError` that says why not."""
        database = Database(database_url)
        rulebook = Rulebook(tables)
        await database.write(rulebook.save)
        proposed = Identity(house_id=secrets.token_hex(8), signing_key=secrets.token_hex(KEY_BYTES))
        identity = await database.write(lambda tx: establish(tx, proposed))
        return cls(database, rulebook, identity, clock, policy)

    @property
    def database_name(self) -> str:
        """Where the data is, without any password."""
        return self._database.name

    def close(self) -> None:
        self._database.close()

    async def admit_guest(self, *, adult: bool) -> guests.Guest:
        return await self._database.write(lambda tx: guests.admit(tx, self._clock(), adult=adult))

    async def rules_by_hash(self, digest: str) -> TableRules:
        return await self._database.read(lambda tx: self.rulebook.rules_by_hash(tx, digest))

    async def act(
        self,
        token: str,
        operation: Callable[Concatenate[Visit, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run an operation with the player locked, and return once it is durably committed."""
        try:
            return await self._database.write(
                lambda tx: operation(self._visit(tx, token, lock=True), *args, **kwargs)
            )
        except UnexplainedError as refusal:
            raise await self.view(token, refusal.explain) from None

    async def view(
        self,
        token: str,
        operation: Callable[Concatenate[Visit, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run an operation that only reads."""
        return await self._database.read(
            lambda tx: operation(self._visit(tx, token, lock=False), *args, **kwargs)
        )

    def _visit(self, tx: Transaction, token: str, *, lock: bool) -> Visit:
        player = tokens.sign_in(tx, token, lock=lock)
        # The clock is read under the lock, so a player's records are in the order of their times.
        return Visit(tx, player, self._clock(), self.rulebook, self._signer, self.policy)
