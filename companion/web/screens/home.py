"""The pages outside any table: home, past games, the rules, and the choice of language."""

import re
from typing import Any

from flask import Blueprint, Response, jsonify, make_response, request
from flask.typing import ResponseReturnValue
from jinja2 import TemplateNotFound

from companion.games.catalog import GAMES, game_named
from companion.games.parsing import Model
from companion.games.protocol import Remarks
from companion.games.refusals import NotAChoice
from companion.tables import archive
from companion.tables.refusals import NoPage
from companion.web import language
from companion.web.access import YEAR, count_new_table, find_room, set_cookie
from companion.web.assets import MIMETYPES, bundle
from companion.web.feedback import NO_FEEDBACK, Feedback
from companion.web.forms import number_in_query, read, wants_json
from companion.web.identity import OWNER_COOKIE, caller, device, owner_mark, same_secret
from companion.web.language import render
from companion.web.refusals import WrongOwnerKey
from companion.web.replies import go_to
from companion.web.services import services
from companion.web.templating import LANGUAGES

_LOCAL_PATH = re.compile(r"/(?!/)[\w/?=&-]*", re.ASCII)
_TABLE_LINK = re.compile(r"(?:/t/|[?&]table=)([^/?#&\s]+)", re.IGNORECASE)
_LAST_PAGE = 100_000

blueprint = Blueprint("home", __name__)


class NewTable(Model):
    game: str
    settings: dict[str, Any] | None = None


class LanguageChoice(Model):
    language: str
    back: str = "/"


def home_page(feedback: Feedback) -> str:
    return render("home.html", unfinished=archive.unfinished(caller(), count=3), fb=feedback)


@blueprint.get("/")
def home() -> str:
    return home_page(NO_FEEDBACK)


@blueprint.get("/owner")
def become_owner() -> ResponseReturnValue:
    """The link that the terminal prints. The redirect takes its key out of the address bar."""
    if not caller().owner and not same_secret(request.args.get("key", ""), services().owner_key):
        raise WrongOwnerKey()
    response = make_response(jsonify(owner=True) if wants_json() else go_to("/"))
    set_cookie(response, OWNER_COOKIE, owner_mark())
    return response


@blueprint.post("/tables")
def open_table() -> ResponseReturnValue:
    wanted = read(NewTable)
    game = game_named(wanted.game)
    # A script gets the documented defaults; a person gets the box that they matched last time.
    remembered = {} if wants_json() else archive.remembered_settings(device(), game)
    settings = services().settings_for(game, remembered | (wanted.settings or {}))
    count_new_table()
    code = services().hall.open_table(game, settings, device()).code
    return (jsonify(code=code), 201, {"Location": f"/t/{code}"}) if wants_json() else go_to(f"/t/{code}")


@blueprint.get("/find")
def find() -> ResponseReturnValue:
    typed = request.args.get("code", "")
    link = _TABLE_LINK.search(typed)
    return go_to(f"/t/{find_room(link[1] if link else typed).table.code}")


@blueprint.get("/games")
def past_games() -> ResponseReturnValue:
    page = min(max(number_in_query("page") or 0, 0), _LAST_PAGE)
    listings, more = archive.past_games(caller(), page)
    if wants_json():
        return jsonify(games=[each._asdict() for each in listings], more=more)
    return render("past_games.html", listings=listings, page=page, more=more)


@blueprint.get("/rules/<key>", defaults={"page": "rules"})
@blueprint.get("/rules/<key>/<page>")
def rules(key: str, page: str) -> str:
    if key not in GAMES or not page.isalpha():
        raise NoPage()
    game = GAMES[key]
    table = find_room(request.args["table"]).table if request.args.get("table") else None
    settings = table.settings if table and table.game is game else services().settings_for(game, {})
    sample = game.view(game.begin([""] * game.player_counts[-1], settings), None, Remarks())
    try:
        return render(f"{key}/pages/{page}.html", game=key, sample=sample, code=table and table.code)
    except TemplateNotFound:
        raise NoPage() from None


@blueprint.get("/static/<path:names>")
def static(names: str) -> Response:
    content = bundle(*names.split(","))
    mimetype = MIMETYPES[names.rpartition(".")[2]]
    return Response(content, mimetype=mimetype, headers={"Cache-Control": f"max-age={YEAR}"})


@blueprint.post("/language")
def choose_language() -> ResponseReturnValue:
    choice = read(LanguageChoice)
    if choice.language not in LANGUAGES:
        raise NotAChoice(field="language", expected=", ".join(LANGUAGES))
    response = make_response(go_to(choice.back if _LOCAL_PATH.fullmatch(choice.back) else "/"))
    set_cookie(response, language.COOKIE, choice.language)
    return response
