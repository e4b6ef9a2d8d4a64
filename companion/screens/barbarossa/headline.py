"""What just happened, and what now. Phone and table screen share it."""

from typing import Literal, NamedTuple

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.events import ArrowPlaced, GuessedWrong
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.state import Errand
from companion.games.barbarossa.view import View
from companion.screens.common import Feed, away_names
from companion.screens.page_view import PageView
from companion.screens.section import Section

Step = Literal["sculpting", "verdict", "curse", "move", "letter", "round1", "round2", "over"]
Hint = Literal["sculpt", "practise", "roll", "roll_or_spend", "letter", "round1", "round2", "curse"]


class Outcome(NamedTuple):
    seat: int
    gain: int | None  # None for a wrong guess
    own: bool


class Headline(NamedTuple):
    names: tuple[str, ...]
    outcome: Outcome | None
    step: Step
    waiting: tuple[int, ...]
    waited_for: bool
    hint: Hint | None
    asked_about: Label | None  # the viewer's own object, while its question is open
    objects_each: int | None  # on the table screen
    queue: tuple[int, ...]
    away: tuple[str, ...]


class Errands(NamedTuple):
    errands: tuple[Errand, ...]
    tiles: tuple[Tile, ...]


def headline(view: PageView, play: View) -> Section:
    table, question = view.table, play.question
    assert table.standing
    step: Step = "verdict" if play.awaited else "curse" if play.cursers else play.phase
    is_open = question is not None and question.answer is None
    model = Headline(
        table.names,
        _outcome(view),
        step,
        table.standing.waiting,
        table.waited_for,
        hint=_hint(play, step, table.practice) if table.waited_for or table.you is None else None,
        asked_about=question.label if question and is_open and question.label.owner == table.you else None,
        objects_each=len(play.exhibits) // len(play.scores) if table.you is None else None,
        queue=play.cursers[1:],
        away=away_names(table),
    )
    errands = Errands(play.errands if play.settings.materials == "box" else (), play.settings.tiles)
    children = (
        Section("latest", "barbarossa/sections/latest.html", Feed(table.names, table.feed[:1])),
        Section("headline", "barbarossa/sections/headline.html", model),
        Section("errands", "barbarossa/sections/errands.html", errands),
    )
    return Section("now", "barbarossa/sections/now.html", (), children)


def _outcome(view: PageView) -> Outcome | None:
    for event in view.table.feed[0].line.events if view.table.feed else ():
        if isinstance(event, ArrowPlaced | GuessedWrong):
            gain = event.gain if isinstance(event, ArrowPlaced) else None
            return Outcome(event.seat, gain, event.seat == view.table.you)
    return None


def _hint(play: View, step: Step, practice: bool) -> Hint | None:
    match step:
        case "sculpting":
            return "practise" if practice else "sculpt"
        case "move":
            assert play.turn is not None
            return "roll_or_spend" if play.scores[play.turn].elfstones else "roll"
        case "letter" | "round1" | "round2" | "curse":
            return step
    return None
