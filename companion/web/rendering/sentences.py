"""Finds the macro that words an event or a refusal: in the game's own template, or else in the shared one."""

from collections.abc import Callable

from jinja2 import Environment
from markupsafe import Markup

from companion.games.catalog import GAMES
from companion.games.refusals import Refusal


def macro_for(env: Environment, template: str, name: str, game: object) -> Callable[..., Markup]:
    """Away from a table the game is not known, and any game's macro will do."""
    own = [f"{key}/{template}" for key in GAMES if key == game]
    for each in (*own, template, *(f"{key}/{template}" for key in GAMES)):
        macro: Callable[..., Markup] | None = getattr(env.get_template(each).module, name, None)
        if macro:
            return macro
    raise LookupError(f"{template} has no macro named {name}")


def sentence(env: Environment, refusal: Refusal, game: object = None) -> str:
    """As plain text."""
    return macro_for(env, "refusals.html", refusal.code, game)(refusal).unescape().strip()


def located_sentence(env: Environment, refusal: Refusal, game: object) -> str:
    """For JSON and the terminal, where there is no field to stand beside."""
    text = sentence(env, refusal, game)
    return f"{refusal.field}: {text}" if refusal.field else text
