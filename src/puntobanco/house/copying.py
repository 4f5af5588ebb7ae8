"""Moving a house to PostgreSQL."""

from puntobanco.house.clocks import system_clock
from puntobanco.store import copying
from puntobanco.store.copying import Copied


def copy_house(source_url: str, target_url: str, *, again: bool) -> Copied:
    return copying.copy_house(source_url, target_url, system_clock(), again=again)
