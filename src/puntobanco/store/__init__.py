"""The schema, its migrations, transactions and every query."""
