"""A player's phone: the headline, the sculptures or one of them, and the dock."""

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import Hand, View
from companion.screens.barbarossa import tips
from companion.screens.barbarossa.cards import card, has_sheet
from companion.screens.barbarossa.dock import dock
from companion.screens.barbarossa.finale import finale
from companion.screens.barbarossa.headline import headline
from companion.screens.barbarossa.moves import own_question
from companion.screens.barbarossa.scenes import scene
from companion.screens.barbarossa.sculpting import sealing
from companion.screens.barbarossa.sculpture import sheet
from companion.screens.common import tip
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty


def phone(view: PageView) -> Section:
    play: View = view.play
    you, hand = view.you, play.hand
    assert you is not None and hand is not None
    if play.ending:
        return finale(view, play)
    label = _on_sheet(view, play, you)
    children = (
        headline(view, play, on_sheet=label is not None),
        empty("tip") if play.turn is None and not view.practice else tip(view, tips.due(view, play, you)),
        sheet(view, play, hand, label) if label else _overview(view, play, hand, you),
        empty("dock") if play.turn is None or you in view.away | play.late else dock(view, play, hand, you),
        scene(view, play),
        Section(
            "barbarossa/sections/letter_count.html", letters=sum(len(each.letters) for each in hand.clues)
        ),
    )
    return Section("barbarossa/sections/phone.html", *children, slot="content")


def _on_sheet(view: PageView, play: View, you: int) -> Label | None:
    """The sculpture of my open question, or else the one that I have tapped."""
    if you in view.away:
        return None
    if question := own_question(play, you):
        return question.label
    tapped = (each.label for each in play.exhibits if each.label.number == view.here.focus)
    return next((label for label in tapped if has_sheet(play, you, label)), None)


def _overview(view: PageView, play: View, hand: Hand, you: int) -> Section:
    in_play = play.turn is not None
    labels = [
        each.label for each in play.exhibits if each.label.owner != you or (in_play and you not in play.late)
    ]
    others, own = (tuple(e.number for e in labels if (e.owner == you) == mine) for mine in (False, True))
    children = [sealing(view, play, hand), *(card(view, play, each) for each in labels)]
    has_time_to_learn = not in_play and (hand.times_sealed or view.practice)
    children.append(tips.lessons(play) if has_time_to_learn else empty("lessons"))
    if in_play:
        children += [*_scores(view, play), _peek(view, hand)]
    return Section(
        "barbarossa/sections/overview.html",
        *children,
        slot="middle",
        here=view.here,
        players=len(play.scores),
        others=others,
        own=own,
        in_play=in_play,
    )


def _scores(view: PageView, play: View) -> tuple[Section, ...]:
    names, settings = view.names, play.settings
    return (
        Section("barbarossa/sections/race.html", hats=play.hats, star=settings.star, behind=settings.behind),
        Section("barbarossa/sections/next_arrow.html", arrows=play.arrows, moves=play.sculptor_moves),
        *(
            Section(
                "barbarossa/sections/holdings.html",
                slot=f"score-{seat}",
                names=names,
                seat=seat,
                hat=hat,
                elfstones=elfstones,
                curses=curses,
            )
            for seat, (hat, elfstones, curses, _) in enumerate(play.scores)
        ),
    )


def _peek(view: PageView, hand: Hand) -> Section:
    if view.alone or not any(each.letters for each in hand.clues):
        return empty("peek")
    return Section("barbarossa/sections/peek.html", letter_changed=any(each.respelled for each in hand.slips))
