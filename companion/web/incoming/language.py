"""Each phone's language: its own choice, or else its browser's."""

import gettext
from functools import cache

from babel import Locale, localedata
from flask import g, request

from companion.web.resources import TRANSLATIONS

COOKIE = "companion_language"


@cache
def locale_of(code: str) -> Locale:
    """For dates, numbers and lists. A language that Babel does not know has them as in English."""
    return Locale.parse(code if localedata.exists(code) else "en")


def language_name(code: str, reader: str) -> str:
    return str(locale_of(reader).languages.get(code, code))


_CODES = ("en", *sorted(each.parts[-3] for each in TRANSLATIONS.glob("*/LC_MESSAGES/messages.mo")))
LANGUAGES = {code: language_name(code, code).capitalize() for code in _CODES}


def _liked() -> list[tuple[str, str]]:
    """The browser's languages in its order, each with its region, as ("de", "AT")."""
    tags = (tag.replace("_", "-").partition("-") for tag, quality in request.accept_languages if quality)
    return [(language.lower(), region.upper()) for language, _, region in tags]


def readers_locale() -> Locale:
    """With the browser's region, since Mexico writes numbers differently from Spain."""
    language = current_language()
    regional = (
        f"{language}_{region}" for liked, region in _liked() if liked == language and region.isalnum()
    )
    return locale_of(next(filter(localedata.exists, regional), language))


def current_language() -> str:
    language: str | None = g.get("language")
    if language is None:
        wishes = (request.cookies.get(COOKIE, ""), *(liked for liked, _ in _liked()))
        language = g.language = next((each for each in wishes if each in LANGUAGES), "en")
    return language


@cache
def translations(language: str) -> gettext.NullTranslations:
    return gettext.translation("messages", TRANSLATIONS, [language], fallback=True)
