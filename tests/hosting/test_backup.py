"""`hijinks backup` and `hijinks restore`, and the options that say where tables are kept."""

import stat

import pytest

from hijinks.cli.main import main
from hijinks.tables.access import Access
from hijinks.tables.bindings import Bindings
from hijinks.tables.store.schema import LISTING, PARTS
from hijinks.tables.table import OWNER, Table
from tests.hosting.tables import chatter, dare_table, tamper, texts


@pytest.fixture
def hijinks(monkeypatch, capsys):
    """Run the command in this process. Gives what it printed, having checked its exit status."""

    def run(*arguments, status=0):
        monkeypatch.setattr("sys.argv", ["hijinks", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        printed = capsys.readouterr()
        assert exit.value.code == status, printed
        return printed.err if status else printed.out

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "our tables #1.backup"


def everything_in(store):
    columns = {"tables": ", ".join([*LISTING, "revocations"])} | dict.fromkeys(PARTS, "*")
    return {part: sorted(store.db.rows(f"SELECT {each} FROM {part}"), key=str) for part, each in columns.items()}


@pytest.mark.parametrize("destination", ["sqlite", "postgres"])
def test_a_backup_of_either_database_restores_whole_into_either(hijinks, place, store, new_place, destination, file):
    table, deleted = dare_table(store), dare_table(store)
    chatter(table, 60)
    table.play(OWNER, "note Zoë’s secret", key="k")
    Access(store).issue_token(table.id, OWNER)
    Access(store).invite(table.id)
    Bindings(store).bind("general", table.id)
    Bindings(store).seat(table.id, "ann", OWNER)
    store.delete(deleted.id)
    elsewhere = new_place(destination)
    assert "Saved 1 table in" in hijinks("backup", file, *place.options)
    assert "Restored 1 table." in hijinks("restore", file, *elsewhere.options)
    assert everything_in(elsewhere.open()) == everything_in(store)


def test_a_table_played_since_comes_back_once_as_a_copy_with_no_links(hijinks, place, store, file):
    table = dare_table(store)
    token, earlier = Access(store).issue_token(table.id, OWNER), texts(store, table.id)
    hijinks("backup", file, *place.options)
    assert "already here" in hijinks("restore", file, *place.options)
    table.play(OWNER, "say later")
    assert "restored as a copy" in hijinks("restore", file, *place.options)
    assert "Restored 0 tables" in hijinks("restore", file, *place.options)
    [copy] = [listing for listing in store.tables() if listing.id != table.id]
    assert (copy.name, texts(store, copy.id)) == ("The Quarry (restored)", earlier)
    assert texts(store, table.id) == [*earlier, "GM: later"]
    assert Access(store).seat_of(copy.id, token) is None


def test_rolling_a_table_back_revives_no_link_that_has_been_ended(hijinks, place, store, file):
    table, access = dare_table(store), Access(store)
    seats = kept, replaced, removed = [table.join(name) for name in ("Kim", "Lee", "Max")]
    tokens, invite = [access.issue_token(table.id, seat) for seat in seats], access.invite(table.id)
    hijinks("backup", file, *place.options)
    access.issue_token(table.id, replaced, replace=True)
    access.replace_invite(table.id)
    table.play(OWNER, f"remove-seat {removed}")
    for _ in range(2):
        store.delete(table.id)
        store.purge(table.id)
        hijinks("restore", file, *place.options)
        assert [access.seat_of(table.id, token) for token in tokens] == [kept, None, None]
        assert access.table_of(invite) is None
        assert access.table_of(access.invite(table.id)) == table.id


def test_one_table_can_be_restored_by_name_whether_deleted_or_damaged(hijinks, place, store, file):
    deleted, damaged = dare_table(store, "Café Job"), dare_table(store, "Bank Job")
    hijinks("backup", file, *place.options)
    store.delete(deleted.id)
    tamper(store, "UPDATE snapshots SET body = '' WHERE table_id = ?", damaged.id)
    assert hijinks("restore", file, "--table", "café job", *place.options).startswith(f"{deleted.id}  Café Job")
    copy = hijinks("restore", file, "--table", damaged.id, *place.options).split()[0]
    assert Table(store, copy).position.snapshot() == damaged.position.snapshot()
    assert store.count() == 3
    assert "no table with the id or name “Zoo”" in hijinks("restore", file, "--table", "Zoo", *place.options, status=2)


def test_a_backup_is_one_private_file_that_overwrites_nothing(hijinks, place, store, tmp_path):
    hijinks("backup", tmp_path, *place.options)
    [file] = tmp_path.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "already exists" in hijinks("backup", file, *place.options, status=2)
    assert "cannot be written" in hijinks("backup", tmp_path / "missing" / "x", *place.options, status=2)
    assert "cannot be written" in hijinks("backup", f"{tmp_path}/missing/", *place.options, status=2)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"title: not a backup",
        lambda data: data[: len(data) // 2],
        lambda data: data[::-1],
    ],
    ids=["empty", "text", "cut short", "scrambled"],
)
def test_a_spoilt_backup_restores_nothing(hijinks, new_place, file, spoil):
    source, destination = new_place("sqlite"), new_place("sqlite")
    dare_table(source.open())
    hijinks("backup", file, *source.options)
    file.write_bytes(spoil(file.read_bytes()))
    assert "not a Hijinks backup, or is damaged" in hijinks("restore", file, *destination.options, status=2)
    assert destination.open().count() == 0


def test_the_environment_can_say_where_tables_are(hijinks, place, store, file, monkeypatch):
    dare_table(store)
    option, value = place.options
    monkeypatch.setenv(f"HIJINKS_{option[2:].upper()}", value)
    assert "Saved 1 table" in hijinks("backup", file)


def test_a_typed_folder_beats_the_environments_database(hijinks, new_place, file, monkeypatch):
    source, trial, real = new_place("sqlite"), new_place("sqlite"), new_place("postgres")
    dare_table(source.open())
    hijinks("backup", file, *source.options)
    monkeypatch.setenv("HIJINKS_DATABASE", real.options[1])
    hijinks("restore", file, *trial.options)
    assert (trial.open().count(), real.open().count()) == (1, 0)
    assert "not both" in hijinks("restore", file, *real.options, *trial.options, status=2)


@pytest.mark.parametrize(
    ("url", "status", "cause"),
    [
        ("tables.sqlite", 2, "begins with postgresql://"),
        ("postgresql://ann:hunter2@[/db", 2, "cannot be read"),
        ("postgresql://ann:hunter2@/db?host={empty}", 1, "cannot be reached"),
    ],
)
def test_a_wrong_database_url_is_explained_without_its_password(hijinks, file, tmp_path, url, status, cause):
    said = hijinks("backup", file, "--database", url.format(empty=tmp_path), status=status)
    assert cause in said and "hunter2" not in said


def test_a_wrong_folder_is_explained(hijinks, file, tmp_path):
    assert "There are no tables in" in hijinks("backup", file, "--data", tmp_path / "typo", status=2)
    file.touch()
    assert "is not a folder" in hijinks("restore", file, "--data", file, status=2)
