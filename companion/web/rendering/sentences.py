"""Finds the macro that words an event or a refusal. A game's own are looked up in that game alone."""

from collections.abc import Callable

from jinja2 import Environment
from markupsafe import Markup

from companion.games.catalog import GAMES
from companion.games.entries import Event
from companion.games.refusals import Refusal

Macro = Callable[..., Markup]


def macro_for(env: Environment, kind: type, name: str) -> Macro | None:
    """In `KEY/events.html` for an event type under `companion.games.KEY`, and so on."""
    package = kind.__module__.removeprefix("companion.games.").partition(".")[0]
    template = "events.html" if issubclass(kind, Event) else "refusals.html"
    return getattr(
        env.get_template(f"{package}/{template}" if package in GAMES else template).module, name, None
    )


def event_macro(env: Environment, event: Event) -> Macro:
    macro = macro_for(env, type(event), event.kind)
    if macro is None:
        raise LookupError(f"No sentence for the event {event.kind}")
    return macro


def sentence(env: Environment, refusal: Refusal) -> str:
    """As plain text. A refusal that another program made from a code of its own gets a general one."""
    macro = macro_for(env, type(refusal), refusal.code) or macro_for(env, Refusal, "not_allowed")
    assert macro
    return macro(refusal).unescape().strip()


def located_sentence(env: Environment, refusal: Refusal) -> str:
    """For JSON and the terminal, where there is no field to stand beside."""
    return f"{refusal.field}: {sentence(env, refusal)}" if refusal.field else sentence(env, refusal)
