"""The shape of the database, as numbered migrations that both databases run."""

from hijinks.errors import Refusal
from hijinks.tables.store.database import Database, Transaction

# To change the shape, add a list of statements. One that has been released is never edited.
MIGRATIONS = [
    [
        "CREATE TABLE hijinks (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "INSERT INTO hijinks VALUES ('format', '0')",
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, game TEXT NOT NULL, seq BIGINT NOT NULL,
            played_at DOUBLE PRECISION NOT NULL, deleted_at DOUBLE PRECISION, invite TEXT UNIQUE,
            revocations BIGINT NOT NULL DEFAULT 0
        )""",
        "CREATE TABLE snapshots (table_id TEXT PRIMARY KEY, body TEXT NOT NULL)",
        """CREATE TABLE entries (
            table_id TEXT NOT NULL, seq BIGINT NOT NULL, body TEXT NOT NULL, receipt TEXT, digest TEXT,
            PRIMARY KEY (table_id, seq)
        )""",
        "CREATE UNIQUE INDEX receipts ON entries (table_id, receipt) WHERE receipt IS NOT NULL",
        """CREATE TABLE passages (
            table_id TEXT NOT NULL, reader TEXT NOT NULL, seq BIGINT NOT NULL, words TEXT NOT NULL,
            PRIMARY KEY (table_id, reader, seq)
        ) {clustered}""",
        """CREATE TABLE tokens (
            table_id TEXT NOT NULL, hash TEXT NOT NULL, seat TEXT NOT NULL, PRIMARY KEY (table_id, hash)
        ) {clustered}""",
        """CREATE TABLE members (
            table_id TEXT NOT NULL, member TEXT NOT NULL, seat TEXT NOT NULL, PRIMARY KEY (table_id, member)
        ) {clustered}""",
        "CREATE TABLE channels (table_id TEXT NOT NULL, channel TEXT PRIMARY KEY)",
    ],
    ["ALTER TABLE tables ADD COLUMN life BIGINT NOT NULL DEFAULT 0"],
    ["CREATE TABLE revoked (code TEXT PRIMARY KEY) {clustered}"],
]

LISTING = ("id", "name", "invite", "deleted_at", "game", "seq", "played_at")

# What belongs to a row of `tables`: each SQL table, and its columns after `table_id`.
CONTENTS = {
    "snapshots": ["body"],
    "entries": ["seq", "body", "receipt", "digest"],
    "passages": ["reader", "seq", "words"],
}
PARTS = CONTENTS | {"tokens": ["hash", "seat"], "members": ["member", "seat"], "channels": ["channel"]}
# Those that grow with play, and their keys after `table_id`.
LONG_PARTS = {"entries": ["seq"], "passages": ["reader", "seq"]}


def migrate(db: Database) -> None:
    """Bring a new or an older database up to date. A current or a newer one is not written to."""
    with db.reading() as transaction:
        if _format_of(db, transaction) == len(MIGRATIONS):
            return
    with db.migrating() as transaction:
        for migration in MIGRATIONS[_format_of(db, transaction) :]:
            for statement in migration:
                transaction.run(statement.format(clustered=db.clustered))
        transaction.run("UPDATE hijinks SET value = ? WHERE name = 'format'", [str(len(MIGRATIONS))])


def _format_of(db: Database, transaction: Transaction) -> int:
    """The number of migrations that have been run: 0 if Hijinks has never used this database."""
    if not transaction.rows(db.find_table, ["hijinks"]):
        return 0
    [(stated,)] = transaction.rows("SELECT value FROM hijinks WHERE name = 'format'")
    if int(stated) > len(MIGRATIONS):
        raise Refusal(
            f"These tables were saved by a newer Hijinks, in format {stated}; this one reads up to format "
            f"{len(MIGRATIONS)}. They have been left as they are. Upgrade Hijinks to open them."
        )
    return int(stated)
