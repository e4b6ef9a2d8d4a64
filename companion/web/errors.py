"""Every refusal and failure becomes a sentence, in the form that the caller speaks."""

import logging
import traceback
from typing import Any

import htmx_flask
from flask import Blueprint, g, jsonify, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DatabaseError, OperationalError
from werkzeug.exceptions import HTTPException

from companion.games.refusals import Illegal, Malformed, Refusal
from companion.tables.refusals import (
    CannotSave,
    Damaged,
    Forbidden,
    Missing,
    NoPage,
    Stale,
    TooLarge,
    TooMany,
    TooSlow,
    Unsaved,
)
from companion.web.feedback import Feedback
from companion.web.forms import wants_json
from companion.web.language import current_environment, render
from companion.web.refusals import BadRequest, Crashed, DatabaseDamaged
from companion.web.replies import from_htmx, json_for
from companion.web.screens.home import home_page
from companion.web.screens.panels import render_panel
from companion.web.templating import located_sentence, sentence
from companion.web.viewer import Viewer

_STATUS: dict[type[Refusal], int] = {
    Malformed: 400,
    Forbidden: 403,
    Missing: 404,
    TooSlow: 408,
    Illegal: 409,
    Stale: 409,
    Damaged: 409,
    TooLarge: 413,
    TooMany: 429,
    Unsaved: 503,
}

_log = logging.getLogger(__name__)
blueprint = Blueprint("errors", __name__)


@blueprint.app_errorhandler(Refusal)
def _refused(refusal: Refusal) -> ResponseReturnValue:
    return _answer(refusal, next(_STATUS[kind] for kind in type(refusal).__mro__ if kind in _STATUS))


@blueprint.app_errorhandler(HTTPException)
def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 400
    return _answer(NoPage() if status == 404 else BadRequest(), status)


@blueprint.app_errorhandler(DatabaseError)
def _database_unreadable(error: DatabaseError) -> ResponseReturnValue:
    _log.error("Cannot read: %s", error.orig)
    return _bare(CannotSave() if isinstance(error, OperationalError) else DatabaseDamaged(), 503)


@blueprint.app_errorhandler(Exception)
def _crashed(error: Exception) -> ResponseReturnValue:
    # The exception's own text could quote a secret word, so only its type and place are logged.
    _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return _bare(Crashed(), 500)


def _answer(refusal: Refusal, status: int) -> ResponseReturnValue:
    if wants_json():
        return _bare(refusal, status)
    feedback = Feedback(sentence(current_environment(), refusal), refusal.field, g.get("body", {}))
    if request.endpoint == "home.find":
        return home_page(Feedback(feedback.message, "code", {"form_name": "find", **request.args})), status
    if request.method != "POST" or "room" not in g:
        return _bare(refusal, status)
    viewer = Viewer(g.room, request.args.get("seat", type=int))
    if "panel" in request.args:
        try:
            panel = render_panel(viewer, request.args["panel"], feedback)
        except Refusal:
            return _bare(refusal, status)
        response: ResponseReturnValue = htmx_flask.make_response(panel, status, retarget="#sheet-body")
        return response
    return render(
        "table/_live.html" if from_htmx() else "table/page.html", **viewer.context(feedback)
    ), status


def _bare(refusal: Refusal, status: int) -> ResponseReturnValue:
    """The sentence alone, for when there is no form to return to."""
    env = current_environment()
    headers = {"Retry-After": "60"} if status == 429 else {}
    if wants_json():
        answer: dict[str, Any] = {"error": {"code": refusal.code, "message": located_sentence(env, refusal)}}
        if isinstance(refusal, Stale):
            answer["view"] = json_for(g.room.table, g.get("seat"))
        return jsonify(answer), status, headers
    if from_htmx():
        toast = render("_toast.html", message=sentence(env, refusal))
        response: ResponseReturnValue = htmx_flask.make_response(toast, status, headers, retarget="#toast")
        return response
    code = g.room.table.code if "room" in g else None
    deleted = refusal.facts.get("deleted", False)
    return render("error.html", message=sentence(env, refusal), code=code, deleted=deleted), status, headers
