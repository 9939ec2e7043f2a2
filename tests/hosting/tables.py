"""Tables of the smallest game, and ways to look at what is saved of them."""

from hijinks.engine import Command
from hijinks.tables.catalogue import example_adventure, load_game
from hijinks.tables.table import OWNER, Table


def dare_table(store, name="The Quarry"):
    table = Table.create(store, load_game("dare"), name)
    table.play(OWNER, Command("load-adventure", {"adventure": example_adventure("dare")}))
    return table


def chatter(table, count, command="say line {}"):
    for number in range(count):
        table.play(OWNER, command.format(number))


def texts(store, id, seat=OWNER):
    return [seen.text for entry in store.entries(id) if (seen := entry.seen_by(seat))]


def tamper(store, statement, *values):
    with store.db.writing() as transaction:
        assert transaction.run(statement, values), "nothing was changed"
