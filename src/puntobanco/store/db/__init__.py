"""Opening either kind of database, and running transactions on it."""
