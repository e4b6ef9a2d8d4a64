"""What phone and table screen share: the headline and the objects."""

from typing import Literal, NamedTuple

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.state import Errand
from companion.games.barbarossa.view import Awaited, View
from companion.screens.common import away_names
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section

Step = Literal["sculpting", "verdict", "curse", "move", "letter", "round1", "round2", "over"]


class Headline(NamedTuple):
    names: tuple[str, ...]
    step: Step
    waiting: tuple[int, ...]
    waited_for: bool
    asked_about: Label | None  # one of the viewer's own objects
    guess: Awaited | None
    queue: tuple[int, ...]
    away: tuple[str, ...]


class Errands(NamedTuple):
    errands: tuple[Errand, ...]
    tiles: tuple[Tile, ...]


class Die(NamedTuple):
    die: tuple[int, int] | None  # the last roll's entry and value


class Exhibit(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    label: Label
    arrows: tuple[int, ...]
    photo: int | None  # its version
    in_question: bool


def headline(view: PageView, play: View) -> Section:
    table = view.table
    assert table.standing
    subject = play.subject.label if play.subject else None
    model = Headline(
        table.names,
        step="verdict" if play.awaited else "curse" if play.cursers else play.phase,
        waiting=table.standing.waiting,
        waited_for=table.waited_for,
        asked_about=subject if subject and subject.owner == table.you else None,
        guess=play.awaited,
        queue=play.cursers[1:],
        away=away_names(table),
    )
    children = (
        Section("headline", "barbarossa/sections/headline.html", model),
        Section("errands", "barbarossa/sections/errands.html", Errands(play.errands, play.settings.tiles)),
        Section(
            "last-roll", "barbarossa/sections/last_roll.html", Die(None if table.you is None else play.die)
        ),
    )
    return Section("now", "barbarossa/sections/now.html", (), children)


def exhibits(view: PageView, play: View) -> tuple[Section, ...]:
    tab, names, photos = view.tab, view.table.names, view.table.photos
    return tuple(
        Section(
            f"object-{label.number}",
            "barbarossa/sections/exhibit.html",
            Exhibit(tab, names, label, arrows, photos.get(label.number), label == play.in_question),
        )
        for label, arrows in play.exhibits
    )
