"""Every set of rules that has been offered, by hash, so that old coups outlive a table's edits."""

import sqlalchemy as sa

from puntobanco.store.db.database import Transaction, insert_if_new
from puntobanco.store.schema import rules


def remember(tx: Transaction, rules_hash: str, table_id: str, document: str) -> None:
    row = {"hash": rules_hash, "table_id": table_id, "document": document}
    tx.execute(insert_if_new(tx, rules), row)


def document(tx: Transaction, rules_hash: str) -> str | None:
    text: str | None = tx.scalar(sa.select(rules.c.document).where(rules.c.hash == rules_hash))
    return text
