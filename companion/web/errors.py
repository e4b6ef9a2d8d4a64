"""Every refusal and failure becomes a sentence, in the form that the caller speaks."""

import logging
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, current_app, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DatabaseError, OperationalError
from werkzeug.exceptions import HTTPException

from companion.games.refusals import (
    Missing,
    Refusal,
    Unsaved,
)
from companion.screens.feedback import Feedback
from companion.tables.crashes import log_crash
from companion.web.incoming.forms import form_name, from_htmx, typed_fields, wants_json
from companion.web.rendering.sentences import located_sentence, sentence
from companion.web.rendering.style import style

_log = logging.getLogger(__name__)
blueprint = Blueprint("errors", __name__)


def _to_send_again(refusal: Refusal) -> str | None:
    return request.form.get("do") if "may_repeat" in refusal.facts else None


def feedback_for(refusal: Refusal) -> Feedback:
    again = _to_send_again(refusal)
    return Feedback(
        sentence(current_app.jinja_env, refusal, style().game),
        form_name(),
        refusal.field,
        typed_fields(),
        again,
    )


def refusal_reply(
    refusal: Refusal,
    status: int | None = None,
    *,
    table_code: str | None = None,
    fresh_view: Mapping[str, Any] | None = None,
) -> ResponseReturnValue:
    """The sentence alone, with no form round it."""
    env, game, status = current_app.jinja_env, style().game, status or refusal.status
    headers = {"Retry-After": "60"} if status == 429 else {}
    if wants_json():
        error = {"code": refusal.code, "message": located_sentence(env, refusal, game)}
        return jsonify({"error": error, **({"view": fresh_view} if fresh_view else {})}), status, headers
    if from_htmx():
        kept = {key: request.args[key] for key in ("seat", "screen") if key in request.args}
        values = {"again": _to_send_again(refusal), "again_url": f"{request.path}?{urlencode(kept)}"}
        html = render_template(
            "refusal.html", message=sentence(env, refusal, game), field=refusal.field, **values
        )
        return html, status, headers
    deleted = refusal.facts.get("deleted")
    page = render_template(
        "error.html", message=sentence(env, refusal, game), code=table_code, deleted=deleted
    )
    return page, status, headers


@blueprint.app_errorhandler(Refusal)
def _refused(refusal: Refusal) -> ResponseReturnValue:
    return refusal_reply(refusal)


@blueprint.app_errorhandler(HTTPException)
def _http_error(error: HTTPException) -> ResponseReturnValue:
    return refusal_reply(
        Missing("no_page") if error.code == 404 else Refusal("bad_request"), error.code or 400
    )


@blueprint.app_errorhandler(DatabaseError)
def _database_unreadable(error: DatabaseError) -> ResponseReturnValue:
    _log.error("Cannot read: %s", error.orig)
    return refusal_reply(
        Unsaved("cannot_save") if isinstance(error, OperationalError) else Unsaved("database_damaged")
    )


@blueprint.app_errorhandler(Exception)
def _crashed(error: Exception) -> ResponseReturnValue:
    log_crash(error)
    return refusal_reply(Refusal("crashed"))
