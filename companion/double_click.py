"""The program in the zip. With a command it is `companion`, and without one it behaves like an app."""

import ctypes
import locale
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path

import babel
from platformdirs import user_documents_path

from companion import cli
from companion.hosting import game_night
from companion.hosting.data_folder import default_folder, link_of_running_server, restore_into
from companion.hosting.other_programs import open_browser
from companion.store.errors import AlreadyRunning, CannotProceed
from companion.web.rendering.terminal import window_text


def main(arguments: list[str]) -> None:
    if arguments and not (Path(arguments[0]).is_absolute() or Path(arguments[0]).is_file()):
        cli.main(arguments, prog_name="companion")  # it exits
    cli.write_utf8()
    try:
        return _run(default_folder(), [Path(each).resolve() for each in arguments])
    except CannotProceed as error:
        print(error, flush=True)
    except Exception:
        traceback.print_exc()
    with suppress(EOFError, KeyboardInterrupt):
        # Or the window would close before anyone has read it.
        input(_text("failed", folder=default_folder(), backups=_backups()))
    sys.exit(1)


def _backups() -> Path:
    return user_documents_path() / "Table companion backups"


def _run(folder: Path, dropped: list[Path]) -> None:
    if dropped[1:]:
        raise CannotProceed(_text("only_one"))
    if dropped:
        print(_text("restored", **restore_into(folder, *dropped)._asdict()))
    try:
        game_night.serve(
            host=os.environ.get("COMPANION_HOST", "0.0.0.0"),
            port=None,
            folder=folder,
            public_url=None,
            open_browser=True,
            default_settings={},
            backups=_backups(),
            greeting=lambda link: _text("running", link=link, folder=folder),
        )
    except AlreadyRunning:
        link = link_of_running_server(folder)
        if not (link and open_browser(link)):
            raise CannotProceed(_text("already_running", link=link)) from None


def _text(name: str, **values: object) -> str:
    if sys.platform == "win32":
        language = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    else:
        language = babel.default_locale("LC_MESSAGES")
    return window_text(name, (language or "en").partition("_")[0], **values)
