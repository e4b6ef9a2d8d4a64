"""Turns what a phone's camera sends into upright, small sRGB JPEGs without metadata.

A program of its own, which `decoder_process.py` runs: a photo on standard input, JSON on standard output.
"""

import base64
import io
import json
import struct
import sys
from contextlib import suppress
from typing import IO

from PIL import ExifTags, Image, ImageCms, ImageOps
from pillow_heif import open_heif, register_heif_opener

# Each keeps decoding under about 450 MB. Only a JPEG in one scan can be decoded at a reduced size.
MOST_MEGAPIXELS = {
    "JPEG": 210,
    "progressive JPEG": 52,
    "HEIF": 65,
    "deep HEIF": 30,
    "other HEIF": 20,
    "PNG": 50,
    "WEBP": 20,
}
LONGEST_EDGE = 40_000  # a thin picture costs far more than its pixels
LARGE_EDGE = 1280
SMALL_EDGE = 240
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)
_TO_UPRIGHT: dict[object, Image.Transpose] = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class OverLimit(Exception):
    """Its arguments are the refusal's code, and the limit."""


def main() -> None:
    register_heif_opener()
    Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is lower than ours
    try:
        sys.stdin.buffer.seek(0)
        picture = _decode(sys.stdin.buffer)
    except OverLimit as error:
        print(json.dumps({"over_limit": error.args}))
    except MemoryError:
        raise  # the laptop's fault, and not the picture's
    except Exception:  # the decoders raise all kinds of errors for a broken file
        print(json.dumps({"unreadable": True}))
    else:
        face = ImageOps.contain(picture, (SMALL_EDGE, SMALL_EDGE))
        print(json.dumps({"small": _jpeg(face), "large": _jpeg(picture)}))


def _decode(upload: IO[bytes]) -> Image.Image:
    with Image.open(upload, formats=_FORMATS) as image:
        _check_size(image)
        small = _shrunk(_halved_heif(upload) if _is_large_heif(image) else image)
        turn = _turn_to_upright(image)
    # Only pixels reach the new canvas: no place, date, comment or profile.
    canvas = Image.new("RGB", small.size, "white")
    canvas.paste(_in_srgb(small, image.info.get("icc_profile")), mask=small.convert("RGBA"))
    return canvas if turn is None else canvas.transpose(turn)


def _check_size(image: Image.Image) -> None:
    limit = MOST_MEGAPIXELS[_kind(image)]
    if image.width * image.height > limit * 1_000_000:
        raise OverLimit("too_many_pixels", limit)
    if max(image.size) > LONGEST_EDGE:
        raise OverLimit("picture_too_long", LONGEST_EDGE)


def _kind(image: Image.Image) -> str:
    if image.format in ("JPEG", "MPO"):  # an MPO is a JPEG with a second picture in it
        return "progressive JPEG" if image.info.get("progressive") else "JPEG"
    if image.format == "HEIF":
        if (image.mode, image.info.get("chroma")) != ("RGB", 420):  # not as cameras write it
            return "other HEIF"
        return "HEIF" if image.info["bit_depth"] == 8 else "deep HEIF"
    return str(image.format)


def _is_large_heif(image: Image.Image) -> bool:
    return _kind(image) == "HEIF" and min(image.size) > 2 * LARGE_EDGE


def _halved_heif(upload: IO[bytes]) -> Image.Image:
    """Pillow would copy all decoded pixels. Read as rows of grey bytes, they can be halved without that."""
    decoded = open_heif(upload)
    width, height = decoded.size
    rows = Image.frombuffer("L", (decoded.stride, height), decoded.data, "raw", "L", 0, 1).reduce((1, 2))
    stride = decoded.stride
    del decoded
    return Image.frombytes("RGB", (width, rows.height), rows.tobytes(), "raw", "RGB", stride).reduce((2, 1))


def _shrunk(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 256).convert("L")  # converting alone would clip to white
    image.thumbnail((LARGE_EDGE, LARGE_EDGE), reducing_gap=1.0)
    return image.copy()


def _turn_to_upright(image: Image.Image) -> Image.Transpose | None:
    """Reads the one tag. Pillow's `exif_transpose` writes all of them back, and fails on a mistyped one."""
    try:
        return _TO_UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation))
    except _UNREADABLE:
        return None


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        source = image if image.mode in ("L", "CMYK") else image.convert("RGBA").convert("RGB")
        with suppress(ImageCms.PyCMSError):  # a broken profile is no reason to refuse the photo
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(source, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGBA")


def _jpeg(image: Image.Image) -> str:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=82)
    return base64.b64encode(buffer.getvalue()).decode()


if __name__ == "__main__":
    main()
