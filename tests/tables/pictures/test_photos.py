import copy
import errno
import io
import struct
import sys
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageCms

from companion.tables.pictures import decoder_process
from tests.support.local import Local
from tests.support.party import Party
from tests.support.photos import sideways_photo
from tests.support.records import ADA, BEN
from tests.support.server import wait_until

PICTURES = Path(__file__).parent / "samples"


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
    width, height = Image.open(io.BytesIO(stored(party, "small"))).size
    assert width / height == pytest.approx(3 / 4, abs=0.01)  # whole, and not cropped to a square
    assert all("/photos/1/small.jpg" in page for page in (party.page(BEN), party.page(None, "/screen")))
    assert "/photos/1/large.jpg" in party.page(None, "/panel/notebook?n=1")
    assert "data:image/jpeg;base64," in party.finish().page(BEN, "/story?download")


def test_a_large_heic_of_odd_size_is_upright_in_proportion_and_in_its_colours(party):
    upload(party, sideways_photo("HEIF", size=(3847, 2565)))
    photo = Image.open(io.BytesIO(stored(party)))
    assert photo.size in ((853, 1280), (854, 1280))
    assert photo.getpixel((400, 100)) == pytest.approx((255, 0, 0), abs=12)
    assert photo.getpixel((400, 1200)) == pytest.approx((0, 0, 255), abs=12)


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
        (lambda: claiming_size(1, 9_000_000), (413, "picture_too_long")),
        (lambda: (PICTURES / "120-megapixels.webp").read_bytes(), (413, "too_many_pixels")),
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
    begun, moved, decode = threading.Event(), threading.Event(), decoder_process.decode

    def slowly(file):
        begun.set()
        assert moved.wait(20)
        return decode(file)

    monkeypatch.setattr(decoder_process, "decode", slowly)
    uploading = threading.Thread(target=upload, args=(party, sideways_photo()))
    uploading.start()
    assert begun.wait(20)
    party.do(BEN, "curse")
    moved.set()
    uploading.join()
    assert stored(party).startswith(b"\xff\xd8")


def opened(party):
    return Image.open(io.BytesIO(stored(party)))


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@pytest.mark.parametrize("name", ["mistyped-exif-1.jpg", "mistyped-exif-2.jpg"])
def test_a_portrait_with_a_mistyped_exif_tag_is_upright(party, name):
    assert upload(party, (PICTURES / name).read_bytes()).status == 200
    assert opened(party).size == (24, 32)


def test_a_photo_whose_exif_or_profile_cannot_be_read_is_taken_as_it_is(party):
    content = saved(Image.new("RGB", (30, 20)), "PNG", exif=b"Exif\0\0nonsense", icc_profile=b"nonsense")
    assert (upload(party, content).status, opened(party).size) == (200, (30, 20))


def test_sixteen_bit_grey_stays_grey(party):
    upload(party, (PICTURES / "mid-grey-16-bit.png").read_bytes())
    assert opened(party).getpixel((5, 5)) == (128, 128, 128)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_turns_white(party, mode):
    upload(party, saved(Image.new("RGBA", (9, 9)).convert(mode), "PNG"))
    assert opened(party).getpixel((5, 5)) == (255, 255, 255)


def display_p3():
    """sRGB's profile with the primaries of Display P3, which has the same curve and white."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.51512, 0.24120, -0.00105),
        b"gXYZ": (0.29198, 0.69225, 0.04189),
        b"bXYZ": (0.15710, 0.06657, 0.78407),
    }
    for tag, xyz in primaries.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(each * 65536) for each in xyz))
    return bytes(profile)


@pytest.mark.parametrize("format", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_display_p3_is_converted(party, format):
    red = Image.new("RGB", (64, 64), (200, 80, 60))
    upload(party, saved(red, format, icc_profile=display_p3(), lossless=True))
    assert opened(party).getpixel((5, 5)) == pytest.approx((216, 69, 50), abs=3)
    assert "icc_profile" not in opened(party).info


@pytest.mark.parametrize(("progressive", "status"), [(False, 200), (True, 413)])
def test_a_jpeg_that_can_be_decoded_small_may_be_larger(party, progressive, status):
    content = saved(Image.new("L", (9000, 6000)), "JPEG", progressive=progressive)
    assert upload(party, content).status == status


@pytest.mark.parametrize("size", [100, 2**20])
def test_a_photo_on_a_full_disk_gets_a_sentence(party, monkeypatch, size):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    head = b'--b\r\nContent-Disposition: form-data; name="photo"; filename="a"\r\n\r\n'
    body = head + bytes(size) + b"\r\n--b--"
    headers = {"Content-Type": "multipart/form-data; boundary=b", "Accept": "application/json"}
    monkeypatch.setattr("tempfile.TemporaryFile", full)
    assert party.phones[ADA].request("POST", f"{party.path}/photos/1", body, **headers).refusal == (
        503,
        "cannot_save",
    )


@pytest.mark.parametrize(
    "command",
    [
        (sys.executable, "-c", "import os; os.kill(os.getpid(), 9)"),
        (sys.executable, "-c", "import no_such_library"),
        ("no-such-program",),
    ],
    ids=["killed", "broken", "missing"],
)
def test_a_decoder_that_fails_is_the_servers_fault(party, monkeypatch, caplog, command):
    monkeypatch.setattr(decoder_process, "_COMMAND", command)
    assert upload(party, saved(Image.new("RGB", (9, 9)), "PNG")).refusal == (503, "decoder_failed")
    assert "The photo decoder failed" in caplog.text


def test_photos_that_wait_count_against_the_limit_and_another_table_gets_the_next_turn(
    party, device, monkeypatch
):
    other, go, decoded = Party(device), threading.Event(), []

    def slowly(file):
        decoded.append(content := file.read())
        assert content == b"other" or go.wait(20)
        return content, content

    def send(_):
        twin = copy.copy(party)
        twin.phones = [Local(party.host.client.application, party.phones[ADA].token)]
        return upload(twin, b"flood").status

    monkeypatch.setattr(decoder_process, "decode", slowly)
    with ThreadPoolExecutor(40) as pool:
        sent = [pool.submit(send, number) for number in range(40)]
        wait_until(lambda: sum(each.done() for each in sent) == 24)
        assert (upload(other, b"other").status, decoded) == (200, [b"flood", b"other"])
        go.set()
    assert sorted(each.result() for each in sent) == [200] * 16 + [429] * 24
    assert upload(party, b"flood").status == 200
