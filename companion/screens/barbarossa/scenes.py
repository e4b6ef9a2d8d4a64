"""The moments that get a scene of their own. A page plays each once, as it arrives."""

from companion.games.barbarossa.view import View
from companion.screens.barbarossa.cards import face
from companion.screens.common import standing_lines
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty
from companion.tables.timeline import Line

MOMENTS = ("arrow", "wrong", "cursed", "token_added", "dragon", "ghost", "last_lap")


def scene(view: PageView, play: View) -> Section:
    for line in standing_lines(view):
        if values := _scene_of(line, view, play):
            return Section("barbarossa/sections/scene.html", slot="scene", entry=line.number, **values)
    return empty("scene")


def moment(view: PageView) -> tuple[str, int]:
    """What the referee remarks on, and the number of its entry. It is public, and from the last few lines."""
    for line in standing_lines(view):
        kinds = {each.facts.get("tile", each.kind) for each in line.events}
        if any(each.facts.get("cursed") for each in line.events):
            kinds.add("cursed")
        if found := next((each for each in MOMENTS if each in kinds), None):
            return found, line.number
    return "quiet", 0


def _scene_of(line: Line, view: PageView, play: View) -> dict[str, object] | None:
    for event, following in zip(line.events, (*line.events[1:], None), strict=False):
        if event.kind == "arrow" and following and following.kind == "sculptor_moves":
            shown = face(view, play, event["label"].number)
            return {"kind": "right", "event": event, "face": shown, "steps": following["steps"]}
        if event.kind == "wrong":
            return {"kind": "wrong", "event": event, "face": face(view, play, event["label"].number)}
        if event.kind == "cursed" and view.you is None:  # a phone's headline says it
            return {"kind": "curse", "event": event}
        has_landed = event.kind in ("rolled", "spent", "landed")
        is_panel = view.you is not None and not play.settings.turns
        if has_landed and following and following.kind == "others_advance" and not is_panel:
            return {"kind": event["tile"], "event": event, "steps": following["steps"]}
    return None
