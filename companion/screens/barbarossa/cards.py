"""The sculptures, as cards."""

from functools import lru_cache
from itertools import starmap
from typing import Literal, NamedTuple

from companion.games.barbarossa.clues import Label, Letter
from companion.games.barbarossa.knowledge import Clues
from companion.games.barbarossa.view import PublicSculpture, View
from companion.screens.barbarossa.moves import picking_for
from companion.screens.barbarossa.practice import nicknames
from companion.screens.barbarossa.slots import known_slots
from companion.screens.page_view import PageAddress, PageView
from companion.screens.section import Section
from companion.tables.pictures.figures import Picture

Side = Literal["left", "middle", "right"]
Opens = Literal["sheet", "picture", "notebook", "who"]

_SIDES: dict[int, tuple[Side, ...]] = {2: ("left", "right"), 3: ("left", "middle", "right")}


class Face(NamedTuple):
    """How an object is shown and named, wherever it appears."""

    code: str  # of the table
    label: Label
    nickname: str | None
    photo: Picture | None
    arrows: tuple[int, ...]
    side: Side | None  # where the real one lies before its maker, if no picture shows which it is


def faces(view: PageView, play: View) -> tuple[Face, ...]:
    are_real = play.settings.materials != "phones" and not view.practice
    real_makers = set(range(len(view.names))).difference(view.computers) if are_real else ()
    named = tuple(nicknames(view, play).items())
    return _faces(view.here.code, play.sculptures, named, tuple(view.photos.items()), frozenset(real_makers))


@lru_cache(256)
def _faces(
    code: str,
    sculptures: tuple[PublicSculpture, ...],
    named: tuple[tuple[int, str | None], ...],
    photos: tuple[tuple[int, Picture], ...],
    real_makers: frozenset[int],
) -> tuple[Face, ...]:
    def face(label: Label, arrows: tuple[int, ...]) -> Face:
        photo, sides = dict(photos).get(label.number), _SIDES[sculptures[-1].label.nth]
        side = sides[label.nth - 1] if label.owner in real_makers and not photo else None
        return Face(code, label, dict(named).get(label.number), photo, arrows, side)

    return tuple(starmap(face, sculptures))


def face(view: PageView, play: View, number: int) -> Face:
    return faces(view, play)[number - 1]


class _Viewer(NamedTuple):
    """What the cards show of the one who looks at them."""

    here: PageAddress
    seat: int | None
    opens: Opens
    choices: tuple[Label, ...] | None  # while a sculpture is being picked: those that a tap can open
    clues: tuple[Clues, ...]
    last_letters: tuple[Letter, ...]
    guessed: tuple[int, ...]  # a guest's


def cards(view: PageView, play: View) -> tuple[Section, ...]:
    """One for each sculpture, in their order."""
    hand, opens = play.hand, _opens(view, play)
    viewer = _Viewer(
        view.here,
        view.you,
        opens,
        hand.open_objects if hand and opens == "sheet" and picking_for(play, view.you) else None,
        hand.clues if hand else (),
        hand.last_letters if hand else (),
        tuple(each.piece for each in view.guest.guesses) if view.guest else (),
    )
    return _cards(faces(view, play), play.answer_counts, play.late, viewer)


@lru_cache(512)  # most actions change none of this
def _cards(
    shown: tuple[Face, ...], answers: tuple[int, ...], late: frozenset[int], viewer: _Viewer
) -> tuple[Section, ...]:
    def card(face: Face, facts: int) -> Section:
        label, you = face.label, viewer.seat
        opens = viewer.opens if viewer.choices is None or label in viewer.choices else None
        return Section(
            "barbarossa/sections/card.html",
            slot=f"object-{label.number}",
            here=viewer.here,
            face=face,
            facts=facts,
            slots=known_slots(viewer.clues[label.number - 1].letters) if viewer.clues else (),
            letter_changed=any(each.respelled and each.label == label for each in viewer.last_letters),
            guessed=label.number in viewer.guessed,
            is_own=label.owner == you,
            closed=not opens or len(face.arrows) == 2 or you in face.arrows or label.owner in late,
            opens=opens,
        )

    return tuple(map(card, shown, answers))


def _opens(view: PageView, play: View) -> Opens:
    if view.guest:
        return "notebook"
    if play.hand is None or view.you in view.away:
        return "who" if view.yours and play.phase == "play" and view.here.as_screen else "picture"
    return "sheet" if play.in_play else "picture"
