"""Turns what a phone's camera sends into upright, small JPEGs without metadata."""

import io
import threading
from typing import IO

from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from companion.games.refusals import Malformed
from companion.tables.refusals import TooLarge

MOST_MEGAPIXELS = 120
LARGE_EDGE = 1280
SMALL_EDGE = 240
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is lower than ours
_darkroom = threading.Lock()  # a decoded photo can take half a gigabyte, so one at a time


def develop(upload: IO[bytes]) -> tuple[bytes, bytes]:
    """A square face for the lists, and the whole picture."""
    try:
        with Image.open(upload, formats=_FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise TooLarge("too_many_pixels", field="photo", limit=MOST_MEGAPIXELS)
            with _darkroom:
                image.thumbnail((LARGE_EDGE, LARGE_EDGE), reducing_gap=1.0)
                upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Malformed("not_a_picture", field="photo") from error
    # Only pixels reach the new canvas: no place, date, comment or profile.
    canvas = Image.new("RGB", upright.size, "white")
    canvas.paste(upright, mask=upright)
    return _jpeg(ImageOps.fit(canvas, (SMALL_EDGE, SMALL_EDGE))), _jpeg(canvas)


def _jpeg(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=82)
    return buffer.getvalue()
