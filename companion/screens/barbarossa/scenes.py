"""The moments that get a scene of their own. A page plays each once, as it arrives."""

from typing import Any

from companion.games.barbarossa import events
from companion.games.barbarossa.view import View
from companion.screens.barbarossa.cards import face
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty
from companion.tables.play.timeline import Line


def scene(view: PageView, play: View) -> Section:
    """It looks a few lines back, since a quick next move may arrive in the same update."""
    for line, undone in view.feed:
        if not undone and (values := _scene_of(line, view, play)):
            return Section("barbarossa/sections/scene.html", entry=line.number, names=view.names, **values)
    return empty("scene")


def _scene_of(line: Line, view: PageView, play: View) -> dict[str, Any] | None:
    for event, following in zip(line.events, (*line.events[1:], None), strict=False):
        if isinstance(event, events.ArrowPlaced) and isinstance(following, events.SculptorMoves):
            shown = face(view, play, event.label.number)
            return {"kind": "right", "event": event, "face": shown, "steps": following.steps}
        if isinstance(event, events.GuessedWrong):
            return {"kind": "wrong", "event": event, "face": face(view, play, event.label.number)}
        if isinstance(event, events.Cursed) and view.you is None:  # a phone's headline says it
            return {"kind": "curse", "event": event}
        has_landed = isinstance(event, events.Rolled | events.Spent | events.Landed)
        is_panel = view.you is not None and not play.settings.turns
        if has_landed and isinstance(following, events.OthersAdvance) and not is_panel:
            return {"kind": event.facts["tile"], "event": event, "steps": following.steps}
    return None
