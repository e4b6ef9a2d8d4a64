"""Every refusal and failure becomes a sentence, in the form that the caller speaks."""

import logging
import traceback
from collections.abc import Mapping
from typing import Any

from flask import Blueprint, current_app, jsonify, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DatabaseError, OperationalError
from werkzeug.exceptions import HTTPException

from companion.games.refusals import Illegal, Malformed, Refusal, Stale
from companion.screens.feedback import Feedback
from companion.tables import refusals
from companion.web.incoming.forms import form_name, from_htmx, typed_fields, wants_json
from companion.web.refusals import BadRequest, Crashed, DatabaseDamaged
from companion.web.rendering.sentences import located_sentence, sentence

_STATUS: dict[type, int] = {
    Malformed: 400,
    refusals.Forbidden: 403,
    refusals.Missing: 404,
    refusals.TooSlow: 408,
    Illegal: 409,
    Stale: 409,
    refusals.Damaged: 409,
    refusals.TooLarge: 413,
    refusals.TooMany: 429,
    refusals.Unsaved: 503,
    Refusal: 500,
}

_log = logging.getLogger(__name__)
blueprint = Blueprint("errors", __name__)


def status_of(refusal: Refusal) -> int:
    return next(_STATUS[kind] for kind in type(refusal).__mro__ if kind in _STATUS)


def feedback_for(refusal: Refusal) -> Feedback:
    return Feedback(sentence(current_app.jinja_env, refusal), form_name(), refusal.field, typed_fields())


def refusal_reply(
    refusal: Refusal,
    status: int | None = None,
    *,
    table_code: str | None = None,
    fresh_view: Mapping[str, Any] | None = None,
) -> ResponseReturnValue:
    """The sentence alone, with no form round it."""
    env, status = current_app.jinja_env, status or status_of(refusal)
    headers = {"Retry-After": "60"} if status == 429 else {}
    if wants_json():
        error = {"code": refusal.code, "message": located_sentence(env, refusal)}
        return jsonify({"error": error, **({"view": fresh_view} if fresh_view else {})}), status, headers
    if from_htmx():
        return (
            render_template("refusal.html", message=sentence(env, refusal), field=refusal.field),
            status,
            headers,
        )
    deleted = isinstance(refusal, refusals.NoTable) and refusal.deleted
    page = render_template("error.html", message=sentence(env, refusal), code=table_code, deleted=deleted)
    return page, status, headers


@blueprint.app_errorhandler(Refusal)
def _refused(refusal: Refusal) -> ResponseReturnValue:
    return refusal_reply(refusal)


@blueprint.app_errorhandler(HTTPException)
def _http_error(error: HTTPException) -> ResponseReturnValue:
    return refusal_reply(refusals.NoPage() if error.code == 404 else BadRequest(), error.code or 400)


@blueprint.app_errorhandler(DatabaseError)
def _database_unreadable(error: DatabaseError) -> ResponseReturnValue:
    _log.error("Cannot read: %s", error.orig)
    return refusal_reply(refusals.CannotSave() if isinstance(error, OperationalError) else DatabaseDamaged())


@blueprint.app_errorhandler(Exception)
def _crashed(error: Exception) -> ResponseReturnValue:
    # The exception's own text could quote a secret word, so only its type and place are logged.
    _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return refusal_reply(Crashed())
