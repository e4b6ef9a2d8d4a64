"""Choosing a language."""

import re

from flask import Blueprint, make_response, redirect, url_for
from flask.typing import ResponseReturnValue

from companion.games.parsing import Model
from companion.games.refusals import NotAChoice
from companion.web.incoming.forms import from_htmx, read
from companion.web.incoming.identity import set_cookie
from companion.web.incoming.language import COOKIE, LANGUAGES

_LOCAL_PATH = re.compile(r"/(?!/)[\w/?=&-]*", re.ASCII)

blueprint = Blueprint("language", __name__)


class LanguageChoice(Model):
    language: str
    back: str = ""


@blueprint.post("/language")
def choose() -> ResponseReturnValue:
    """A live page stays, and gets its sections anew."""
    choice = read(LanguageChoice)
    if choice.language not in LANGUAGES:
        raise NotAChoice(field="language", expected=", ".join(LANGUAGES))
    back = choice.back if _LOCAL_PATH.fullmatch(choice.back) else url_for("home.home")
    response = make_response("", 204) if from_htmx() else make_response(redirect(back, 303))
    set_cookie(response, COOKIE, choice.language)
    return response
