"""What just happened, and what now. Phone and table screen share it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from companion.games.barbarossa import events
from companion.games.barbarossa.state import BoardChange
from companion.games.barbarossa.view import View
from companion.screens.absence import go_on_without
from companion.screens.barbarossa.moves import open_question, own_question, step_of
from companion.screens.common import news, offline_names
from companion.screens.page_view import FeedLine, PageView
from companion.screens.section import Section, empty

LONGEST_SCULPTING_MINUTES = 8


def headline(view: PageView, play: View, *, on_sheet: bool = False) -> Section:
    question, you = open_question(play), view.you
    is_own = you is not None and own_question(play, you) is not None
    to_move = _added_up(view.board_changes) if play.settings.materials == "box" else ()
    children = (
        Section(
            "barbarossa/sections/latest.html", names=view.names, lines=tuple(map(_brief, news(view)[:1]))
        ),
        Section(
            "barbarossa/sections/headline.html",
            names=view.names,
            step=step_of(play),
            waiting=view.waiting,
            waited_for=view.waited_for,
            asker=question.asker if question else None,
            question=None if you is None or is_own else question,
            own_question=is_own,
            on_sheet=on_sheet and view.waited_for,
            may_spend=play.turn is not None and play.scores[play.turn].elfstones > 0,
            practice=view.practice,
            alone=view.alone,
            objects_each=len(play.exhibits) // len(play.scores) if you is None else None,
            is_guest=view.guest is not None,
            queue=play.cursers[1:],
            offline=offline_names(view),
            sculpting_minutes=_sculpting_minutes(view, play),
            seals_late=you in play.late and you not in view.away,
        ),
        Section("barbarossa/sections/board_changes.html", changes=to_move, tiles=play.settings.tiles),
        _stand_in(view, play),
        go_on_without(view),
    )
    return Section("barbarossa/sections/now.html", *children)


def _sculpting_minutes(view: PageView, play: View) -> int | None:
    """What is left of a fifth of the time limit. It is only a suggestion."""
    limit = play.settings.minutes
    if play.phase != "sculpting" or limit is None or view.minutes_left is None or view.status is None:
        return None
    used = limit + view.status.timing.added_minutes - view.minutes_left
    return max(min(limit // 5, LONGEST_SCULPTING_MINUTES) - used, 0)


@lru_cache(256)  # a line is compared by identity, so all viewers have to get the same one
def _brief(news: FeedLine) -> FeedLine:
    """A guess that was right at once is one piece of news, and not two."""
    is_settled = any(isinstance(event, events.ArrowPlaced) for event in news.line.events)
    told = (each for each in news.line.events if not (is_settled and isinstance(each, events.Guessed)))
    return news._replace(line=replace(news.line, events=tuple(told)))


def _added_up(changes: Iterable[BoardChange]) -> tuple[BoardChange, ...]:
    """Each piece is named once, with its latest place. Taking an arrow out replaces putting it in."""
    total: list[BoardChange] = []
    for each in changes:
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
    if play.turn is None or (view.you is None and not view.host) or view.waited_for or view.you in view.away:
        return empty("stand-in")
    (seat,) = view.waiting
    if seat in view.computers or (view.you is not None and own_question(play, view.you)):
        return empty("stand-in")
    if play.cursers and not play.awaited:
        needed = view.now.idle  # all that another can enter is to withdraw the curse
    else:
        needed = view.now.long_wait or view.seats[seat].offline or seat in view.helped or seat in view.yours
    return (
        Section("barbarossa/sections/stand_in.html", here=view.here, seat=seat, name=view.names[seat])
        if needed
        else empty("stand-in")
    )
