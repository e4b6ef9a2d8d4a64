"""What players type, tidied so that equal-looking text is equal."""

import unicodedata
from functools import partial
from typing import Annotated

import regex
from pydantic import AfterValidator

from companion.games.refusals import Malformed

NAME_LIMIT = 24
QUESTION_LIMIT = 200
NICKNAME_LIMIT = 40
# Enough for any emoji or syllable, too few for a tower of accents.
CODE_POINTS_PER_CHARACTER = 12

# Pasting brings these along: soft hyphens, zero-width spaces, direction marks, byte order marks.
_INVISIBLE = regex.compile(r"[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]")
# Unicode calls these symbols, but they are drawn as nothing: the empty Braille cell, the null notehead.
BLANKS = "\u2800\U0001d159"
APOSTROPHE = regex.compile(r"[‘’ʼ`´]")
_DASH = regex.compile(r"[\p{Pd}−]")
_BLANK = regex.compile(f"[{BLANKS}]")
_VISIBLE = regex.compile(r"[^\s\p{M}\p{Cf}]")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_CONTROL = regex.compile(r"\p{Cc}")
_CHARACTER = regex.compile(r"\X")


def characters(text: str) -> list[str]:
    """The extended grapheme clusters: what a reader counts as characters."""
    return _CHARACTER.findall(text)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def fold(text: str) -> str:
    """The form in which two texts are compared."""
    plain = unicodedata.normalize("NFKC", _IGNORABLE.sub("", text))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def one_line(text: str, limit: int) -> str:
    """Tidy text of 1 to `limit` characters."""
    text = tidy(text)
    if len(text) > limit * CODE_POINTS_PER_CHARACTER or len(characters(text)) > limit:
        raise Malformed("text_too_long", limit=limit)
    if not fold(text):
        raise Malformed("text_empty")
    if _CONTROL.search(text):
        raise Malformed("text_unprintable")
    return text


def without_blanks(text: str) -> str:
    return tidy(_BLANK.sub(" ", text))


def visible_name(name: str) -> str:
    """What a new seat is called. Stored names may still hold blanks, so `Name` does not ask this."""
    name = without_blanks(name)
    if not _VISIBLE.search(fold(name)):
        raise Malformed("text_empty", field="name")
    return name


def name_key(name: str) -> str:
    """The same for two ways of writing one name, such as with a hyphen or a space, or either apostrophe."""
    plain = fold(APOSTROPHE.sub("'", name))
    return " ".join(_DASH.sub(" ", plain).split()).rstrip(". ") or plain


def _optional_line(text: str | None, limit: int) -> str | None:
    return one_line(text, limit) if text and tidy(text) else None


Name = Annotated[str, AfterValidator(partial(one_line, limit=NAME_LIMIT))]
Question = Annotated[str, AfterValidator(partial(one_line, limit=QUESTION_LIMIT))]
OptionalQuestion = Annotated[str | None, AfterValidator(partial(_optional_line, limit=QUESTION_LIMIT))]
OptionalNickname = Annotated[str | None, AfterValidator(partial(_optional_line, limit=NICKNAME_LIMIT))]
