"""What just happened, and what now. Phone and table screen share it."""

from dataclasses import replace
from functools import lru_cache

from companion.games.barbarossa.view import View
from companion.screens.absence import go_on_without
from companion.screens.barbarossa.moves import decision_of, open_question, stand_in_for
from companion.screens.common import news, offline_names
from companion.screens.page_view import FeedLine, PageView
from companion.screens.section import Section, empty

LONGEST_SCULPTING_MINUTES = 8


def headline(view: PageView, play: View, *, on_sheet: bool = False) -> Section:
    question, you = open_question(play), view.you
    has_dock = play.in_play and you is not None  # which says who is away, and must not be pushed
    children = (
        Section("barbarossa/sections/latest.html", lines=tuple(map(brief, news(view)[:1]))),
        Section(
            "barbarossa/sections/headline.html",
            step=decision_of(play),
            waiting=view.waiting,
            waited_for=view.waited_for,
            asker=question.asker if question else None,
            own_question=question is not None and question.asker == you,
            on_sheet=on_sheet and view.waited_for,
            may_spend=play.turn is not None and play.scores[play.turn].elfstones > 0,
            practice=view.practice,
            alone=view.alone,
            objects_each=len(play.sculptures) // len(play.scores) if you is None else None,
            is_guest=view.guest is not None,
            queue=play.cursers[1:],
            offline=() if has_dock else offline_names(view),
            sculpting_minutes=_sculpting_minutes(view, play),
            seals_late=you in play.late and you not in view.away,
        ),
        to_lessons(view, play) or stand_in(view, play),
        empty("go-on") if has_dock else go_on_without(view),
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
def brief(news: FeedLine) -> FeedLine:
    """A guess that was right at once is one piece of news, and not two."""
    is_settled = any(event.kind == "arrow" for event in news.line.events)
    told = (each for each in news.line.events if not (is_settled and each.kind == "guessed"))
    return news._replace(line=replace(news.line, events=tuple(told)))


def to_lessons(view: PageView, play: View) -> Section | None:
    """The last to seal begins, and has had no time for the rules."""
    if not (view.tips and play.may_seal and view.you is not None and view.you == play.first):
        return None
    return Section("barbarossa/sections/to_lessons.html", slot="stand-in", here=view.here)


def stand_in(view: PageView, play: View) -> Section:
    """The way to act for the player whom the table waits for, once that seems to be needed."""
    seat = stand_in_for(view)
    if seat is None:
        return empty("stand-in")
    is_cursing = play.cursers and not play.awaited  # that is theirs to give up, unless the table has stalled
    needs_help = (view.seats[seat].offline or seat in view.entered_by_others) and not is_cursing
    if not (view.now.stalled or seat in view.yours or needs_help):
        return empty("stand-in")
    return Section("barbarossa/sections/stand_in.html", here=view.here, seat=seat, name=view.names[seat])
