"""Nothing that a player shot is lost."""

import io
import re
from contextlib import closing

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.chromium import TABLE_SCREEN
from tests.support.faults import Relay
from tests.support.fingers import reaches, until
from tests.support.party import Party
from tests.support.photos import clay_photo, sideways_photo
from tests.support.records import ADA, BEN
from tests.support.server import HOST_NAME


@pytest.fixture
def party(server):
    """Everyone is still sculpting."""
    return Party(server.device)


@pytest.fixture
def photo(tmp_path):
    (tmp_path / "photo.jpg").write_bytes(sideways_photo())
    return tmp_path / "photo.jpg"


def chooser_after(page, button="Take a photo"):
    """For the first sculpture on the page."""
    expect(page.locator("html")).to_have_class(re.compile("js"))
    with page.expect_file_chooser() as opened:
        page.get_by_role("button", name=button, exact=True).first.tap()
    return opened.value


def stored(party, piece=1):
    reply = party.host.get(f"{party.path}/photos/{piece}/large.jpg")
    return reply.status == 200 and Image.open(io.BytesIO(reply.content))


def test_a_photo_is_stored_though_play_began_while_the_camera_was_open(visit, party, photo):
    ben = visit(party.path, party.phones[BEN])
    camera = chooser_after(ben)
    assert camera.element.get_attribute("capture") == "environment"
    reaches(ben, party.seal().do(ADA, "roll", value=1)["version"])
    expect(ben.get_by_role("button", name="Take a photo")).to_have_count(0)
    camera.set_files(photo)
    expect(ben.locator("#object-3 img")).to_be_visible()
    assert stored(party, 3).size == (200, 300)


@pytest.mark.parametrize("way", ["the same file", "the button"])
def test_a_failed_upload_can_be_tried_again_and_shows_its_progress(visit, party, photo, way):
    ada, held = visit(party.path, party.phones[ADA]), []
    ada.route("**/photos/1?*", lambda route: held.append(route))
    chooser_after(ada).set_files(photo)
    until(ada, lambda: held)
    held.pop().fulfill(status=503)
    expect(ada.locator("#messages")).to_contain_text("Ada 1: The photo may not have arrived.")
    if way == "the button":
        ada.get_by_role("button", name="Send it again").tap()
    else:
        chooser_after(ada).set_files(photo)
    expect(ada.get_by_role("progressbar")).to_be_visible()
    until(ada, lambda: held)
    held.pop().continue_()
    expect(ada.locator("#making-1 img")).to_be_visible()
    expect(ada.locator("#messages")).to_be_empty()


def test_a_photo_chosen_offline_is_sent_when_the_connection_returns(visit, party, photo):
    ada = visit(party.path, party.phones[ADA])
    camera = chooser_after(ada)
    ada.context.set_offline(True)
    camera.set_files(photo)
    expect(ada.locator("#messages")).to_contain_text("The photo may not have arrived.")
    ada.context.set_offline(False)
    expect(ada.locator("#making-1 img")).to_be_visible()


def test_a_picture_that_failed_to_load_is_fetched_again_by_itself(visit, party):
    party.upload(ADA, 1, clay_photo(ADA, 1))
    ben, failed = visit("about:blank", party.seal().phones[BEN]), []
    ben.route("**/photos/1/*", lambda route: route.continue_() if failed else failed.append(route.abort()))
    ben.goto(party.host.url + party.path)
    until(ben, lambda: ben.locator("#object-1 img").evaluate("picture => picture.naturalWidth"))
    assert failed


def test_passing_the_phone_on_waits_for_the_photo(visit, server, photo):
    party = Party(server.device, sharing={BEN: ADA})
    phone, held = visit(party.path, party.phones[ADA]), []
    phone.route("**/photos/1?*", lambda route: held.append(route))
    chooser_after(phone).set_files(photo)
    until(phone, lambda: held)
    phone.get_by_role("link", name="Pass to Ben").tap()
    held.pop().continue_()
    expect(phone.get_by_role("button", name="I am Ben")).to_be_visible()
    assert stored(party)


def test_a_200_megapixel_shot_from_the_gallery_is_shrunk_upright_before_it_is_sent(
    visit, server, party, tmp_path
):
    (tmp_path / "huge.jpg").write_bytes(sideways_photo(size=(16320, 12240)) + bytes(30 * 2**20))
    with closing(Relay(server.port)) as relay:
        ada = visit(f"http://{HOST_NAME}:{relay.port}{party.path}", party.phones[ADA])
        gallery = chooser_after(ada, "Choose Ada 1 from the gallery")
        assert gallery.element.get_attribute("capture") is None
        gallery.set_files(tmp_path / "huge.jpg")
        expect(ada.locator("#making-1 img")).to_be_visible(timeout=60_000)
        assert relay.sent < 500_000
    picture = stored(party)
    red, _, blue = picture.getpixel((480, 100))
    assert (picture.size, red > 200, blue < 50) == ((960, 1280), True, True)


def test_what_the_browser_cannot_draw_goes_to_the_server_unless_it_is_too_large(visit, party, tmp_path):
    (tmp_path / "huge.jpg").write_bytes(bytes(26 * 2**20))
    (tmp_path / "text.jpg").write_bytes(b"no picture" * 50_000)
    (tmp_path / "photo.heic").write_bytes(sideways_photo("HEIF"))
    ada, uploads = visit(party.path, party.phones[ADA]), []
    ada.on("request", lambda request: "/photos/1?" in request.url and uploads.append(request))
    for name, said in (("huge.jpg", "25 MB at most"), ("text.jpg", "not a picture we can read")):
        chooser_after(ada).set_files(tmp_path / name)
        expect(ada.locator("#messages")).to_contain_text(said)
    chooser_after(ada).set_files(tmp_path / "photo.heic")
    expect(ada.locator("#making-1 img")).to_be_visible()
    assert len(uploads) == 2


def test_a_rotated_photo_reaches_every_screen_and_the_saved_story_needs_no_server(
    visit, party, photo, tmp_path
):
    ada, screen = visit(party.path, party.phones[ADA]), visit(party.path, party.host, TABLE_SCREEN)
    reaches(ada, party.seal().do(ADA, "roll", value=1)["version"])
    ada.get_by_role("link", name="Ada 1").tap()
    chooser_after(ada).set_files(photo)
    expect(ada.locator(".likeness img")).to_be_visible()
    screen.locator("#object-1 img").click()
    expect(screen.locator("dialog .enlarged img")).to_have_js_property("naturalHeight", 300)
    party.finish()
    ada.get_by_role("link", name="The story of the game").tap()
    with ada.expect_download() as download:
        ada.get_by_role("link", name="Save this page").tap()
    download.value.save_as(tmp_path / "story.html")
    saved, requests = visit("about:blank"), []
    saved.context.set_offline(True)
    saved.on("request", lambda request: requests.append(request.url.partition(":")[0]))
    saved.goto((tmp_path / "story.html").as_uri())
    picture = saved.locator("figure", has_text="lighthouse").locator("img")
    expect(picture).to_have_js_property("naturalWidth", 200)
    expect(saved.locator("figure").first).to_have_css("border-radius", "14px")
    assert set(requests) <= {"file", "data"}
