import io
import re

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po
from jinja2 import nodes

from companion.web.incoming.language import LANGUAGES
from companion.web.resources import TEMPLATES, TRANSLATIONS
from tests.support.records import ADA, BEN

TRANSLATED = sorted(set(LANGUAGES) - {"en"})


def catalog_of(language):
    with (TRANSLATIONS / language / "LC_MESSAGES/messages.po").open("rb") as file:
        return read_po(file)


def sentences_in(compiled):
    """Without the header, which names Babel's version."""
    return {str(message.id): message.string for message in read_mo(io.BytesIO(compiled)) if message.id}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_is_translated_with_its_placeholders_and_compiled(language):
    catalog = catalog_of(language)
    found = extract_from_dir(TEMPLATES, [("**.html", "jinja2")], {"**.html": {"silent": "false"}})
    assert {message.id for message in catalog if message.id} == {message for _, _, message, *_ in found}
    for message in list(catalog)[1:]:
        pairs = (
            zip(message.id, message.string, strict=True)
            if message.pluralizable
            else [(message.id, message.string)]
        )
        for source, translation in pairs:
            assert translation and not message.fuzzy, source
            assert set(re.findall(r"%\(\w+\)s", source)) == set(re.findall(r"%\(\w+\)s", translation)), source
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    stored = (TRANSLATIONS / language / "LC_MESSAGES/messages.mo").read_bytes()
    assert sentences_in(stored) == sentences_in(compiled.getvalue())


def test_no_template_has_words_outside_a_translation(app):
    env = app.jinja_env
    for path in TEMPLATES.rglob("*.html"):
        html = "".join(node.data for node in env.parse(path.read_text("utf-8")).find_all(nodes.TemplateData))
        text = " ".join(
            re.findall(r">([^<>=]*)<", html) + re.findall(r'(?:aria-label|alt|title)="([^"]*)"', html)
        )
        assert set(re.findall(r"[A-Za-z]{2,}", text)) <= {"Barbarossa", "Barbacan"}, path


@pytest.mark.parametrize(
    ("liked", "language"),
    [("de-AT, en;q=0.8", "de"), ("fr, de;q=0.5", "de"), ("en-GB, de;q=0.9", "en"), ("fr", "en"), ("", "en")],
)
def test_the_browsers_language_is_used(device, liked, language):
    assert f'<html lang="{language}"' in device().request("GET", "/", **{"Accept-Language": liked}).text


def test_one_phone_switches_and_the_others_do_not(party):
    reply = party.phones[BEN].client.post("/language", data={"language": "de", "back": party.path})
    assert reply.location == party.path
    party.do(ADA, "roll", value=6)
    assert all(term in party.page(BEN) for term in ("Zauberhut", "Elfensteine", "Fluchsteine"))
    assert party.send(BEN, "roll").json["error"]["message"] == "Ada ist am Zug."
    assert "Ask aloud" in party.page(ADA)


@pytest.mark.parametrize(
    "back", ["//elsewhere.test", "http://elsewhere.test", "/\\elsewhere.test", "/\r\nX: y"]
)
def test_switching_never_leads_to_another_site(app, back):
    assert app.test_client().post("/language", data={"language": "de", "back": back}).location == "/"
