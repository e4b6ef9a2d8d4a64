"""What the table must hear of whatever the game: requests, moved seats, a rematch, passing a device on."""

from companion.screens.page_view import ClaimView, FeedLine, PageView
from companion.screens.section import Section, empty


def notices(view: PageView) -> Section:
    belongs = not view.away.issuperset(view.yours) or view.host
    proposals = tuple(
        each for each in view.proposals if each.yours or belongs or each.opens_secrets or not view.yours
    )
    # Several claims for one seat are rivals, and share a notice. A device's own claim stands apart.
    rivals: dict[tuple[object, bool], tuple[ClaimView, ...]] = {}
    for each in sorted(view.claims, key=lambda claim: not claim.yours):
        is_told = belongs or view.here.as_screen or each.seat in view.yours
        if each.yours or (each.waits_for == "you" if each.seat is None else is_told):
            key = each.name if each.seat is not None else each.number, each.yours
            rivals[key] = (*rivals.get(key, ()), each)
    news = view.failed_request or view.seats_lost or view.next_game or view.now.cannot_save
    if not (proposals or rivals or news):
        return empty("notices")
    return Section(
        "table/notices.html",
        here=view.here,
        belongs=belongs or bool(view.yours),
        seated=view.you is not None,
        has_a_say=view.you is not None and view.you not in view.away,
        follows=view.you is None and not view.guest,
        own_seats=len(view.yours),
        proposals=proposals,
        claims_by_seat=tuple(rivals.values()),
        failed_request=view.failed_request,
        cannot_save=view.now.cannot_save,
        seats_lost=view.seats_lost,
        rematch=view.rematch,
        next_game=view.next_game,
    )


def just_moved(view: PageView) -> Section:
    if view.you is None or view.seats_lost or not view.just_moved:
        return empty("just-moved")
    lines = tuple(FeedLine(line, undone=False) for line in view.just_moved)
    return Section("table/just_moved.html", lines=lines)


def passing(view: PageView) -> Section:
    shown = view.here.seat
    if not (view.status and view.has_secrets and shown is not None and len(view.yours) > 1):
        return empty("pass")
    # A tablet with many seats goes back to the table screen, where the next player picks a sculpture.
    to_screen = len(view.yours) > 2 and not (
        view.status.keeps_turns or view.status.over or len(view.waiting) > 1
    )
    awaited = () if view.waited_for or view.cover else view.waiting
    return Section(
        "table/passing.html",
        slot="pass",
        here=view.here,
        others=tuple(seat for seat in view.yours if seat != shown and (seat in awaited or not to_screen)),
        to_screen=to_screen,
        awaited=awaited,
        pin=None if view.cover else "change" if view.has_pin else "set",
    )
