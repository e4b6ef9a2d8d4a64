"""How to play, and a game's other pages, away from a live table."""

from flask import Blueprint, Response, jsonify, render_template, request
from jinja2 import TemplateNotFound

from companion.games.catalog import GAMES
from companion.games.refusals import Missing
from companion.screens.catalog import SCREENS
from companion.screens.panels import first_position
from companion.web.incoming.language import current_language
from companion.web.rendering.style import TableStyle, style, styled
from companion.web.services import services
from companion.web.visitor import Visitor

blueprint = Blueprint("rules", __name__, url_prefix="/rules/<key>")


@blueprint.get("")
@blueprint.get("/<page>")
def show(key: str, page: str = "rules") -> str | Response:
    if key not in GAMES or not page.isalpha():
        raise Missing("no_page")
    if data := SCREENS[key].json_pages.get(page):
        return jsonify(data(current_language()))
    game = GAMES[key]
    table = Visitor.at(request.args["table"]).table if request.args.get("table") else None
    settings = table.settings if table and table.game is game else services().settings_for(game, {})
    sample = first_position(game, settings, len(table.seats) if table else 0)
    template = "rules.html" if page == "rules" else f"{key}/pages/{page}.html"
    try:
        with styled(TableStyle.of(table, current_language()) if table else style()):
            return render_template(template, game=key, code=table and table.code, sample=sample)
    except TemplateNotFound:
        raise Missing("no_page") from None
