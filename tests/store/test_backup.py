import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.store.database import close_database
from tests.support.party import Party
from tests.support.photos import sideways_photo
from tests.support.records import ADA, example


def back_up(file, folder):
    return CliRunner().invoke(main, ["backup", str(file), "--data-dir", str(folder)])


def test_a_backup_taken_during_play_is_one_file_that_restores_as_the_manual_says(device, make_app, tmp_path):
    actions, file = example("barbarossa-star")["actions"], tmp_path / "backups" / "it's Fri.sqlite"
    party = Party(device, players=3).play(actions[:10])
    party.upload(ADA, 1, sideways_photo())
    versions = [party.view(ADA)["version"]]
    file.parent.mkdir()
    assert back_up(file, tmp_path).exit_code == 0
    playing = threading.Thread(target=party.play, args=(actions[10:60],))
    playing.start()
    assert back_up(file, tmp_path).exit_code == 0
    playing.join()
    assert list(file.parent.iterdir()) == [file]

    (tmp_path / "restored").mkdir()
    shutil.copy(file, tmp_path / "restored/companion.sqlite")
    restored = make_app(tmp_path / "restored")
    for each in (party.host, *party.phones):
        each.use(restored)
    played = party.view(ADA)["version"] - versions[0]
    assert party.play(actions[10 + played :]).view(ADA)["state"]["phase"] == "over"
    assert party.host.get(f"{party.path}/photos/1/small.jpg").status == 200
    close_database(restored)
    assert back_up(tmp_path / "restored/companion.sqlite", tmp_path).exit_code == 1


@pytest.mark.parametrize(
    ("file", "folder", "cause"),
    [
        ("copy.sqlite", "elsewhere", "There is no database"),
        ("companion.sqlite", ".", "a server's own file"),
        ("server.lock", ".", "a server's own file"),
        ("other.sqlite", ".", "is no earlier backup"),
        ("secret_key", ".", "is no earlier backup"),
        ("nowhere/copy.sqlite", ".", "cannot be written"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_harms_nothing(party, tmp_path, file, folder, cause):
    with closing(sqlite3.connect(tmp_path / "other.sqlite")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = sorted(tmp_path.iterdir())
    result = back_up(tmp_path / file, tmp_path / folder)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert sorted(tmp_path.iterdir()) == before
