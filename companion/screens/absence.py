"""What the screens offer when someone has left, or may have."""

from companion.games.catalog import GAMES
from companion.games.entries import Leave
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

MOST_OFFERED = 2


def may_be_left(view: PageView) -> tuple[int, ...]:
    """The seats of the people who are still in a running game."""
    if not view.status or view.status.over or view.alone or Leave.type not in GAMES[view.game].actions:
        return ()
    return tuple(each.seat for each in view.seats if not each.level and each.seat not in view.away)


def go_on_without(view: PageView) -> Section:
    """For those whom the table waits for, once they seem to have gone."""
    if view.waited_for or view.you in view.away or (view.you is None and not view.host):
        return empty("go-on")
    people = may_be_left(view)
    waiting = [view.seats[seat] for seat in view.waiting if seat in people]
    if len(view.waiting) == 1:
        gone = [each for each in waiting if each.offline or view.now.stalled]
    else:  # while all sculpt, it is usual for their phones to be locked
        gone = [each for each in waiting if not each.claimed or (each.offline and len(waiting) < len(people))]
    if not gone:
        return empty("go-on")
    offered = tuple((each.seat, each.name, bool(each.invite)) for each in gone[:MOST_OFFERED])
    return Section("table/go_on.html", here=view.here, seats=offered)


def absence(view: PageView) -> Section:
    """The way back for someone who has left, and the way out for the last one at the table."""
    if not view.status or view.status.over or not view.away:
        return empty("absence")
    own = tuple(seat for seat in view.acts_for if seat in view.away)
    is_last = len(view.seats) - len(view.away) <= 1 and not own and (view.you is not None or view.host)
    if not (own or is_last):
        return empty("absence")
    return Section(
        "table/absence.html",
        here=view.here,
        own=own,
        moved=tuple(seat for seat in own if view.seats[seat].handover),
        shared=len(view.yours) > 1,
    )
