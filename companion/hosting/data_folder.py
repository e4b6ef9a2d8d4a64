"""Where games are kept, and the lock that gives a folder to one server."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from companion.store.backup import Restored, restore
from companion.store.database import LOCK_FILE
from companion.store.errors import AlreadyRunning, CannotProceed
from companion.web.resources import CHECKOUT

LINK_FILE = "server.link"  # the running server's link for its owner


def default_folder() -> Path:
    # Flask's own default for an installed package would land in uv's disposable cache.
    return CHECKOUT / "instance" if CHECKOUT else user_data_path("table-companion", appauthor=False)


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """The system releases the lock with the process, however that ends."""
    lock = FileLock(folder / LOCK_FILE, blocking=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(
            f"Another companion is already running on the data folder {folder}. "
            "Use that one, stop it, or choose another --data-dir."
        ) from None
    except OSError as error:
        raise CannotProceed(f"The data folder {folder} cannot be written: {error.strerror}.") from None
    try:
        (folder / LINK_FILE).unlink(missing_ok=True)  # of a server that was killed
        yield
    finally:
        (folder / LINK_FILE).unlink(missing_ok=True)
        lock.release()


def restore_into(folder: Path, backup: Path) -> Restored:
    try:
        with exclusive(folder):
            return restore(backup, folder)
    except AlreadyRunning:
        raise CannotProceed(
            f"A companion is running on {folder}. Close its window before you restore a backup."
        ) from None


def leave_link(folder: Path, link: str) -> None:
    with suppress(OSError):  # only a second link needs it
        (folder / LINK_FILE).touch(mode=0o600)
        (folder / LINK_FILE).write_text(link, "utf-8")


def link_of_running_server(folder: Path) -> str | None:
    """It waits a little, since that server may only just have been started."""
    for _ in range(100):
        with suppress(FileNotFoundError):
            if link := (folder / LINK_FILE).read_text("utf-8"):
                return link
        time.sleep(0.2)
    return None
