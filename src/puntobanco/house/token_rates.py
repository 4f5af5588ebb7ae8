"""How fast one token may write."""

from collections import OrderedDict

from puntobanco.house.rates import Rate

WRITES = Rate(1000, 20, "requests")
MOST_TOKENS = 20_000


class WriteRates:
    """In memory and for this server alone, so that it adds no query to a deal."""

    def __init__(self) -> None:
        self._clear_ms: OrderedDict[int, int] = OrderedDict()

    def __len__(self) -> int:
        return len(self._clear_ms)

    def count(self, token: str, now_ms: int) -> None:
        key = hash(token)  # of one size, however long a made-up token is
        self._clear_ms[key] = WRITES.spend(self._clear_ms.get(key, 0), now_ms)
        self._clear_ms.move_to_end(key)
        if len(self._clear_ms) > MOST_TOKENS:
            self._clear_ms.popitem(last=False)
