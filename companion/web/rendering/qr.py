"""QR codes as SVG."""

import re

import qrcode
from flask import Response, render_template
from markupsafe import Markup
from qrcode.image.svg import SvgPathFillImage

from companion.web.visitor import Visitor


def qr_response(visitor: Visitor, path: str) -> Response:
    network = visitor.network(visitor.table)
    urls = () if network.only_virtual else network.urls
    picture = qrcode.make(urls[0] + path, image_factory=SvgPathFillImage).to_string() if urls else None
    return Response(picture or render_template("lobby/no_network.html"), mimetype="image/svg+xml")


def wifi_code(name: str, password: str) -> Markup:
    """In the form that phones' cameras take for a network to join."""
    name, password = (re.sub(r'[\\;,:"]', r"\\\g<0>", each) for each in (name, password))
    text = f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"
    return Markup(qrcode.make(text, image_factory=SvgPathFillImage).to_string(encoding="unicode"))
