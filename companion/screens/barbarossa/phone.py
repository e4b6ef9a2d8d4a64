"""A player's phone: the headline, the sculptures or one of them, and the dock."""

from typing import NamedTuple

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import Hand, View
from companion.screens.barbarossa.cards import card, has_sheet
from companion.screens.barbarossa.dock import dock
from companion.screens.barbarossa.finale import finale
from companion.screens.barbarossa.headline import headline
from companion.screens.barbarossa.moves import own_question
from companion.screens.barbarossa.practice import coach
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.sculpting import sealing
from companion.screens.barbarossa.sculpture import sheet
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty


class Overview(NamedTuple):
    tab: Tab
    players: int
    others: tuple[int, ...]
    own: tuple[int, ...]  # none while they have their large cards
    in_play: bool


class Race(NamedTuple):
    hats: tuple[int, ...]
    star: int
    behind: int


class NextArrow(NamedTuple):
    arrows: int
    moves: tuple[int, ...]


class Holdings(NamedTuple):
    names: tuple[str, ...]
    seat: int
    hat: int
    elfstones: int
    curses: int


class Peek(NamedTuple):
    letter_changed: bool


class LetterCount(NamedTuple):
    letters: int


def phone(view: PageView) -> Section:
    play: View = view.table.play
    you, hand = view.table.you, play.hand
    assert you is not None and hand is not None
    if play.ending:
        return finale(view, play)
    label = _on_sheet(view, play, you)
    letters = LetterCount(sum(len(each.letters) for each in hand.clues))
    children = (
        headline(view, play, on_sheet=label is not None),
        coach(view, play, you),
        sheet(view, play, hand, label) if label else _overview(view, play, hand, you),
        empty("dock") if play.turn is None else dock(view, play, hand, you),
        scene(view, play),
        Section("letter-count", "barbarossa/sections/letter_count.html", letters),
    )
    return Section("content", "barbarossa/sections/phone.html", (), children)


def _on_sheet(view: PageView, play: View, you: int) -> Label | None:
    """The sculpture of my open question, or else the one that I have tapped."""
    if question := own_question(play, you):
        return question.label
    tapped = (each.label for each in play.exhibits if each.label.number == view.tab.focus)
    return next((label for label in tapped if has_sheet(play, you, label)), None)


def _overview(view: PageView, play: View, hand: Hand, you: int) -> Section:
    in_play = play.turn is not None
    labels = [each.label for each in play.exhibits if each.label.owner != you or in_play]
    others, own = (tuple(e.number for e in labels if (e.owner == you) == mine) for mine in (False, True))
    children = [sealing(view, play, hand), *(card(view, play, each) for each in labels)]
    if in_play:
        children += [*_scores(view, play), _peek(view, hand)]
    model = Overview(view.tab, len(play.scores), others, own, in_play)
    return Section("middle", "barbarossa/sections/overview.html", model, tuple(children))


def _scores(view: PageView, play: View) -> tuple[Section, ...]:
    names, settings = view.table.names, play.settings
    return (
        Section("race", "barbarossa/sections/race.html", Race(play.hats, settings.star, settings.behind)),
        Section(
            "next-arrow", "barbarossa/sections/next_arrow.html", NextArrow(play.arrows, play.sculptor_moves)
        ),
        *(
            Section(f"score-{seat}", "barbarossa/sections/holdings.html", Holdings(names, seat, *score[:3]))
            for seat, score in enumerate(play.scores)
        ),
    )


def _peek(view: PageView, hand: Hand) -> Section:
    if view.table.alone or not any(each.letters for each in hand.clues):
        return empty("peek")
    return Section("peek", "barbarossa/sections/peek.html", Peek(any(each.respelled for each in hand.slips)))
