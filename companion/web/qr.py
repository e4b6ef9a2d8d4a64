"""QR codes as SVG."""

import qrcode
from flask import Response, render_template
from qrcode.image.svg import SvgPathFillImage

from companion.web.visitor import Visitor


def qr_response(visitor: Visitor, path: str) -> Response:
    urls = visitor.network(visitor.table).urls
    picture = qrcode.make(urls[0] + path, image_factory=SvgPathFillImage).to_string() if urls else None
    return Response(picture or render_template("lobby/no_network.html"), mimetype="image/svg+xml")
