"""Tables on disk, in SQLite or PostgreSQL. Only `sqlite` and `postgres` know which."""

from hijinks.tables.store.failures import Damaged, NoSuchTable, Overtaken, RolledBack
from hijinks.tables.store.store import Head, Listing, Store

__all__ = ["Damaged", "Head", "Listing", "NoSuchTable", "Overtaken", "RolledBack", "Store"]
