"""Static files. Several can be asked for at once, which saves a phone round trips and bytes."""

import zlib
from functools import cache, lru_cache

from companion.tables.refusals import NoPage
from companion.web.resources import STATIC

MIMETYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@cache
def _known() -> frozenset[str]:
    return frozenset(
        path.relative_to(STATIC).as_posix() for ending in MIMETYPES for path in STATIC.rglob(f"*.{ending}")
    )


@lru_cache(maxsize=32)
def bundle(*names: str) -> str:
    if not _known().issuperset(names) or len(set(names)) < len(names):
        raise NoPage()
    texts = [(STATIC / name).read_text(encoding="utf-8") for name in names]
    # Each script of a bundle gets a block, to keep its names to itself.
    return "".join(
        f"{{\n{text}}}\n" if len(names) > 1 and names[0].endswith(".js") else text for text in texts
    )


@cache
def asset_url(*names: str) -> str:
    """The checksum lets a phone keep the file for good, and still see an update at once."""
    return f"/static/{','.join(names)}?v={zlib.crc32(bundle(*names).encode()):x}"
