"""Flask's static files, under an address that changes with them, so that a phone can keep them for good."""

import zlib
from datetime import timedelta

from flask import Flask, Response, request

from companion.web.resources import STATIC

_NEEDLESS_HEADERS = ("Accept-Ranges", "Content-Disposition", "ETag", "Expires", "Last-Modified")
# Flask would ask Windows, whose registry may say that a script is text/plain. A module is always UTF-8.
_TYPES = {"js": "text/javascript", "css": "text/css; charset=utf-8", "svg": "image/svg+xml"}


def url_path() -> str:
    """The checksum is in the path, since a script's own imports would not pass a query on."""
    content = b"".join(path.read_bytes() for path in sorted(STATIC.rglob("*")) if path.is_file())
    return f"/static/{zlib.crc32(content):x}"


def init_app(app: Flask) -> None:
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = timedelta(days=365)
    app.after_request(_slim)


def _slim(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code == 200:
        response.direct_passthrough = False
        response.make_sequence()  # Flask-Compress does not gzip a stream
        response.content_type = _TYPES.get(request.path.rpartition(".")[2], "text/plain")
        for name in _NEEDLESS_HEADERS:
            del response.headers[name]
    return response
