"""Shoes' views, kept because everyone at a table asks for the same one after each coup."""

from collections import OrderedDict

from puntobanco.fair.signing import Signer
from puntobanco.house.rooms import shoe_views
from puntobanco.house.rooms.shoe_views import ShoeView
from puntobanco.house.rulebook import Rulebook
from puntobanco.store.database import Transaction
from puntobanco.store.shoes import Shoe

_MOST_KEPT = 256


class ShoeCache:
    def __init__(self, rulebook: Rulebook, signer: Signer) -> None:
        self._rulebook = rulebook
        self._signer = signer
        self._views: OrderedDict[tuple[object, ...], ShoeView] = OrderedDict()

    def view(self, tx: Transaction, shoe: Shoe) -> ShoeView:
        """Only from a snapshot, as a write may yet be undone."""
        state = shoe.pair.commitment, shoe.place, shoe.is_over, shoe.pair.revealed_ms
        found = self._views.get(state)
        if found is None:
            found = self._views[state] = shoe_views.view(tx, self._rulebook, self._signer, shoe)
            if len(self._views) > _MOST_KEPT:
                self._views.popitem(last=False)
        return found
