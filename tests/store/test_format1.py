"""What was stored in format 1 opens whole. The fixtures are never regenerated."""

import hashlib
import json
import shutil
from pathlib import Path

from companion.tables.record import read_json, replay_record
from companion.web.access import COOKIE
from tests.support.local import Local
from tests.support.party import ok

FIXTURES = Path(__file__).parent / "format1"
EXPECTED = json.loads((FIXTURES / "expected.json").read_bytes())


def within(expected, actual):
    """Later versions may add keys, but not change any."""
    if isinstance(expected, dict):
        return {key: within(value, actual[key]) for key, value in expected.items()}
    if isinstance(expected, list):
        return [within(*pair) for pair in zip(expected, actual, strict=True)]
    return actual


def test_the_database_opens_with_every_view_record_note_and_photo_and_plays_on(make_app, tmp_path):
    shutil.copy(FIXTURES / "companion.sqlite", tmp_path)
    phone = Local(make_app())
    for each in EXPECTED["requests"]:
        phone.client.set_cookie(COOKIE, each["device"])
        if "json" in each:
            reply = phone.post(each["path"], each["post"]) if "post" in each else phone.get(each["path"])
            assert within(each["json"], ok(reply)) == each["json"], each["path"]
        elif "sha256" in each:
            assert hashlib.sha256(phone.get(each["path"]).content).hexdigest() == each["sha256"]
        else:
            assert each["text"] in phone.get(each["path"], accept="text/html").text


def test_the_record_replays_to_its_summary():
    _, timeline = replay_record(read_json((FIXTURES / "record.json").read_bytes()))
    assert (
        within(EXPECTED["summary"], timeline.game.summary(timeline.state, "referee")) == EXPECTED["summary"]
    )
