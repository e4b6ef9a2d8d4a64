"""What a device chooses for itself, and keeps in cookies: its language, its tips, and help for a child."""

import re
from typing import Literal

from flask import Blueprint, Response, make_response, redirect, url_for

from companion.games.parsing import Model
from companion.games.refusals import Malformed
from companion.web.incoming import language, tips
from companion.web.incoming.forms import from_htmx, read
from companion.web.incoming.identity import CHILD_COOKIE, set_cookie

_LOCAL_PATH = re.compile(r"/(?!/)[\w/?=&-]*", re.ASCII)

blueprint = Blueprint("preferences", __name__)


class Preference(Model):
    back: str = ""


class LanguageChoice(Preference):
    language: str


class TipChoice(Preference):
    tip: Literal["on", "off"]


class ChildChoice(Preference):
    child: Literal["on", "off"]


@blueprint.post("/language")
def choose_language() -> Response:
    choice = read(LanguageChoice)
    if choice.language not in language.LANGUAGES:
        raise Malformed("not_a_choice", field="language", expected=", ".join(language.LANGUAGES))
    return _keep(choice, language.COOKIE, choice.language)


@blueprint.post("/tips")
def choose_tips() -> Response:
    choice = read(TipChoice)
    return _keep(choice, tips.COOKIE, choice.tip)


@blueprint.post("/child")
def choose_child() -> Response:
    choice = read(ChildChoice)
    return _keep(choice, CHILD_COOKIE, choice.child)


def _keep(choice: Preference, cookie: str, value: str) -> Response:
    """A live page stays, and gets its sections anew."""
    back = choice.back if _LOCAL_PATH.fullmatch(choice.back) else url_for("home.home")
    response = make_response("", 204) if from_htmx() else make_response(redirect(back, 303))
    set_cookie(response, cookie, value)
    return response
