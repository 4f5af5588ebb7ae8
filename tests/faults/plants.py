"""Mistakes that can be planted in a server, to show that the harness finds them."""

import asyncio
import time
from concurrent.futures import Future

from puntobanco.house.play.answers import Coup
from puntobanco.store.db.database import Database

_SECONDS_BEFORE_COMMIT = {"sqlite": 0.005, "postgresql": 0.1}
"""Time for the answer to leave. On SQLite it adds up, as a group of deals shares one commit."""


def answer_before_commit():
    """Only deals do, so that nothing goes wrong until a fault strikes."""
    honest_write, unfinished = Database.write, set()

    async def write(database, work):
        early = Future()

        def work_and_tell(tx):
            result = work(tx)
            if isinstance(result, Coup) and not early.done():
                early.set_result(result)
                time.sleep(_SECONDS_BEFORE_COMMIT[tx.dialect.name])
            return result

        committing = asyncio.ensure_future(honest_write(database, work_and_tell))
        unfinished.add(committing)
        committing.add_done_callback(unfinished.discard)
        either = [committing, asyncio.wrap_future(early)]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        return early.result() if early.done() else committing.result()

    Database.write = write


PLANTS = {"answer-before-commit": answer_before_commit}
