import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event

from companion.store import database
from companion.store.database import FILE_NAME, close_database
from companion.store.errors import CannotProceed
from companion.store.models import db
from companion.tables.storage import persistence
from companion.web.services import services_of
from tests.support.local import Local
from tests.support.party import ok
from tests.support.records import ADA, BEN, CLEO


def test_the_migrations_build_what_the_models_describe_and_commits_are_durable(app):
    with app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous", "fullfsync")
        ]
    assert pragmas == ["wal", 2, 1]


def test_a_restart_keeps_the_secret_key_every_view_open_requests_and_ids(party, app, make_app, device):
    party.do(ADA, "roll", id="first")
    party.do(CLEO, "set_player", player=BEN, hat=4)
    ok(device().post(f"{party.path}/claim", {"name": "Dev"}))
    before = [party.view(seat) for seat in range(4)]
    restarted = make_app()
    for phone in party.phones:
        phone.use(restarted)
    party.do(ADA, "roll", id="first")
    assert [party.view(seat) for seat in range(4)] == before
    assert services_of(restarted).secret_key == services_of(app).secret_key
    assert len(services_of(app).secret_key) == 64


def test_a_locked_database_refuses_clearly_and_applies_nothing(party, tmp_path):
    before = party.view()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert party.send(ADA, "roll", value=2, id="a").refusal == (503, "cannot_save")
        assert party.view() == before
    assert party.do(ADA, "roll", value=2, id="a")["version"] == before["version"] + 1


def test_an_unwritable_database_refuses_clearly_and_logs_no_secret(party, app, caplog):
    with app.app_context():
        event.listen(db.engine, "checkout", lambda connection, *_: connection.execute("PRAGMA query_only=ON"))
    before = party.view(BEN)
    assert party.send(BEN, "seal", words=["zebra", "yak"]).refusal == (503, "cannot_save")
    assert party.view(BEN) == before
    assert "readonly" in caplog.text
    assert "zebra" not in caplog.text


def test_a_change_that_fails_halfway_leaves_nothing_behind(party, make_app, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.execute(
            "CREATE TRIGGER full BEFORE INSERT ON receipt BEGIN SELECT raise(FAIL, 'full'); END"
        )
    before = party.view()
    assert party.send(ADA, "roll", value=2, id="a").refusal == (503, "cannot_save")
    party.host.use(make_app())
    assert party.view() == before


def test_a_database_from_a_newer_version_is_refused(app, make_app, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CannotProceed, match="newer version"):
        make_app()


def test_a_file_that_is_no_database_is_refused_and_left_alone(make_app, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"shopping list" * 100)
    with pytest.raises(CannotProceed, match="not a database"):
        make_app()
    assert (tmp_path / FILE_NAME).read_bytes() == b"shopping list" * 100


def test_under_a_locked_database_changes_give_up_instead_of_queueing(party, tmp_path, caplog):
    def curse(number):
        phone = Local(party.host.client.application, party.phones[number % 4].token)
        return phone.post(f"{party.path}/actions", {"type": "curse"}).refusal

    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other_program, ThreadPoolExecutor(12) as pool:
        other_program.execute("BEGIN EXCLUSIVE")
        assert set(pool.map(curse, range(12))) == {(503, "cannot_save")}
    assert caplog.text.count("database is locked") <= 3  # the others never took their turn at waiting


def test_any_zeroed_page_is_refused_at_the_start_and_left_alone(party, app, make_app, tmp_path):
    close_database(app)
    whole = (tmp_path / FILE_NAME).read_bytes()
    unused = (int.from_bytes(whole[32:36]) - 1) * 4096  # the first page of SQLite's free list
    for start in range(0, len(whole), 4096):
        damaged = whole[:start] + bytes(4096) + whole[start + 4096 :]
        if damaged != whole and start != unused:
            (tmp_path / FILE_NAME).write_bytes(damaged)
            with pytest.raises(CannotProceed, match="backup"):
                make_app()
            assert (tmp_path / FILE_NAME).read_bytes() == damaged


@pytest.mark.parametrize(
    "files",
    [
        {FILE_NAME: b"", "secret_key": b"key"},
        {FILE_NAME: b"", f"{FILE_NAME}-wal": b"games"},
        {f"{FILE_NAME}-wal": b"games"},
    ],
)
def test_a_database_cut_to_nothing_beside_its_other_files_is_refused_and_they_stay(make_app, tmp_path, files):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(CannotProceed, match="empty or missing"):
        make_app()
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == files


def test_a_long_queue_that_keeps_moving_refuses_nobody(app, monkeypatch):
    monkeypatch.setattr(persistence, "QUEUE_SECONDS", 1)

    def save_slowly(number):
        with app.app_context(), persistence.transaction():
            time.sleep(0.05)
        return number

    with ThreadPoolExecutor(30) as pool:
        assert list(pool.map(save_slowly, range(30))) == list(range(30))


def test_a_full_disk_at_the_first_start_is_named_and_the_next_start_works(make_app, monkeypatch):
    with monkeypatch.context() as full, pytest.raises(CannotProceed, match="is full"):
        full.setattr(database, "_PRAGMAS", (*database._PRAGMAS, "max_page_count=3"))
        make_app()
    assert Local(make_app()).post("/tables", {"game": "barbacan"}).status == 201
