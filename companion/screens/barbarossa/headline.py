"""What just happened, and what now. Phone and table screen share it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from companion.games.barbarossa import events
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.state import Errand
from companion.games.barbarossa.view import OpenQuestion, View
from companion.screens.barbarossa.moves import Step, open_question, own_question, step_of
from companion.screens.common import away_names, news
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty
from companion.tables.play.timeline import Line
from companion.tables.view import FeedLine


class News(NamedTuple):
    names: tuple[str, ...]
    lines: tuple[FeedLine, ...]

    @property
    def brief_lines(self) -> list[FeedLine]:
        """A guess that was right at once is one piece of news, and not two."""

        def brief(line: Line) -> Line:
            is_settled = any(isinstance(event, events.ArrowPlaced) for event in line.events)
            told = (each for each in line.events if not (is_settled and isinstance(each, events.Guessed)))
            return replace(line, events=tuple(told))

        return [each._replace(line=brief(each.line)) for each in self.lines]

    @property
    def told_below(self) -> bool:
        """Whether the line only opens the question or curse that the rest of the screen is about."""
        openers = events.Asked | events.Cursed
        last = (each.line.events[-1] for each in self.lines if each.line.events)
        return any(isinstance(event, openers) and event.facts.get("text", True) for event in last)


class Headline(NamedTuple):
    names: tuple[str, ...]
    step: Step
    waiting: tuple[int, ...]
    waited_for: bool
    asker: int | None  # of the open question
    question: OpenQuestion | None  # for those who are not shown it in large type
    own_question: bool
    on_sheet: bool
    may_spend: bool
    practice: bool
    alone: bool
    objects_each: int | None  # on the table screen
    queue: tuple[int, ...]
    away: tuple[str, ...]


class Errands(NamedTuple):
    errands: tuple[Errand, ...]
    tiles: tuple[Tile, ...]


class StandIn(NamedTuple):
    tab: Tab
    seat: int
    name: str


def headline(view: PageView, play: View, *, on_sheet: bool = False) -> Section:
    table, question, you = view.table, open_question(play), view.table.you
    is_own = you is not None and own_question(play, you) is not None
    model = Headline(
        table.names,
        step_of(play),
        table.waiting,
        table.waited_for,
        asker=question.asker if question else None,
        question=None if you is None or is_own else question,
        own_question=is_own,
        on_sheet=on_sheet and table.waited_for,
        may_spend=play.turn is not None and play.scores[play.turn].elfstones > 0,
        practice=table.practice,
        alone=table.alone,
        objects_each=len(play.exhibits) // len(play.scores) if you is None else None,
        queue=play.cursers[1:],
        away=away_names(table),
    )
    to_move = _added_up(table.board_changes) if play.settings.materials == "box" else ()
    children = (
        Section("latest", "barbarossa/sections/latest.html", News(table.names, news(table)[:1])),
        Section("headline", "barbarossa/sections/headline.html", model),
        Section("errands", "barbarossa/sections/errands.html", Errands(to_move, play.settings.tiles)),
        _stand_in(view, play),
    )
    return Section("now", "barbarossa/sections/now.html", (), children)


def _added_up(errands: Iterable[Errand]) -> tuple[Errand, ...]:
    """Each piece is named once, with its latest place. Taking an arrow out replaces putting it in."""
    total: list[Errand] = []
    for each in errands:
        if each.piece.startswith("arrow"):
            outdated = [e for e in total if e.to == each.to and e.piece != each.piece]
        else:
            outdated = [e for e in total if (e.piece, e.seat) == (each.piece, each.seat)]
        if outdated:
            total.remove(outdated[0])
        total.append(each)
    return tuple(total)


def _stand_in(view: PageView, play: View) -> Section:
    """The way to act for the player whom the table waits for, once that may be needed."""
    table = view.table
    if play.turn is None or (table.you is None and not table.host) or table.waited_for:
        return empty("stand-in")
    (seat,) = table.waiting
    if seat in table.computers or (table.you is not None and own_question(play, table.you)):
        return empty("stand-in")
    if play.cursers and not play.awaited:
        needed = table.idle  # all that another can enter is to withdraw the curse
    else:
        needed = table.long_wait or table.seats[seat].away or seat in table.helped or seat in table.yours
    model = StandIn(view.tab, seat, table.names[seat])
    return Section("stand-in", "barbarossa/sections/stand_in.html", model) if needed else empty("stand-in")
