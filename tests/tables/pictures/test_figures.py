import base64
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from companion.store.backup import back_up
from companion.tables.pieces import MOST_PIECES, MOST_POINTS
from tests.support.local import Local
from tests.support.party import WORDS, Party, ok, text_of
from tests.support.photos import sideways_photo
from tests.support.records import ADA, BEN, CLEO, DEV
from tests.support.sculpting import THINGS, full_figure, pieces_of

ROLL = {"kind": "roll", "width": 8, "points": [[10, 80], [40, 60]]}


@pytest.fixture
def party(device):
    """Everyone is still sculpting, and Ada has made a dog."""
    party = Party(device, settings={"materials": "phones"})
    ok(party.sculpt(ADA, 1, pieces_of("dog")))
    return party


def picture(party, piece=1, query=""):
    return party.host.get(f"{party.path}/photos/{piece}/figure.svg{query}")


@pytest.mark.parametrize("query", ["", "?built_up=1"])
def test_a_picture_has_every_piece_in_its_sculptors_colour_and_no_filter(party, query):
    for thing in THINGS:
        ok(party.sculpt(BEN, 3, pieces := list(pieces_of(thing))))
        svg = picture(party, 3, query).text
        tags = [each.tag.partition("}")[2] for each in ElementTree.fromstring(svg).iter()]
        assert (tags.count("defs"), "filter" in svg) == (len(pieces), False)
        assert tags.count("animate") == len(pieces) * ("built_up" in query)
    red, green, blue = bytes.fromhex(re.findall(r'stroke="#(\w+)" stroke-width="[\d.]+"/>', svg)[1])
    assert green > max(red, blue)


def test_the_cards_picture_has_clay_where_the_pieces_lie(party):
    lump = {"kind": "lump", "points": [[60, 10], [90, 10], [90, 40], [60, 40]]}
    ok(party.sculpt(ADA, 1, [ROLL, lump, {"kind": "dent", "points": [[70, 20], [80, 20]]}]))
    image = Image.open(io.BytesIO(party.host.get(f"{party.path}/photos/1/figure.jpg").content))
    roll, flat, dent, plate = (
        image.getpixel((3 * x + 12, 3 * y + 12)) for x, y in ((25, 70), (75, 30), (75, 20), (20, 20))
    )
    assert min(roll[0] - roll[1], flat[0] - flat[1], plate[1] - roll[1]) > 80
    assert dent[0] < flat[0] - 50


@pytest.mark.parametrize(
    ("pieces", "code"),
    [
        ([ROLL | {"points": [[10, 100.1]]}], "off_the_plate"),
        ([ROLL | {"points": [[-1, 10]]}], "off_the_plate"),
        ([ROLL | {"points": []}], "too_few_points"),
        ([{"kind": "lump", "points": [[1, 1], [2, 2]]}], "too_few_points"),
        ([ROLL | {"width": 0}], "bad_width"),
        ([ROLL | {"width": 51}], "bad_width"),
        ([ROLL | {"width": None}], "bad_width"),
        ([ROLL | {"kind": "dent"}], "bad_width"),
        ([ROLL | {"kind": "<script>"}], "not_a_choice"),
        ([ROLL | {"points": [['"/><script>', 1]]}], "field_invalid"),
        ([ROLL | {"points": [[1, 2, 3]]}], "list_too_long"),
        ([ROLL | {"colour": "red"}], "field_unknown"),
        ([ROLL | {"width": 1, "points": [[1, 1]]}] * (MOST_PIECES + 1), "too_many_pieces"),
        ([ROLL | {"points": [[1, 1]] * (MOST_POINTS + 1)}], "too_many_points"),
        ([ROLL | {"width": 50, "points": [[0, 0], [100, 100]] * 3}], "too_much_clay"),
    ],
)
def test_a_bad_figure_is_refused_and_the_earlier_one_stays(party, pieces, code):
    before = picture(party).content
    assert party.sculpt(ADA, 1, pieces).refusal == (400, code)
    assert picture(party).content == before


def test_the_limits_lie_above_all_that_the_pad_can_make(party):
    ok(party.sculpt(ADA, 1, full_figure(1, share=2)))
    ok(party.sculpt(ADA, 1, [{"kind": "dent", "points": [[5, 5]]}] * 95))


def test_only_its_sculptor_shapes_a_figure(party):
    assert party.sculpt(BEN, 1, [ROLL]).refusal == (403, "not_your_piece")
    assert party.host.post(f"{party.path}/figures/1", {"pieces": []}).status == 403
    assert party.sculpt(ADA, 99, [ROLL]).status == 404
    assert party.phones[BEN].get(f"{party.path}/panel/pad?n=1").status == 403


def test_a_figure_is_fixed_once_its_word_is_sealed_and_play_has_begun(party):
    for seat in (ADA, BEN, CLEO):
        party.do(seat, "seal", words=WORDS[4][seat])
    ok(party.sculpt(ADA, 1, [ROLL]))
    party.do(DEV, "leave")
    before = picture(party).content
    for pieces in ([], pieces_of("fish")):
        assert party.sculpt(ADA, 1, pieces).refusal == (409, "figure_is_fixed")
    with pytest.raises(AssertionError, match="figure_is_fixed"):
        party.upload(ADA, 1, sideways_photo())
    assert picture(party).content == before
    party.do(DEV, "return")
    ok(party.sculpt(DEV, 7, [ROLL]))
    party.do(DEV, "seal", words=WORDS[4][DEV])
    assert party.sculpt(DEV, 7, []).status == 409


def test_a_blank_card_gets_a_first_figure_in_mid_game_and_a_card_with_a_photo_does_not(party):
    party.upload(BEN, 3, sideways_photo())
    party.seal().do(ADA, "roll", value=1)
    assert ["panel/pad" in party.page(ADA, f"?focus={piece}") for piece in (1, 2)] == [False, True]
    ok(party.sculpt(ADA, 2, [ROLL]))
    first = picture(party, 2).content
    assert "photos/2/figure" in party.page(BEN)
    for seat, piece, pieces in ((ADA, 2, pieces_of("fish")), (ADA, 2, []), (BEN, 3, [ROLL])):
        assert party.sculpt(seat, piece, pieces).refusal == (409, "figure_is_fixed")
    assert picture(party, 2).content == first


def test_the_later_of_photo_and_figure_shows_and_an_empty_figure_is_none(party):
    def shown():
        return re.findall(r"photos/1/(\w+)", party.page(BEN))

    party.upload(ADA, 1, sideways_photo())
    assert shown() == ["small"]
    ok(party.sculpt(ADA, 1, [ROLL]))
    assert shown() == ["figure"]
    ok(party.sculpt(ADA, 1, []))
    assert (shown(), picture(party).status) == (["small"], 404)


def test_with_only_phones_sealing_warns_of_each_blank_card(party, device):
    assert "Ada 2 has no figure yet" in text_of(party.page(ADA))
    assert "Ben 1 and Ben 2 have no figures yet" in text_of(party.page(BEN))
    party.do(BEN, "seal", words=WORDS[4][BEN])
    assert "have no figures yet" in party.page(BEN)
    party.upload(ADA, 2, sideways_photo())
    assert "Seal anyway" not in party.page(ADA)
    with_clay = Party(device, settings={"materials": "clay"}).page(ADA)
    assert ("Seal anyway" in with_clay, "panel/pad" in with_clay) == (False, True)


def test_a_figure_goes_everywhere_that_a_photo_goes_and_is_erased_with_its_game(party, make_app, tmp_path):
    ok(party.sculpt(ADA, 2, [ROLL | {"points": [[12.345, 67.891]]}]))
    svg = picture(party).content
    party.seal().do(BEN, "curse")
    party.do(BEN, "guess", object=1, text="lighthouse")
    assert all("photos/1/figure.jpg" in party.page(seat) for seat in (None, ADA, CLEO))
    party.agree(ADA, "end")
    party.do(ADA, "reveal")
    assert "photos/1/figure.svg?built_up" in party.page(CLEO)
    party.do(ADA, "uncover", all=True)
    assert base64.b64encode(svg).decode() in party.page(ADA, "/story?download")
    assert "photos/1/figure.jpg" in party.host.get("/standings", accept="text/html").text
    (tmp_path / "restored").mkdir()
    back_up(tmp_path, tmp_path / "restored" / "companion.sqlite")
    assert Local(make_app(tmp_path / "restored")).get(f"{party.path}/photos/1/figure.svg").content == svg

    def on_disk():
        return any(b"12.345" in each.read_bytes() for each in tmp_path.glob("companion*"))

    assert on_disk()
    ok(party.host.post(f"{party.path}/delete", {"confirm": True}))
    assert (on_disk(), picture(party).status) == (False, 404)
