"""Running an operation on a room: lock the room, then the player, with no deadline overdue."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Concatenate, NamedTuple, ParamSpec, TypeVar

from puntobanco.house.background import kept_running
from puntobanco.house.clock_watch import ClockWatch
from puntobanco.house.errors import NotSignedInError, StoreError
from puntobanco.house.rooms import coup_views, lobby, rounds, shoe_views, views
from puntobanco.house.rooms.news import Listener, News
from puntobanco.house.rooms.scene import Scene, no_such_room
from puntobanco.house.rooms.shoe_cache import ShoeCache
from puntobanco.house.rooms.shoe_views import ShoeView
from puntobanco.house.rooms.timekeeper import Timekeeper
from puntobanco.house.visit import UnexplainedError, Visit
from puntobanco.store import announcements, rooms
from puntobanco.store.database import Database, Transaction

if TYPE_CHECKING:
    from puntobanco.house.house import House

P = ParamSpec("P")
T = TypeVar("T")

_ADDRESS = re.compile(r"[a-z0-9_-]{1,40}")
_MOST_STEPS = 5
_NEAREST_DEADLINES = 200


class Look(NamedTuple):
    table: views.TableView
    shoe: ShoeView | None
    coups: list[coup_views.RoomCoup]
    you: views.You | None


class _OverdueError(Exception):
    """The room's deadline must be applied first, in a transaction that no refusal can undo."""


class Rooms:
    def __init__(self, house: "House", database: Database) -> None:
        self._house = house
        self._database = database
        self._server = secrets.token_hex(8)
        self._timekeeper = Timekeeper(partial(database.read, self._waits_ms), self._advance)
        self.listeners: list[Listener] = [self._timekeeper.hear]
        self._shoes = ShoeCache(house.rulebook, house.signer)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Meanwhile, keep every room's time, and pass on other servers' news."""
        loop = asyncio.get_running_loop()
        watch = ClockWatch(self._house.clock, self._database, self._bring_back)
        await watch.look()
        with (
            kept_running("watch on the clock", watch.run),
            kept_running("timekeeper", self._timekeeper.run),
            self._database.listening(lambda text: loop.call_soon_threadsafe(self._hear, text)),
        ):
            yield

    async def act(
        self,
        room: str,
        token: str,
        operation: Callable[Concatenate[Scene, Visit, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> tuple[T, views.You]:
        """Like `House.act`. It also gives the player's part in the room afterwards."""

        def work(scene: Scene) -> tuple[T, views.You]:
            visit = self._house.visit(scene.tx, token, lock=True)
            _check_on_time(scene)
            return operation(scene, visit, *args, **kwargs), views.you(scene, visit)

        try:
            return await self._on_time(room, partial(self._write, room, work))
        except UnexplainedError as refusal:
            raise await self._house.view(token, refusal.explain) from None

    async def view(self, room: str, operation: Callable[[Scene], T]) -> T:
        def work(tx: Transaction) -> T:
            scene = self._scene(tx, room, lock=False)
            _check_on_time(scene)
            return operation(scene)

        return await self._on_time(room, partial(self._database.read, work))

    async def describe(self, room: str) -> lobby.RoomInfo:
        return await self.view(room, lobby.describe)

    async def version(self, room: str) -> int:
        return await self.view(room, lambda scene: scene.room.version)

    async def look(self, room: str, after: int | None = None, token: str | None = None) -> Look:
        """With a token that signs nobody in, it is a spectator's look."""

        def work(scene: Scene) -> Look:
            visit = None
            with suppress(NotSignedInError):
                visit = self._house.visit(scene.tx, token, lock=False) if token else None
            return Look(
                views.table(scene),
                scene.shoe and self._shoes.view(scene.tx, scene.shoe),
                coup_views.coups_after(scene, after, visit),
                views.you(scene, visit) if visit else None,
            )

        return await self.view(room, work)

    async def shoe(self, commitment: str) -> ShoeView:
        """Open to all: only those who saw the shoe know its commitment."""
        return await self._database.read(
            lambda tx: self._shoes.view(tx, shoe_views.committed_to(tx, commitment))
        )

    async def _on_time(self, room: str, attempt: Callable[[], Awaitable[T]]) -> T:
        for _ in range(_MOST_STEPS):
            with suppress(_OverdueError):
                return await attempt()
            await self._timekeeper.catch_up(room)
        raise StoreError("a shared table's deadlines pass faster than they can be applied")

    def _waits_ms(self, tx: Transaction) -> dict[str, int]:
        deadlines, now_ms = rooms.deadlines(tx, _NEAREST_DEADLINES), self._house.clock()
        return {room: deadline_ms - now_ms for room, deadline_ms in deadlines.items()}

    async def _advance(self, room: str) -> None:
        await self._write(room, rounds.advance)

    async def _bring_back(self, room: str) -> None:
        await self._write(room, rounds.bring_back)

    async def _write(self, room: str, operation: Callable[[Scene], T]) -> T:
        def work(tx: Transaction) -> tuple[T, News | None]:
            scene = self._scene(tx, room, lock=True)
            before, news = scene.room, None
            result = operation(scene)
            if scene.room != before:
                # A date that is wrongly early would make the room's invitation lapse.
                used_ms = max(before.used_ms, scene.room.used_ms)
                rooms.save(tx, scene.room._replace(used_ms=used_ms))
            if scene.room.version != before.version:
                news = News(room, urgent=scene.room.timing != before.timing)
                announcements.announce(tx, news.encode(self._server))
            return result, news

        result, news = await self._database.write(work)
        self._tell(news)
        return result

    def _scene(self, tx: Transaction, address: str, *, lock: bool) -> Scene:
        room = rooms.by_address(tx, address, lock=lock) if _ADDRESS.fullmatch(address) else None
        if room is None:
            raise no_such_room(address)
        house = self._house
        return Scene(tx, room, house.clock(), house.rulebook, house.signer, house.policy)

    def _hear(self, announcement: str) -> None:
        self._tell(News.decode(announcement, unless_from=self._server))

    def _tell(self, news: News | None) -> None:
        if news:
            for listener in self.listeners:
                listener(news)


def _check_on_time(scene: Scene) -> None:
    if scene.room.is_due(scene.now_ms):
        raise _OverdueError
    scene.check_in_sight()
