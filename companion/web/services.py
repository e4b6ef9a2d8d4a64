"""What one app shares between its requests."""

import secrets
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from flask import Flask, current_app

from companion.games.parsing import Model, parse
from companion.games.protocol import Game
from companion.tables.live.registry import TableRegistry
from companion.web.rate_limits import RateLimits
from companion.web.reach import Reach


class Laptop(NamedTuple):
    """What the owner's home page can do on the computer that runs the server."""

    backups: Path  # their folder
    stop: Callable[[], None]
    by_double_click: bool = False  # its owner has no terminal


def same_secret(given: str, known: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, known)


class OwnerKeys:
    """The key in the owner's link. Guests can read it off the screen, so each works once."""

    def __init__(self) -> None:
        self.current = secrets.token_urlsafe(24)
        self.on_new: Callable[[str], None] = lambda key: None
        self._lock = threading.Lock()

    def spend(self, given: str) -> bool:
        with self._lock:
            if not same_secret(given, self.current):
                return False
            self.current = secrets.token_urlsafe(24)
            self.on_new(self.current)
            return True


@dataclass(frozen=True, eq=False)
class Services:
    secret_key: str  # not Flask's own, with which it would look for a session in every request
    tables: TableRegistry
    reach: Reach
    default_settings: Mapping[str, Mapping[str, Any]]
    owner_only: bool = False
    laptop: Laptop | None = None
    owner_keys: OwnerKeys = field(default_factory=OwnerKeys)
    limits: RateLimits = field(default_factory=RateLimits)

    def settings_for(self, game: Game[Any, Any], chosen: Mapping[str, Any]) -> Model:
        return parse(game.settings, {**self.default_settings.get(game.key, {}), **chosen})


def services_of(app: Flask) -> Services:
    found: Services = app.extensions["companion"]
    return found


def services() -> Services:
    return services_of(current_app)
