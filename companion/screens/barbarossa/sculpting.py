"""A card for each own object, until the words are fixed: its word, an idea and its photo."""

from typing import NamedTuple

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.rules.sealing import Seal
from companion.games.barbarossa.view import Hand, View
from companion.games.barbarossa.words import NEWEST_RULES, lexicon, spelling, trimmed
from companion.games.parsing import parse
from companion.games.refusals import Malformed
from companion.screens.barbarossa.cards import face
from companion.screens.barbarossa.practice import first_words
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty


class Advice(NamedTuple):
    """On the word in one field: how it may be spelled instead, or how to get a phrase allowed."""

    word: str
    phrases: bool

    @property
    def refused_phrase(self) -> bool:
        return " " in self.word and not self.phrases

    def is_known(self, language: str) -> bool:
        return bool(lexicon.meanings(self.word, language))

    def suggestions(self, language: str) -> tuple[str, ...] | None:
        meant = spelling.suggestions(self.word, language)
        return meant and tuple(each for each in meant if self.phrases or " " not in each)


def sealing(view: PageView, play: View, hand: Hand) -> Section:
    """The cards while people sculpt. Once play has begun, only doubts about a spelling remain."""
    if view.you in view.away:
        return empty("sealing")
    if not play.in_play or view.you in play.late:
        return _word_forms("sealing", view, play, hand)
    return _word_forms("spellings", view, play, hand) if play.may_seal else empty("sealing")


def word_change(view: PageView, play: View, hand: Hand, label: Label) -> Section:
    """For the sheet of one's own sculpture, until the first move fixes the words."""
    if not (play.may_seal and hand.times_sealed):
        return empty("sealing")
    return _word_forms("word_change", view, play, hand, only=label)


def _word_forms(name: str, view: PageView, play: View, hand: Hand, only: Label | None = None) -> Section:
    return Section(
        f"barbarossa/sections/{name}.html",
        slot="sealing",
        here=view.here,
        objects=tuple((face(view, play, each.label.number), each) for each in hand.words),
        times_sealed=hand.times_sealed,
        unsealed_words=hand.unsealed_words,
        first_words=first_words if view.practice else None,
        advice_on=_advice_on,
        phrases=play.settings.phrases,
        feedback=view.feedback,
        with_computers=bool(view.computers),
        practice=view.practice,
        only=only,
    )


def advice(view: PageView, field: int, text: str) -> Section:
    typed = _advice_on(text, view.play(View).settings.phrases)
    return Section(
        "barbarossa/sections/advice.html",
        field=field,
        typed=typed,
        with_computers=bool(view.computers),
    )


def _advice_on(text: str, phrases: bool) -> Advice:
    try:
        return Advice(trimmed(parse(Seal, {"words": [text]}).words[0], NEWEST_RULES), phrases)
    except Malformed:  # sealing it will say why
        return Advice("", phrases)
