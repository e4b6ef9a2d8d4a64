"""Where games are kept, and the lock that gives a folder to one server."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from companion.hosting.errors import CannotStart
from companion.store.database import LOCK_FILE
from companion.web.resources import CHECKOUT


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
        raise CannotStart(
            f"Another companion is already running on the data folder {folder}. "
            "Use that one, stop it, or choose another --data-dir."
        ) from None
    except OSError as error:
        raise CannotStart(f"The data folder {folder} cannot be written: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
