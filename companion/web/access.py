"""Who is asking, which table they may find, and the guards around every request."""

import hashlib
import re
import secrets
from urllib.parse import urlsplit

from flask import Blueprint, Response, g, request
from limits import RateLimitItemPerMinute

from companion.tables.limits import LARGEST_REQUEST, LARGEST_UPLOAD
from companion.tables.refusals import Forbidden, Missing, TooLarge, TooMany
from companion.tables.room import Room
from companion.web.services import services

COOKIE = "companion_device"
YEAR = 365 * 24 * 60 * 60
WRONG_CODES = RateLimitItemPerMinute(60, namespace="wrong codes")
NEW_TABLES = RateLimitItemPerMinute(300, namespace="new tables")

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

blueprint = Blueprint("access", __name__)


def device() -> str:
    """Only the cookie's hash is stored, so a copy of the database opens no seat."""
    if "device" not in g:
        token = request.cookies.get(COOKIE, "")
        if not _TOKEN.fullmatch(token):
            token = g.new_token = secrets.token_urlsafe(32)
        g.device = hashlib.sha256(token.encode()).hexdigest()[:32]
    return str(g.device)


def own_origin() -> str:
    return f"{request.scheme}://{request.host}"


def find_room(code: str) -> Room:
    """After too many wrong codes, right ones are refused too, or guessing could simply go on."""
    rates, address = services().rates, request.remote_addr or ""
    try:
        room = services().hall.room(code)
    except Missing:
        if not rates.hit(WRONG_CODES, address):
            raise TooMany("too_many_wrong_codes", field="code") from None
        raise
    if not room.table.knows(device()) and not rates.test(WRONG_CODES, address):
        raise TooMany("too_many_wrong_codes", field="code")
    g.room = room
    return room


def count_new_table() -> None:
    if not services().rates.hit(NEW_TABLES, request.remote_addr or ""):
        raise TooMany("too_many_tables")


def set_cookie(response: Response, name: str, value: str) -> None:
    public = urlsplit(services().reach.public_url or "")
    # Over plain HTTP a phone would drop a Secure cookie.
    secure = public.scheme == "https" and public.netloc == request.host
    response.set_cookie(name, value, max_age=YEAR, httponly=True, samesite="Lax", secure=secure)


@blueprint.before_app_request
def _guard() -> None:
    if request.endpoint == "keepsakes.upload_photo":
        request.max_content_length = LARGEST_UPLOAD + LARGEST_REQUEST
    limit = request.max_content_length or LARGEST_REQUEST
    if (request.content_length or 0) > limit:
        raise too_large()
    origin = request.headers.get("Origin")
    if request.method == "POST" and origin not in (None, own_origin(), services().reach.public_url):
        raise Forbidden("other_site")


def too_large() -> TooLarge:
    if request.endpoint == "keepsakes.upload_photo":
        return TooLarge("file_too_large", field="photo", megabytes=LARGEST_UPLOAD >> 20)
    return TooLarge("request_too_large", kilobytes=LARGEST_REQUEST >> 10)


@blueprint.after_app_request
def _finish(response: Response) -> Response:
    if response.mimetype not in ("text/css", "text/javascript"):
        response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if "new_token" in g:
        set_cookie(response, COOKIE, g.new_token)
    return response
