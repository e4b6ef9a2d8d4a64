"""Finding tables: by their code, and on the home page."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

from companion.tables.storage import persistence
from tests.support.local import Local
from tests.support.party import Party, ok


def test_only_those_who_want_a_long_game_wait_for_its_replay(device, make_app, monkeypatch):
    long, short = Party(device), Party(device)
    restarted, load = make_app(), persistence.load
    replaying, done, loaded = threading.Event(), threading.Event(), []

    def slowly(code):
        loaded.append(code)
        if code == long.code:
            replaying.set()
            assert done.wait(20)
        return load(code)

    monkeypatch.setattr(persistence, "load", slowly)
    with ThreadPoolExecutor() as pool:
        waiting = [pool.submit(Local(restarted).get, long.path) for _ in range(2)]
        assert replaying.wait(20)
        ok(Local(restarted).get(short.path))
        done.set()
    assert ([each.result().status for each in waiting], loaded) == ([200, 200], [long.code, short.code])


def test_the_home_page_lists_real_games_first_and_lets_the_others_go(device, clock):
    party = Party(device)

    def opened(**fields):
        clock.now += 1000
        return ok(party.host.post("/tables", {"game": "barbarossa", **fields}))["code"]

    def listed():
        return re.findall(r'href="/t/(\w+)"', party.host.get("/", accept="text/html").text)

    practice = [opened(alone=True, settings={"pace": 5000}) for _ in range(3)]
    empty = [opened() for _ in range(3)]
    assert listed() == [party.code, empty[-1], practice[-1]]
    clock.now += 24 * 60 * 60 * 1000
    assert listed() == [party.code]
