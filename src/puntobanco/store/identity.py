"""The one row that tells this house from every other."""

from dataclasses import asdict, dataclass, field, fields

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction, insert_if_new
from puntobanco.store.schema import identity


@dataclass(frozen=True, slots=True)
class Identity:
    house_id: str
    signing_key: str = field(repr=False)


def establish(tx: Transaction, proposed: Identity) -> Identity:
    """The stored identity. The first server to start gets the one that it proposed."""
    tx.execute(insert_if_new(tx, identity), {"id": 1} | asdict(proposed))
    columns = (identity.c[each.name] for each in fields(Identity))
    return Identity(*tx.execute(sa.select(*columns)).one())
