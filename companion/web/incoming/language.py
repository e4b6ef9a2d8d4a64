"""Each phone's language: its own choice, or else its browser's."""

import gettext
from functools import cache

from flask import g, request

from companion.web.resources import TRANSLATIONS

LANGUAGES = {"en": "English", "de": "Deutsch"}
COOKIE = "companion_language"


def current_language() -> str:
    language: str | None = g.get("language")
    if language is None:
        # By primary tag and in the browser's order, so that "de-AT, en;q=0.8" means German.
        liked = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
        wishes = (request.cookies.get(COOKIE, ""), *liked)
        language = g.language = next((each for each in wishes if each in LANGUAGES), "en")
    return language


@cache
def translations(language: str) -> gettext.NullTranslations:
    return gettext.translation("messages", TRANSLATIONS, [language], fallback=True)
