import io
import struct
import threading
import zlib

import pytest
from PIL import ExifTags, Image

from companion.tables import pictures
from tests.support.photos import sideways_photo
from tests.support.records import ADA, BEN


def upload(party, content, seat=ADA, piece=1):
    form = {"photo": (io.BytesIO(content), "IMG_0001.JPG")}
    return party.phones[seat].request("POST", f"{party.path}/photos/{piece}", form, Accept="application/json")


def stored(party, size="large"):
    return party.phones[BEN].get(f"{party.path}/photos/1/{size}.jpg").content


@pytest.mark.parametrize("format", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_what_phones_send_is_stored_upright_and_without_metadata(party, format):
    assert upload(party, sideways_photo(format)).status == 200
    photo = Image.open(io.BytesIO(stored(party)))
    assert (photo.format, photo.size) == ("JPEG", (200, 300))
    red, _, blue = photo.getpixel((100, 20))
    assert red > 200 > blue
    assert not photo.getexif().get_ifd(ExifTags.IFD.GPSInfo)
    assert b"Exif" not in stored(party)
    assert b"at home" not in stored(party) + stored(party, "small")


def test_a_48_megapixel_photo_is_downsized_and_becomes_the_face_on_every_screen(party):
    upload(party, sideways_photo(size=(8000, 6000)))
    assert Image.open(io.BytesIO(stored(party))).size == (960, 1280)
    assert all("/photos/1/small.jpg" in page for page in (party.page(BEN), party.page(None, "/screen")))
    assert "/photos/1/large.jpg" in party.page(None, "/panel/notebook?n=1")
    assert "data:image/jpeg;base64," in party.finish().page(BEN, "/story?download")


def claiming_size(width, height):
    png = bytearray(sideways_photo("PNG"))
    png[16:24] = struct.pack(">II", width, height)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (lambda: b"", (400, "not_a_picture")),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", (400, "not_a_picture")),
        (lambda: sideways_photo()[:900], (400, "not_a_picture")),
        (lambda: sideways_photo("HEIF")[:300], (400, "not_a_picture")),
        (lambda: claiming_size(11_000, 11_000), (413, "too_many_pixels")),
        (lambda: bytes(26 * 2**20), (413, "file_too_large")),
    ],
)
def test_a_refused_upload_leaves_the_earlier_photo(party, content, refusal):
    upload(party, sideways_photo())
    earlier = stored(party)
    assert (upload(party, content()).refusal, stored(party)) == (refusal, earlier)


def test_only_the_sculptor_adds_a_photo(party):
    assert upload(party, sideways_photo(), seat=BEN).refusal == (403, "not_your_piece")


def test_an_upload_never_holds_up_a_move(party, monkeypatch):
    begun, moved, develop = threading.Event(), threading.Event(), pictures.develop

    def slowly(file):
        begun.set()
        assert moved.wait(20)
        return develop(file)

    monkeypatch.setattr(pictures, "develop", slowly)
    uploading = threading.Thread(target=upload, args=(party, sideways_photo()))
    uploading.start()
    assert begun.wait(20)
    party.do(BEN, "curse")
    moved.set()
    uploading.join()
    assert stored(party).startswith(b"\xff\xd8")
