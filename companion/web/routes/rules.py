"""How to play, and a game's other pages, away from a live table."""

from flask import Blueprint, Response, jsonify, render_template, request
from jinja2 import TemplateNotFound

from companion.games.catalog import GAMES
from companion.screens.panels import Rules
from companion.tables.refusals import NoPage
from companion.web.incoming.language import current_language
from companion.web.services import services
from companion.web.visitor import Visitor

blueprint = Blueprint("rules", __name__, url_prefix="/rules/<key>")


@blueprint.get("/deck")
def deck(key: str) -> Response:
    if key not in GAMES or not GAMES[key].deck:
        raise NoPage()
    questions = GAMES[key].deck.values()
    return jsonify(questions=[{"key": each.key, "text": each.text(current_language())} for each in questions])


@blueprint.get("")
@blueprint.get("/<page>")
def show(key: str, page: str = "rules") -> str:
    if key not in GAMES or not page.isalpha():
        raise NoPage()
    game = GAMES[key]
    table = Visitor.at(request.args["table"]).table if request.args.get("table") else None
    settings = table.settings if table and table.game is game else services().settings_for(game, {})
    rules = Rules.of(game, settings, table.code, len(table.seats)) if table else Rules.of(game, settings)
    try:
        return render_template(
            "rules.html" if page == "rules" else f"{key}/pages/{page}.html", **rules._asdict()
        )
    except TemplateNotFound:
        raise NoPage() from None
