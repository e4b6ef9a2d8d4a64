"""The standings, as a page and for a spreadsheet."""

from flask import Blueprint, Response, get_template_attribute, jsonify, render_template
from flask.typing import ResponseReturnValue

from companion.tables.storage import archive
from companion.tables.storage.standings import Regular, Totals, seen_by
from companion.web.incoming.forms import number_in_query, wants_json
from companion.web.incoming.identity import caller
from companion.web.incoming.language import readers_locale
from companion.web.rendering.spreadsheet import as_csv, as_text
from companion.web.services import services

REGULARS_A_PAGE = 30
PICTURES_A_PAGE = 24
COLUMNS = ("games", "wins", "best_score", "hit_percent", "points_per_riddle")

blueprint = Blueprint("standings", __name__)


def _totals() -> Totals:
    """Without the games whose finale is still being shown, except for a program."""
    held_back = frozenset() if wants_json() else archive.codes_in_suspense(services().tables.world.now())
    return seen_by(caller(), held_back)


@blueprint.get("/standings")
def page() -> ResponseReturnValue:
    totals, number = _totals(), max(number_in_query("page") or 0, 0)
    first, first_picture = number * REGULARS_A_PAGE, number * PICTURES_A_PAGE
    regulars = {game: each[first : first + REGULARS_A_PAGE] for game, each in totals.regulars.items()}
    gallery = totals.gallery[first_picture : first_picture + PICTURES_A_PAGE]
    more = len(totals.gallery) > first_picture + PICTURES_A_PAGE or any(
        len(each) > first + REGULARS_A_PAGE for each in totals.regulars.values()
    )
    if wants_json():
        rows = {game: [{"name": r.name, **_figures(r)} for r in each] for game, each in regulars.items()}
        return jsonify(regulars=rows, gallery=[each._asdict() for each in gallery], more=more)
    return render_template("standings.html", regulars=regulars, gallery=gallery, page=number, more=more)


def _figures(regular: Regular) -> dict[str, float | None]:
    return {column: getattr(regular, column) for column in COLUMNS}


@blueprint.get("/standings.csv")
def spreadsheet() -> Response:
    heading = get_template_attribute("macros/standings.html", "heading")
    rows = [[heading(column).unescape() for column in ("name", "game", *COLUMNS)]]
    for game, regulars in _totals().regulars.items():
        title = get_template_attribute(f"{game}/about.html", "title")().unescape()
        rows += [[as_text(each.name), title, *_figures(each).values()] for each in regulars]
    response = Response(as_csv(rows, readers_locale()), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename="standings.csv")
    return response
