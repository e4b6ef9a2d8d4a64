"""A player's phone: the headline, the sculptures or one of them, and the dock."""

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import Hand, View
from companion.screens.barbarossa import scorekeeper, tips
from companion.screens.barbarossa.cards import cards
from companion.screens.barbarossa.dock import dock
from companion.screens.barbarossa.finale import finale
from companion.screens.barbarossa.headline import headline
from companion.screens.barbarossa.moves import in_spotlight, own_question, picking_for
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.sculpting import sealing
from companion.screens.barbarossa.sculpture import has_deck, sheet
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

ALL_SCULPTURES = 0  # as a page's focus, it keeps the spotlight away


def phone(view: PageView) -> Section:
    play = view.play(View)
    you, hand = view.you, play.hand
    assert you is not None and hand is not None
    if play.ending:
        return finale(view, play)
    takes_part = play.in_play and you not in view.away | play.late
    label = _on_sheet(view, play, hand, you) if play.in_play and you not in view.away else None
    if not takes_part:
        top, bottom = headline(view, play), empty("dock")
    elif play.settings.turns:
        top = headline(view, play, on_sheet=label is not None)
        bottom = dock(view, play, hand, you, with_ring=not (label and has_deck(play, you, label)))
    else:
        top, bottom = scorekeeper.headline(view, play), scorekeeper.dock(view, play, hand, you)
    state = Section(
        "barbarossa/sections/phone_state.html",
        letters=sum(len(each.letters) for each in hand.clues),
        cursers=len(play.cursers),
        in_play=play.in_play,
        picking_for=picking_for(play, you),
        has_spotlight=in_spotlight(play) is not None,
        on_turn=you if play.turn == you else None,
    )
    middle = sheet(view, play, hand, label) if label else _overview(view, play, hand, you)
    children = (top, middle, bottom, scene(view, play), state)
    return Section("barbarossa/sections/phone.html", *children, slot="content")


def own_score(view: PageView) -> Section | None:
    """For the bar. It leads to everyone's, which a phone without turns has in its dock."""
    play = view.play(View)
    if view.you is None or not (play.in_play and play.settings.turns):
        return None
    hat, elfstones, curses, _ = play.scores[view.you]
    return Section(
        "barbarossa/sections/own_score.html",
        Section("barbarossa/sections/hat.html", space=hat),
        Section("barbarossa/sections/own_holding.html", elfstones=elfstones, curses=curses),
        slot="brand",
        here=view.here,
        seat=view.you,
    )


def _on_sheet(view: PageView, play: View, hand: Hand, you: int) -> Label | None:
    """The sculpture of my open question, or the one that I have tapped, or the one that the table is at."""
    if question := own_question(play, you):
        return question.label
    picks, focus = picking_for(play, you), view.here.focus
    label = next((each.label for each in play.sculptures if each.label.number == focus), None)
    if label is None and focus != ALL_SCULPTURES and picks != "curse" and play.settings.turns:
        label = in_spotlight(play)
    return None if picks and label not in hand.open_objects else label


def _overview(view: PageView, play: View, hand: Hand, you: int) -> Section:
    with_own = play.in_play and you not in play.late
    made = list(zip(play.sculptures, cards(view, play), strict=True))
    shown = [card for each, card in made if each.label.owner != you]
    shown += [card for each, card in made if each.label.owner == you and with_own]
    children = (
        sealing(view, play, hand),
        empty("lessons") if with_own else tips.lessons(play),
        *shown,
    )
    return Section(
        "barbarossa/sections/overview.html",
        *children,
        slot="middle",
        cards=tuple([each.slot for each in shown]),
        in_play=with_own,
    )
