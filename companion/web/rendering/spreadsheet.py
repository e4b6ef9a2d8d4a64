"""CSV as the reader's spreadsheet program expects it."""

import csv
import io
from collections.abc import Iterable, Sequence
from functools import cache

import regex
from babel import Locale
from babel.numbers import format_decimal

from companion.games.text import fold
from companion.web.incoming.language import LANGUAGES, locale_of, translations

_AFTER_SEPARATOR = regex.compile(r'[,;](?=[ "]*[=+@-])')  # with the other separator, "a;=1" would run
_IN_NUMBERS = {
    "e",
    "t",
    "z",
    "h",
    "a",
    "p",
    "m",
    "am",
    "pm",
    "de",
    "st",
    "nd",
    "rd",
    "th",
    "er",
    "eur",
    "usd",
    "chf",
}


def as_csv(rows: Iterable[Sequence[str | float | None]], locale: Locale) -> bytes:
    def cell(value: str | float | None) -> str | None:
        return value if value is None or isinstance(value, str) else format_decimal(value, "0.#", locale)

    # Where the comma is the decimal point, and in Switzerland, spreadsheets expect semicolons.
    wants_semicolons = "," in format_decimal(0.5, locale=locale) or locale.territory in ("CH", "LI")
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=";" if wants_semicolons else ",").writerows(map(cell, row) for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A spreadsheet would run "=1+1", and convert "1e5", "TRUE" and "May 4"."""
    plain = fold(name)
    words = regex.findall(r"\p{L}+", plain)
    is_number = regex.search(r"\d", plain) and all(each in _words_in_numbers() for each in words)
    is_converted = is_number or plain.startswith(tuple("=+@-#")) or plain in _truth_values()
    return "'" * bool(is_converted) + _AFTER_SEPARATOR.sub(r"\g<0>'", name)


@cache
def _words_in_numbers() -> frozenset[str]:
    """In every language, since the file may be passed on. Months and days can be cut short anywhere."""
    locales = [*map(locale_of, LANGUAGES)]
    names = (
        name
        for each in locales
        for kind in (each.months, each.days)
        for name in kind["format"]["wide"].values()
    )
    return frozenset(
        _IN_NUMBERS | {fold(name)[:length] for name in names for length in range(3, len(name) + 1)}
    )


@cache
def _truth_values() -> frozenset[str]:
    return frozenset(
        fold(translations(code).gettext(each)) for code in LANGUAGES for each in ("TRUE", "FALSE")
    )
