"""Which table a caller may find, and the guards around every request."""

import re
import time
from urllib.parse import urlsplit

from flask import Blueprint, Response, g, request
from limits import RateLimitItemPerMinute

from companion.tables.refusals import Missing
from companion.tables.room import Room
from companion.web.identity import DEVICE_COOKIE, caller, device
from companion.web.refusals import OtherSite, TooManyTables, TooManyWrongCodes
from companion.web.services import services

YEAR = 365 * 24 * 60 * 60
WRONG_CODES = RateLimitItemPerMinute(60, namespace="wrong codes")
NEW_TABLES = RateLimitItemPerMinute(300, namespace="new tables")

_HOST = re.compile(r"[\w.-]+(:\d{1,5})?", re.ASCII)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

blueprint = Blueprint("access", __name__)


def _own_host() -> str:
    """Werkzeug blanks a name with an underscore, which browsers and home routers allow."""
    sent = request.headers.get("Host", "")
    return request.host or (sent if _HOST.fullmatch(sent) else "")


def own_origin() -> str:
    return f"{request.scheme}://{_own_host()}"


def find_room(code: str) -> Room:
    try:
        room = services().hall.room(code)
    except Missing:
        count_wrong_code()
        raise
    check_not_guessing(known=room.table.knows(caller()))
    if device() == room.table.host:
        room.host_heard_at = time.monotonic()
    g.room = room
    return room


def count_wrong_code() -> None:
    if not services().rates.hit(WRONG_CODES, request.remote_addr or ""):
        raise TooManyWrongCodes(field="code")


def check_not_guessing(*, known: bool) -> None:
    """After too many wrong codes, right ones are refused too, or guessing could simply go on."""
    if not known and not services().rates.test(WRONG_CODES, request.remote_addr or ""):
        raise TooManyWrongCodes(field="code")


def count_new_table() -> None:
    if not services().rates.hit(NEW_TABLES, request.remote_addr or ""):
        raise TooManyTables()


def set_cookie(response: Response, name: str, value: str) -> None:
    public = urlsplit(services().reach.public_url or "")
    # Over plain HTTP a phone would drop a Secure cookie.
    secure = public.scheme == "https" and public.netloc == _own_host()
    response.set_cookie(name, value, max_age=YEAR, httponly=True, samesite="Lax", secure=secure)


@blueprint.before_app_request
def _guard() -> None:
    origin = request.headers.get("Origin")
    if request.method == "POST" and origin not in (None, own_origin(), services().reach.public_url):
        raise OtherSite()


@blueprint.after_app_request
def _finish(response: Response) -> Response:
    if response.mimetype not in ("text/css", "text/javascript"):
        response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if "new_token" in g:
        set_cookie(response, DEVICE_COOKIE, g.new_token)
    return response
