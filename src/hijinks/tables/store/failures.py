"""What can go wrong with one table while the database is well."""

from hijinks.engine import Id
from hijinks.errors import NotFound, Stale, StorageError


class Overtaken(Exception):
    """Another writer saved an entry with that number first."""


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such table here.")


class RolledBack(Stale):
    def __init__(self) -> None:
        super().__init__("This table has been restored from a backup meanwhile, so nothing was saved. Open it again.")


class Damaged(StorageError):
    def __init__(self, table: Id, fault: str) -> None:
        super().__init__(f"Table {table} is damaged: {fault}. Its host can bring it back with “hijinks restore”.")
