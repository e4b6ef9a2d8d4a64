"""A card for each own object, until the words are fixed: its word, an idea and its photo."""

from typing import NamedTuple

from companion.games.barbarossa.actions import AllowPhrases, Seal
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import Hand, OwnWord, View
from companion.games.barbarossa.words import spelling, trimmed
from companion.games.parsing import parse
from companion.games.refusals import Malformed
from companion.screens.barbarossa.cards import Face, face
from companion.screens.barbarossa.practice import first_words
from companion.screens.buttons import ButtonValue, begins, sends
from companion.screens.feedback import Feedback
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty


class Advice(NamedTuple):
    """On the word in one field: how it may be spelled instead, or how to get a phrase allowed."""

    field: int
    word: str
    phrases: bool

    @property
    def refused_phrase(self) -> bool:
        return " " in self.word and not self.phrases

    @property
    def allow_phrases(self) -> ButtonValue:
        return sends(AllowPhrases())

    def suggestions(self, language: str) -> tuple[str, ...] | None:
        return spelling.suggestions(self.word, language)


class Sealing(NamedTuple):
    tab: Tab
    objects: tuple[tuple[Face, OwnWord], ...]
    times_sealed: int
    phrases: bool
    feedback: Feedback
    with_computers: bool
    practice: bool
    unsealed_words: tuple[str, ...]
    only: Label | None = None  # on that sculpture's sheet

    @property
    def seal(self) -> ButtonValue:
        return begins(Seal)

    def offered(self, field: int, language: str) -> str:
        if self.unsealed_words:
            return self.unsealed_words[field]
        return first_words(self.tab.code, len(self.objects), language)[field] if self.practice else ""

    def advice_on(self, field: int, text: str) -> Advice:
        return Advice(field, _as_sealed(text), self.phrases)

    def seal_with(self, field: int, word: str) -> ButtonValue:
        sealed = (word if index == field else own.word for index, (_, own) in enumerate(self.objects))
        return sends(Seal(words=tuple(sealed)))


def sealing(view: PageView, play: View, hand: Hand) -> Section:
    """The cards while people sculpt. Once the first turn has come, only doubts about a spelling remain."""
    if not play.may_seal:
        return empty("sealing")
    template = "sealing" if play.turn is None else "spellings"
    return Section("sealing", f"barbarossa/sections/{template}.html", _sealing(view, play, hand))


def word_change(view: PageView, play: View, hand: Hand, label: Label) -> Section:
    """For the sheet of one's own sculpture, until the first move fixes the words."""
    if not (play.may_seal and hand.times_sealed):
        return empty("sealing")
    model = _sealing(view, play, hand)._replace(only=label)
    return Section("sealing", "barbarossa/sections/word_change.html", model)


def _sealing(view: PageView, play: View, hand: Hand) -> Sealing:
    return Sealing(
        view.tab,
        tuple((face(view, play, each.label.number), each) for each in hand.words),
        hand.times_sealed,
        play.settings.phrases,
        view.feedback,
        bool(view.table.computers),
        view.table.practice,
        hand.unsealed_words,
    )


def advice(view: PageView, field: int, text: str) -> Section:
    model = Advice(field, _as_sealed(text), view.table.play.settings.phrases)
    return Section("advice", "barbarossa/sections/advice.html", model)


def _as_sealed(text: str) -> str:
    try:
        return trimmed(parse(Seal, {"words": [text]}).words[0])
    except Malformed:  # sealing it will say why
        return ""
