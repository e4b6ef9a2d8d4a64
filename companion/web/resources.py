"""Where templates and static files are: inside the installed package, or beside it in a checkout."""

import zlib
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
CHECKOUT = None if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = (CHECKOUT or PACKAGE) / "templates"
STATIC = (CHECKOUT or PACKAGE) / "static"
TRANSLATIONS = PACKAGE / "translations"


@cache
def asset_url(name: str) -> str:
    """The checksum lets a phone keep the file for good, and still see an update at once."""
    return f"/static/{name}?v={zlib.crc32((STATIC / name).read_bytes()):x}"
