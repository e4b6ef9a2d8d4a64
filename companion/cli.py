"""The `companion` command."""

import io
import json
import signal
import sys
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

import click

from companion.games.barbacan.board_file import read_plan
from companion.games.refusals import Refusal
from companion.store.errors import CannotProceed
from companion.tables.limits import LARGEST_FILE
from companion.tables.record import BadAction, read_json, replay_record
from companion.web.rendering.terminal import explain, result


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`companion --port 9000` means `companion serve --port 9000`."""
        names_no_command = not args or (args[0].startswith("-") and args[0] not in ("--help", "--version"))
        return super().parse_args(ctx, ["serve", *args] if names_no_command else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CannotProceed as error:
            _fail(str(error), 1)


@click.group(cls=_Commands)
@click.version_option(package_name="table-companion")
def main() -> None:
    """A referee for Barbarossa and Barbacan. Without a command, it serves."""
    write_utf8()


def write_utf8() -> None:
    """Names, paths and the QR code do not fit cp1252, which Windows uses for a pipe."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _origin(_ctx: click.Context, _param: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url.strip())
        default_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
    except (ValueError, KeyError):
        parts = None
    if parts is None or not parts.hostname or parts.path.strip("/") or parts.query or parts.username:
        raise click.BadParameter("give a scheme and a host with no path, such as https://games.example.org")
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if default_port else parts.netloc}".lower()


def _folder(_ctx: click.Context, _param: click.Parameter, given: Path | None) -> Path:
    from companion.hosting.data_folder import default_folder

    return (given or default_folder()).expanduser().resolve()


_data_dir = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    callback=_folder,
    help="Where games are kept.",
)


@main.command()
@click.option("--host", default="0.0.0.0", help="The address to listen on.  [default: all]")
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8000, or the next free one]")
@_data_dir
@click.option("--public-url", callback=_origin, help="The address for QR codes, as behind a proxy.")
@click.option("--no-browser", is_flag=True, help="Do not open the host's browser.")
@click.option("--barbacan-board", type=click.Path(path_type=Path), help="The board for new Barbacan games.")
@click.option("--owner-only", is_flag=True, help="Let only the owner start tables.")
@click.option("--trust-proxy", is_flag=True, help="Take each visitor's address from X-Forwarded-For.")
def serve(
    host: str,
    port: int | None,
    data_dir: Path,
    public_url: str | None,
    no_browser: bool,
    barbacan_board: Path | None,
    owner_only: bool,
    trust_proxy: bool,
) -> None:
    """Host a game night."""
    # Imported here, so that `replay` starts without the web and database libraries.
    from companion.hosting import game_night

    default_settings = {"barbacan": {"board": _read_board(barbacan_board)}} if barbacan_board else {}
    game_night.serve(
        host=host,
        port=port,
        folder=data_dir,
        public_url=public_url,
        open_browser=not no_browser and sys.stdout.isatty(),
        default_settings=default_settings,
        owner_only=owner_only,
        trust_proxy=trust_proxy,
    )


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the game's summary as JSON.")
def replay(file: Path, as_json: bool) -> None:
    """Referee a game record again, and print the result."""
    try:
        record = read_json(_read(file))
        names, timeline = replay_record(record)
    except BadAction as bad:
        _fail(f"action {bad.number}: {explain(bad.refusal, record['game'])}", 1)
    except Refusal as refusal:
        _fail(f"{file} is not a game record that can be replayed. {explain(refusal)}", 2)
    summary = timeline.game.summary(timeline.state, "referee")
    click.echo(json.dumps(summary) if as_json else result(timeline, names, summary))


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_data_dir
def backup(file: Path, data_dir: Path) -> None:
    """Copy all games into one database file, even while they are being played."""
    from companion.store.backup import back_up
    from companion.store.database import check_log_belongs

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that an unfinished copy is removed
    check_log_belongs(data_dir)
    back_up(data_dir, file.expanduser().resolve())
    click.echo(f"All games are saved in {file}")


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@_data_dir
def restore(file: Path, data_dir: Path) -> None:
    """Bring the games of a backup back. Those that are there now are moved aside."""
    from companion.hosting.data_folder import restore_into

    games, aside = restore_into(data_dir, file.expanduser().resolve())
    click.echo(f"{games} {'game is' if games == 1 else 'games are'} restored from {file}")
    if aside:
        click.echo(f"Those that were there before are now in {aside}")


@main.command()
@_data_dir
def link(data_dir: Path) -> None:
    """Print the running server's link for its owner. It works once."""
    from companion.hosting.data_folder import LINK_FILE

    try:
        click.echo((data_dir / LINK_FILE).read_text("utf-8"))
    except OSError:
        _fail(f"No companion is running on {data_dir}. Give the server's --data-dir.", 1)


def _read_board(file: Path) -> dict[str, Any]:
    try:
        name = "".join(filter(str.isprintable, file.name))[-40:]
        return read_plan({"name": name, **read_json(_read(file))}).model_dump(mode="json")
    except Refusal as refusal:
        _fail(f"{file} is not a board that can be played. {explain(refusal)}", 2)


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(LARGEST_FILE + 1)
    except OSError as error:
        _fail(f"{file} cannot be read: {error.strerror}.", 2)


def _fail(sentence: str, status: int) -> NoReturn:
    # A sentence can quote a file, and a terminal would obey the escape codes in it.
    click.echo("".join(each if each.isprintable() else ascii(each)[1:-1] for each in sentence), err=True)
    sys.exit(status)
