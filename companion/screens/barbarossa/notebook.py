"""The panels for a player's own use: the notebook's page about one object, a guest's guesses, and ideas."""

from companion.games.barbarossa.view import View
from companion.games.barbarossa.view.notebook import NotebookPage
from companion.games.barbarossa.words.ideas import draw_ideas
from companion.games.refusals import Forbidden
from companion.screens.barbarossa.cards import faces
from companion.screens.barbarossa.slots import known_slots
from companion.screens.page_view import Panel, PanelRequest
from companion.screens.paging import Pager

LINES_A_PAGE = 10


def wording(asked: PanelRequest) -> Panel:
    """For an answer that was logged without its question."""
    return Panel("barbarossa/panels/wording.html", entry=asked.number or 0)


def notebook(asked: PanelRequest) -> Panel:
    play = asked.view.play(View)
    page: NotebookPage = play.notebook(asked.number or 0)
    number, longest = page.label.number, max(map(len, (page.exchanges, page.letters, page.guesses)))
    pager = Pager.over(longest, LINES_A_PAGE, panel="notebook", number=number, page=asked.page)
    # The newest come first, so that an open notebook shows each answer as it is given.
    page = page._replace(
        exchanges=pager.cut(page.exchanges[::-1]),
        letters=pager.cut(page.letters[::-1]),
        guesses=pager.cut(page.guesses[::-1]),
    )
    return Panel(
        "barbarossa/panels/notebook.html",
        live=True,
        page=page,
        slots=known_slots(play.hand.clues[number - 1].letters) if play.hand else (),
        pager=pager,
        note=asked.notes().get(number, ""),
    )


def guesses(asked: PanelRequest) -> Panel:
    """A guest's guesses at all the sculptures."""
    view, play = asked.view, asked.view.play(View)
    if view.guest is None:
        raise Forbidden("not_a_guest")
    return Panel("barbarossa/panels/guesses.html", live=True, riddles=faces(view, play))


def ideas(asked: PanelRequest) -> Panel:
    level = asked.number or 0
    words = draw_ideas(level, asked.language, asked.draw, phrases=asked.view.play(View).settings.phrases)
    return Panel("barbarossa/panels/ideas.html", level=level, words=words)
