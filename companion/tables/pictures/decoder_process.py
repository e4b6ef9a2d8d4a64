"""Decodes each photo in a process of its own, since the decoders keep hundreds of megabytes once used."""

import base64
import json
import logging
import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO

from companion.tables.refusals import (
    CannotSave,
    NotAPicture,
    PictureTooLong,
    TooManyPixels,
)

LONGEST_DECODING_SECONDS = 30
_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("decode_photo.py")))
# A JPEG can have several scans without being progressive. Only libjpeg sees that, and this is its limit.
_JPEG_MEMORY = {"JPEGMEM": "420M"}

_one_at_a_time = threading.Lock()
_log = logging.getLogger(__name__)


def decode(upload: IO[bytes]) -> tuple[bytes, bytes]:
    """A square face for the lists, and the whole picture."""
    try:
        with _one_at_a_time:
            output = subprocess.check_output(
                _COMMAND,
                stdin=upload,
                stderr=subprocess.DEVNULL,
                env=os.environ | _JPEG_MEMORY,
                timeout=LONGEST_DECODING_SECONDS,
            )
    except subprocess.SubprocessError:
        raise NotAPicture(field="photo") from None
    except OSError as error:
        _log.error("Cannot decode a photo: %s", error.strerror)
        raise CannotSave() from None
    result = json.loads(output)
    if "over_limit" in result:
        code, limit = result["over_limit"]
        raise (TooManyPixels if code == TooManyPixels.code else PictureTooLong)(limit, field="photo")
    return base64.b64decode(result["small"]), base64.b64decode(result["large"])
