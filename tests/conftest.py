import compileall
import gc
import logging
import os
import random
import shutil
import socket
from types import SimpleNamespace

import psutil
import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from companion.app import create_app
from companion.hosting.addresses import lan_addresses, virtual_addresses
from companion.store.database import FILE_NAME, close_database
from companion.tables.table import World
from companion.web.reach import Reach
from tests.support.local import Local
from tests.support.party import Party

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Where Python may not write bytecode itself, every server that a test starts would compile anew."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(config.rootpath / "companion", quiet=1)
    gc.set_threshold(50_000)  # by default, much of the time goes into scanning pytest's own objects


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    """The network adapters that the product sees: name to (address, is up). Never the real ones."""
    plugged = {"lo": ("127.0.0.1", True), "wlan0": ("192.168.1.23", True)}
    monkeypatch.setattr(
        psutil,
        "net_if_addrs",
        lambda: {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, (a, _) in plugged.items()},
    )
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=up) for n, (_, up) in plugged.items()}
    )
    monkeypatch.setattr("companion.hosting.gateways.with_a_gateway", frozenset)
    return plugged


@pytest.fixture(autouse=True)
def crashes():
    """A crash in this process fails its test, even one that compares two replies which are both broken.

    A test that provokes one takes it from this list.
    """
    logged = []
    handler = logging.Handler()
    handler.emit = lambda record: logged.append(record.getMessage())
    logging.getLogger("companion.tables.crashes").addHandler(handler)
    yield logged
    logging.getLogger("companion.tables.crashes").removeHandler(handler)
    assert not logged, logged[0]


@pytest.fixture
def lasting_presence(monkeypatch):
    """A phone that has reported in stays present until it says that it is away, however slow the test."""
    monkeypatch.setattr("companion.tables.live.presence.AWAY_AFTER_SECONDS", 1e6)


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_800_000_000_000)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is quicker than running the migrations again."""
    folder = tmp_path_factory.mktemp("empty")
    close_database(create_app(folder))
    return folder / FILE_NAME


@pytest.fixture
def make_app(tmp_path, clock, compiled_templates):
    """Each call is a fresh start of the server on the same data folder."""

    def make(folder=tmp_path, **options):
        world = World(now=lambda: clock.now, draw=random.Random(7).randrange)
        app = create_app(
            folder,
            **{
                "world": world,
                "reach": Reach(find_addresses=lan_addresses, find_virtual=virtual_addresses),
                **options,
            },
        )
        app.jinja_env.bytecode_cache = compiled_templates
        return app

    return make


@pytest.fixture
def app(make_app, tmp_path, empty_database):
    if not (tmp_path / FILE_NAME).exists():
        shutil.copy(empty_database, tmp_path)
    return make_app()


@pytest.fixture
def device(app):
    return lambda: Local(app)


@pytest.fixture
def party(device):
    """Four players have sealed, and it is Ada's turn."""
    return Party(device).seal()


@pytest.fixture(scope="session")
def missing():
    """A missing program skips a test on a laptop, and fails it in CI."""
    return pytest.fail if os.environ.get("CI") else pytest.skip
