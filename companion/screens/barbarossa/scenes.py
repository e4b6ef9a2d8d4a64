"""The moments that get a scene of their own. A page plays each once, as it arrives."""

from typing import Literal, NamedTuple

from companion.games.barbarossa import events
from companion.games.barbarossa.view import View
from companion.screens.barbarossa.cards import Face, face
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty
from companion.tables.play.timeline import Line


class Scene(NamedTuple):
    entry: int
    names: tuple[str, ...]
    kind: Literal["right", "wrong", "curse", "dragon", "ghost"]
    seat: int
    face: Face | None = None
    steps: int = 0
    sculptor_steps: int = 0


def scene(view: PageView, play: View) -> Section:
    """It looks a few lines back, since a quick next move may arrive in the same update."""
    for line, undone in view.table.feed:
        if not undone and (model := _scene_of(line, view, play)):
            return Section("scene", "barbarossa/sections/scene.html", model)
    return empty("scene")


def _scene_of(line: Line, view: PageView, play: View) -> Scene | None:
    number, names = line.number, view.table.names
    for event, following in zip(line.events, (*line.events[1:], None), strict=False):
        if isinstance(event, events.ArrowPlaced) and isinstance(following, events.SculptorMoves):
            shown = face(view, play, event.label.number)
            return Scene(number, names, "right", event.seat, shown, event.gain, following.steps)
        if isinstance(event, events.GuessedWrong):
            return Scene(number, names, "wrong", event.seat, face(view, play, event.label.number))
        if isinstance(event, events.Cursed):
            return Scene(number, names, "curse", event.seat)
        if isinstance(event, events.Rolled | events.Spent) and isinstance(following, events.OthersAdvance):
            kind: Literal["ghost", "dragon"] = "ghost" if event.tile == "ghost" else "dragon"
            return Scene(number, names, kind, event.seat, steps=following.steps)
    return None
