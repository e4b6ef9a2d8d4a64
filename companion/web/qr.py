"""QR codes as SVG."""

import qrcode
from flask import Response
from qrcode.image.svg import SvgPathFillImage

from companion.web.language import render
from companion.web.viewer import Viewer


def qr_response(viewer: Viewer, path: str) -> Response:
    urls = viewer.urls(viewer.room.table)
    picture = qrcode.make(urls[0] + path, image_factory=SvgPathFillImage).to_string() if urls else None
    return Response(picture or render("table/no_network.html"), mimetype="image/svg+xml")
