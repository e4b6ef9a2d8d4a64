"""`KILLS=1000 uv run pytest tests/hosting/test_kills.py` is the long run."""

import http.client
import os
import random
import threading

import pytest

from tests.support.party import Party, ok
from tests.support.records import example, without_seat
from tests.support.server import Server

KILLS = int(os.environ.get("KILLS", "4"))


@pytest.mark.slow
def test_kill_nine_at_any_moment_loses_no_acknowledged_action(tmp_path):
    rng, kills = random.Random(9), 0
    with Server(tmp_path) as server:
        while kills < KILLS:
            name = rng.choice(["barbarossa-star", "barbarossa-13-arrows"])
            record = example(name)
            party = Party(server.device, players=len(record["players"]))
            acknowledged = party.view(0)
            doomed = set(rng.sample(range(len(record["actions"])), min(10, KILLS - kills)))
            for number, action in enumerate(record["actions"]):
                seat, fields = action["seat"], without_seat(action) | {"id": number}
                if number in doomed:
                    # The kill lands before, during or just after this action's commit.
                    killer = threading.Timer(rng.uniform(0, 0.006), server.kill)
                    killer.start()
                    try:
                        reply = party.do(seat, **fields)
                    except (OSError, http.client.HTTPException):
                        reply = None
                    killer.join()
                    kills += 1
                    server.start()
                    for device in (party.host, *party.phones):
                        device.connection.close()
                    if reply:
                        assert party.view(seat) == reply
                    else:
                        assert party.view(seat)["version"] - acknowledged["version"] in (0, 1)
                reply = party.do(seat, **fields)  # after a kill, this is the phone's retry
                assert reply["version"] == acknowledged["version"] + 1
                acknowledged = reply
            party.do(0, "reveal")
            assert ok(party.host.get(party.path))["state"] == example(f"{name}.summary")
