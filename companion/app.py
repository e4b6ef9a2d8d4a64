"""The app factory."""

import secrets
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flask import Flask
from flask_compress import Compress
from htmx_flask import Htmx
from werkzeug.middleware.proxy_fix import ProxyFix

from companion.store.database import SECRET_KEY_FILE, open_database
from companion.tables.crashes import without_message
from companion.tables.live.registry import TableRegistry
from companion.tables.table import World
from companion.web import errors, routes, static_files
from companion.web.incoming import identity, request_body, security
from companion.web.reach import Reach
from companion.web.rendering import templating
from companion.web.resources import STATIC, TEMPLATES
from companion.web.services import Laptop, Services

_STEADY_OFFSET = time.time_ns() - time.monotonic_ns()
REAL_WORLD = World(
    now=lambda: time.time_ns() // 1_000_000,
    draw=secrets.randbelow,
    steady=lambda: (time.monotonic_ns() + _STEADY_OFFSET) // 1_000_000,
)


def create_app(
    data_dir: Path | str,
    *,
    reach: Reach | None = None,
    world: World = REAL_WORLD,
    default_settings: Mapping[str, Mapping[str, Any]] | None = None,
    owner_only: bool = False,
    trust_proxy: bool = False,
    laptop: Laptop | None = None,
) -> Flask:
    """`default_settings` holds, by game, what new tables use in place of the game's own defaults."""
    folder = Path(data_dir).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    app = Flask(
        __name__,
        static_url_path=static_files.url_path(),
        static_folder=STATIC,
        template_folder=TEMPLATES,
        instance_path=str(folder),
    )
    app.config.update(COMPRESS_ALGORITHM=["br", "gzip"], COMPRESS_STREAMS=False)
    if trust_proxy:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=1, x_proto=0)  # type: ignore[method-assign]
    app.logger.addFilter(without_message)
    Htmx(app)
    app.request_class = request_body.StrictRequest
    Compress(app)
    static_files.init_app(app)
    templating.init_app(app)
    open_database(app, folder)
    secret_key = _secret_key(folder / SECRET_KEY_FILE)  # after the database, whose loss it gives away
    tables = TableRegistry(world, app.app_context)
    app.extensions["companion"] = Services(
        secret_key, tables, reach or Reach(), default_settings or {}, owner_only, laptop
    )
    for module in (request_body, security, identity, errors):
        app.register_blueprint(module.blueprint)
    for blueprint in routes.BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app


def _secret_key(file: Path) -> str:
    if not file.exists() or not file.stat().st_size:
        file.touch(mode=0o600)
        file.write_text(secrets.token_hex(32), encoding="ascii")
    return file.read_text(encoding="ascii")
