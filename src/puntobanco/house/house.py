"""The front door: signs a player in and runs an operation for them."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Concatenate, ParamSpec, Self, TypeVar

from puntobanco.fair.signing import KEY_BYTES, Signer
from puntobanco.game.rules import TableRules
from puntobanco.house.accounts import credentials, guests, tokens
from puntobanco.house.accounts.rates import WriteRates
from puntobanco.house.clock.clocks import Clock, HouseClock, SteadyClock
from puntobanco.house.clock.clocks import system_clock as system_clock
from puntobanco.house.errors import NotSignedInError, StoreError
from puntobanco.house.health import Health
from puntobanco.house.policy import Policy
from puntobanco.house.restore.recovery import Recovery
from puntobanco.house.rooms import lobby
from puntobanco.house.rooms.service import Rooms
from puntobanco.house.rulebook import Rulebook
from puntobanco.house.transaction import PlayerTransaction, UnexplainedError
from puntobanco.store.db.database import Database, Transaction
from puntobanco.store.identity import Identity, establish
from puntobanco.store.people.players import Player

P = ParamSpec("P")
T = TypeVar("T")


class House:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        identity: Identity,
        clock: HouseClock,
        policy: Policy,
    ) -> None:
        self.id = identity.house_id
        self.rulebook = rulebook
        self.policy = policy
        self.signer = Signer(identity.signing_key)
        self.public_key = self.signer.public_key
        self._database = database
        self.clock = clock
        self._write_rates = WriteRates()
        self._due_renewal: set[str] = set()
        self.health = Health(database)
        self.recovery = Recovery(database, clock, self.public_key)
        self.rooms = Rooms(self, database)

    @classmethod
    async def open(
        cls,
        database_url: str,
        tables: Mapping[str, TableRules],
        clock: Clock | None = None,
        policy: Policy = Policy(),
    ) -> Self:
        """Create or migrate the database, or raise a `StoreError` that says why not."""
        database = Database(database_url)
        clock = SteadyClock() if clock is None else HouseClock(clock)
        await (clock.set if tables else clock.copy)(database)
        rulebook = Rulebook(tables)
        await database.write(rulebook.save)
        await database.write(lambda tx: lobby.open_public(tx, rulebook, clock()))
        proposed = Identity(house_id=secrets.token_hex(8), signing_key=secrets.token_hex(KEY_BYTES))
        identity = await database.write(lambda tx: establish(tx, proposed))
        house = cls(database, rulebook, identity, clock, policy)
        if tables:  # without any it deals nothing, and a backup stays a backup
            await house.recovery.start_serving()
        return house

    @property
    def database_name(self) -> str:
        """Where the data is, without any password."""
        return self._database.name

    def close(self) -> None:
        self._database.close()

    async def admit_guest(self, *, adult: bool) -> guests.Admission:
        guests.check_adult(adult)
        return await self.act_on_new(guests.let_in)

    def count_write(self, token: str) -> None:
        if self.policy.rate_limits:
            self._write_rates.count(token, self.clock())

    async def renew_if_due(self, token: str) -> bool:
        """Renew a token that `act` or `view` found due. If that fails, its next use tries again."""
        if token not in self._due_renewal:
            return False
        self._due_renewal.discard(token)
        with suppress(NotSignedInError, StoreError):
            await self.act(token, tokens.renew, token)
            self._due_renewal.discard(token)
            return True
        return False

    async def rules_by_hash(self, digest: str) -> TableRules:
        return await self._database.read(lambda tx: self.rulebook.rules_by_hash(tx, digest))

    async def act(
        self,
        token: str,
        operation: Callable[Concatenate[PlayerTransaction, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run an operation with the player locked, and return once it is durably committed."""
        try:
            return await self._database.write(
                lambda tx: operation(self.signed_in(tx, token, lock=True), *args, **kwargs)
            )
        except UnexplainedError as refusal:
            raise await self.view(token, refusal.explain) from None

    async def view(
        self,
        token: str,
        operation: Callable[Concatenate[PlayerTransaction, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run an operation that only reads."""
        return await self._database.read(
            lambda tx: operation(self.signed_in(tx, token, lock=False), *args, **kwargs)
        )

    async def act_on(
        self,
        name_or_id: str,
        operation: Callable[Concatenate[PlayerTransaction, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Like `act`, but with no token: for the operator, or once a password is proven."""
        return await self._database.write(
            lambda tx: operation(
                self._for_player(tx, credentials.lock(tx, name_or_id)), *args, **kwargs
            )
        )

    async def act_on_new(
        self,
        operation: Callable[Concatenate[PlayerTransaction, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Like `act`, for a guest who is created for it, and not kept if it raises."""
        return await self.write(
            lambda tx, now: operation(self._for_player(tx, guests.create(tx, now)), *args, **kwargs)
        )

    async def write(self, work: Callable[[Transaction, int], T]) -> T:
        """Run work that is about no one player. It is given a transaction and the time."""
        return await self._database.write(lambda tx: work(tx, self.clock()))

    async def read(self, work: Callable[[Transaction, int], T]) -> T:
        return await self._database.read(lambda tx: work(tx, self.clock()))

    def signed_in(self, tx: Transaction, token: str, *, lock: bool) -> PlayerTransaction:
        player_tx = self._for_player(tx, tokens.holder(tx, token, lock=lock))
        tokens.check_in_force(token, player_tx.player, player_tx.now_ms)
        if tokens.is_due_renewal(player_tx.player, player_tx.now_ms):
            self._due_renewal.add(token)
        return player_tx

    def _for_player(self, tx: Transaction, player: Player) -> PlayerTransaction:
        # The clock is read under the lock, so a player's records are in the order of their times.
        return PlayerTransaction(tx, player, self.clock(), self.rulebook, self.signer, self.policy)
