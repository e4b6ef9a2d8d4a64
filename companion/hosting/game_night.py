"""What `companion serve` does: open the data, listen, tell the host where, and serve."""

import gc
import io
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click
import qrcode

from companion.app import create_app
from companion.hosting import other_programs, server
from companion.hosting.addresses import lan_addresses, virtual_addresses
from companion.hosting.capacity import capacity_for, raise_file_limit
from companion.hosting.data_folder import exclusive, leave_link
from companion.store.database import checkpoint_if_quiet, close_database
from companion.store.errors import CannotProceed
from companion.web.reach import Reach, is_wildcard
from companion.web.services import Laptop, services_of

_BLACK, _WHITE = 16, 231  # of the 256 colours, which no theme changes


def serve(
    *,
    host: str,
    port: int | None,
    folder: Path,
    public_url: str | None,
    open_browser: bool,
    default_settings: Mapping[str, Mapping[str, Any]],
    owner_only: bool = False,
    trust_proxy: bool = False,
    backups: Path | None = None,
    greeting: Callable[[str], str] | None = None,
) -> None:
    """`greeting` words the owner's link, in place of the banner for a terminal."""
    stopped = threading.Event()
    reach = Reach(
        bound_to=host, public_url=public_url, find_addresses=lan_addresses, find_virtual=virtual_addresses
    )
    with exclusive(folder):
        try:
            app = create_app(
                folder,
                reach=reach,
                default_settings=default_settings,
                owner_only=owner_only,
                trust_proxy=trust_proxy,
                laptop=Laptop(
                    backups or folder / "backups", stopped.set, by_double_click=greeting is not None
                ),
            )
        except OSError as error:
            raise CannotProceed(f"The data folder {folder} cannot be used: {error.strerror}.") from None
        capacity = capacity_for(raise_file_limit())
        stream_limit = services_of(app).tables.stream_limit
        stream_limit.most_streams = capacity.streams
        listening = server.listen(app, host, port, capacity)
        reach.port = server.port_of(listening)
        gc.freeze()  # the modules live for good, and scanning them would stall a move now and then
        gc.set_threshold(20_000)  # by default, a busy server spends a tenth of its time collecting

        def greet() -> None:
            local_url = reach.url_at("localhost" if is_wildcard(host) else host)
            keys = services_of(app).owner_keys
            owner_path = f"/owner?key={keys.current}"
            link = local_url + owner_path
            keys.on_new = lambda key: leave_link(folder, f"{public_url or local_url}/owner?key={key}")
            keys.on_new(keys.current)
            click.echo(greeting(link) if greeting else banner(reach, local_url, folder, owner_path))
            if open_browser:
                threading.Thread(target=other_programs.open_browser, args=(link,), daemon=True).start()

        server.run(
            listening,
            stopped,
            when_ready=greet,
            before_stop=stream_limit.close_all,
            now_and_then=lambda: checkpoint_if_quiet(app),
        )
        close_database(app)


def banner(reach: Reach, local_url: str, folder: Path, owner_path: str) -> str:
    lines = [f"Table companion is ready on this computer at {local_url}"]
    lines.append("This link is for you alone, and works once. The browser that opens it can host any table:")
    lines += [f"  {url}{owner_path}" for url in (local_url, reach.public_url) if url]
    lines.append("For another, run `companion link` with the same --data-dir.")
    urls = reach.candidates()
    if reach.local_only:
        lines.append(f"With --host {reach.bound_to}, only this computer can connect.")
        lines.append("Behind a tunnel or proxy, add --public-url with its address.")
    elif urls and reach.is_virtual(urls[0]):
        lines.append(
            f"Only virtual adapters were found, such as Docker's, WSL's or a VPN's: {', '.join(urls)}"
        )
        lines.append("Phones are unlikely to reach them. Join a Wi-Fi and reload the page.")
    elif urls:
        whose = "Phones" if reach.public_url else "Phones on the same Wi-Fi"
        lines += [*_qr_lines(urls[0]), f"{whose}: {urls[0]}"]
        lines += [f"  or, if that fails: {url}" for url in urls[1:]]
    else:
        lines.append("No network was found, so phones cannot connect yet. Join a Wi-Fi and reload the page.")
    return "\n".join([*lines, f"Games are kept in {folder}", "Ctrl-C stops the server."])


def _qr_lines(url: str) -> list[str]:
    """In colours of its own, since it would be a negative on a light background."""
    code, picture = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(url)
    code.print_ascii(picture, invert=True)
    return [click.style(line, fg=_WHITE, bg=_BLACK) for line in picture.getvalue().splitlines()]
