"""The link that the terminal prints."""

from flask import Blueprint, jsonify, make_response, request, url_for
from flask.typing import ResponseReturnValue

from companion.tables.refusals import Forbidden
from companion.web.incoming.forms import wants_json
from companion.web.incoming.identity import OWNER_COOKIE, caller, owner_mark, same_secret, set_cookie
from companion.web.rendering.replies import go_to
from companion.web.services import services

blueprint = Blueprint("owner", __name__)


@blueprint.get("/owner")
def become_owner() -> ResponseReturnValue:
    """The redirect takes the key out of the address bar."""
    if not caller().owner and not same_secret(request.args.get("key", ""), services().owner_key):
        raise Forbidden("wrong_owner_key")
    response = make_response(jsonify(owner=True) if wants_json() else go_to(url_for("home.home")))
    set_cookie(response, OWNER_COOKIE, owner_mark())
    return response
