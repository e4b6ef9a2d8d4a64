"""How every cookie is set."""

from datetime import timedelta
from urllib.parse import urlsplit

from flask import Response

from companion.web.incoming.security import own_host
from companion.web.services import services


def set_cookie(response: Response, name: str, value: str) -> None:
    public = urlsplit(services().reach.public_url or "")
    # Over plain HTTP a phone would drop a Secure cookie.
    secure = public.scheme == "https" and public.netloc == own_host()
    response.set_cookie(name, value, timedelta(days=365), httponly=True, samesite="Lax", secure=secure)
