"""Who is asking: a device, known by its cookie, which may be the owner's."""

import hashlib
import hmac
import re
import secrets
from datetime import timedelta
from urllib.parse import quote, unquote, urlsplit

from flask import Blueprint, Response, g, request

from companion.games.refusals import Forbidden, Malformed
from companion.games.text import NAME_LIMIT, one_line, visible_name
from companion.tables.table import Caller
from companion.web.incoming.forms import form_name
from companion.web.incoming.security import own_host
from companion.web.services import same_secret, services

DEVICE_COOKIE = "companion_device"
OWNER_COOKIE = "companion_owner"
CHILD_COOKIE = "companion_child"
NAME_COOKIE = "companion_name"

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)

blueprint = Blueprint("identity", __name__)


@blueprint.before_app_request
def _check_cookie() -> None:
    """The page that held the form set a cookie. Without it, each try would take a seat for nobody."""
    if form_name() and DEVICE_COOKIE not in request.cookies:
        raise Forbidden("cookies_blocked")


@blueprint.after_app_request
def _hand_out_cookie(response: Response) -> Response:
    if "new_token" in g:
        set_cookie(response, DEVICE_COOKIE, g.new_token)
    if "new_name" in g:
        set_cookie(response, NAME_COOKIE, quote(g.new_name))
    return response


def set_cookie(response: Response, name: str, value: str) -> None:
    public = urlsplit(services().reach.public_url or "")
    # Over plain HTTP a phone would drop a Secure cookie.
    secure = public.scheme == "https" and public.netloc == own_host()
    response.set_cookie(name, value, timedelta(days=365), httponly=True, samesite="Lax", secure=secure)


def _token() -> str:
    if "token" not in g:
        g.token = request.cookies.get(DEVICE_COOKIE, "")
        if not _TOKEN.fullmatch(g.token):
            g.token = g.new_token = secrets.token_urlsafe(32)
    return str(g.token)


def device() -> str:
    """Only the cookie's hash is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(_token().encode()).hexdigest()[:32]


def caller() -> Caller:
    mark = request.cookies.get(OWNER_COOKIE)
    return Caller(device(), owner=mark is not None and same_secret(mark, owner_mark()))


def usual_name() -> str:
    """What this phone's player was called last time, to fill the lobby's field with."""
    try:
        return visible_name(one_line(unquote(request.cookies.get(NAME_COOKIE, "")), NAME_LIMIT))
    except Malformed:
        return ""


def remember_name(name: str) -> None:
    g.new_name = name


def owner_mark() -> str:
    """It fits this device alone, and holds for as long as the data folder keeps its secret key."""
    return _digest(services().secret_key, f"owner {device()}")


def pin_digest(pin: str) -> str:
    """Keyed, since a plain hash of four digits would give them away.

    The first digest survives a restored backup, which has no secret key, and the second a change of phone.
    """
    return " ".join(_digest(key, f"pin {pin}") for key in (_token(), services().secret_key))


def _digest(key: str, message: str) -> str:
    return hmac.digest(key.encode(), message.encode(), "sha256").hex()
