"""What a device without a seat is offered: to guess along, or to ask for a seat."""

from companion.screens.catalog import SCREENS
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty


def onlooker(view: PageView) -> Section:
    """Above the table screen, on a phone that only watches."""
    in_play = view.status is not None and not view.status.public
    if (
        not in_play
        or view.yours
        or view.here.as_screen
        or (view.host and not (view.signed_out or view.guest))
    ):
        return empty("onlooker")
    assert view.status
    guesses = "guesses" in SCREENS[view.game].panels
    if guest := view.guest:
        return Section(
            "table/guest.html",
            slot="onlooker",
            here=view.here,
            name=guest.name,
            guessed=len(guest.guesses) if guesses else None,
            over=view.status.over,
        )
    return Section(
        "table/onlooker.html",
        here=view.here,
        guesses=guesses,
        over=view.status.over,
        is_removed=view.is_removed_guest,
        kept_for=kept_for(view),
    )


def kept_for(view: PageView) -> tuple[str, ...]:
    """The names on the seats that nobody has taken, and that this device has not asked for."""
    asked = {each.seat for each in view.claims if each.yours}
    return tuple(each.name for each in view.seats if not each.claimed and each.seat not in asked)
