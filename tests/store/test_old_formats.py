"""What earlier versions stored opens whole. The fixtures are never regenerated."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from companion.tables.record import read_json, replay_record
from companion.web.access import COOKIE
from tests.support.local import Local
from tests.support.party import ok

HERE = Path(__file__).parent
FIXTURES = ["format1", "release_0372719"]


def expected_of(name):
    return json.loads((HERE / name / "expected.json").read_bytes())


def unpack(name, folder):
    if (HERE / name / "data-folder.zip").exists():
        shutil.unpack_archive(HERE / name / "data-folder.zip", folder)
    else:
        shutil.copy(HERE / name / "companion.sqlite", folder)


def within(expected, actual):
    """Later versions may add keys, but not change any."""
    if isinstance(expected, dict):
        return {key: within(value, actual[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [within(*pair) for pair in zip(expected, actual, strict=True)]
    return actual


@pytest.mark.parametrize("name", FIXTURES)
def test_the_database_opens_with_every_view_record_note_and_photo(make_app, tmp_path, name):
    unpack(name, tmp_path)
    phone = Local(make_app())
    for each in expected_of(name)["requests"]:
        phone.client.set_cookie(COOKIE, each["device"])
        if "json" in each:
            reply = phone.post(each["path"], each["post"]) if "post" in each else phone.get(each["path"])
            assert within(each["json"], ok(reply)) == each["json"], each["path"]
        elif "sha256" in each:
            assert hashlib.sha256(phone.get(each["path"]).content).hexdigest() == each["sha256"]
        else:
            assert each["text"] in phone.get(each["path"], accept="text/html").text


@pytest.mark.parametrize("name", FIXTURES)
def test_the_record_replays_to_its_summary(name):
    _, timeline = replay_record(read_json((HERE / name / "record.json").read_bytes()))
    summary = expected_of(name)["summary"]
    assert within(summary, timeline.game.summary(timeline.state, "referee")) == summary
