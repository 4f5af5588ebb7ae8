"""Alembic's entry point: migrate inside the transaction that `store.migrate` opened."""

from alembic import context

from puntobanco.store.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
