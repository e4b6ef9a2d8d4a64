"""The panels for a player's own use: the notebook's page about one object, and ideas."""

from dataclasses import replace
from typing import NamedTuple

from companion.games.barbarossa.actions import Recall
from companion.games.barbarossa.view.notebook import Page
from companion.screens.buttons import ButtonValue, begins
from companion.screens.feedback import Feedback
from companion.screens.page_view import Panel, PanelRequest, Tab
from companion.screens.paging import Pager
from companion.screens.section import Section
from companion.tables.play.actions import AddCaption, Nickname

LINES_A_PAGE = 10


class Notebook(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    you: int | None
    page: Page
    photo: int | None
    nickname: str | None
    may_recall: bool
    answered: tuple[str, ...]  # the keys of the deck
    note: str
    pager: Pager
    feedback: Feedback

    @property
    def own(self) -> bool:
        return self.page.label.owner == self.you

    @property
    def name_it(self) -> ButtonValue:
        return begins(Nickname, object=self.page.label.number)

    @property
    def recall(self) -> ButtonValue:
        return begins(Recall, object=self.page.label.number)


class Ideas(NamedTuple):
    tab: Tab
    level: int
    words: tuple[str, ...]


class Wording(NamedTuple):
    tab: Tab
    entry: int
    caption: ButtonValue
    feedback: Feedback


def wording(asked: PanelRequest) -> Panel:
    """For an answer that was logged without its question."""
    entry = asked.number or 0
    model = Wording(asked.view.tab, entry, begins(AddCaption, entry=entry), asked.view.feedback)
    return Panel(Section("wording", "barbarossa/panels/wording.html", model))


def notebook(asked: PanelRequest) -> Panel:
    view, table = asked.view, asked.view.table
    page: Page = asked.look_up("notebook")
    number, longest = page.label.number, max(map(len, (page.exchanges, page.letters, page.guesses)))
    pager = Pager.over(longest, LINES_A_PAGE, panel="notebook", number=number, page=asked.page)
    # The newest come first, so that an open notebook shows each answer as it is given.
    page = replace(
        page,
        exchanges=pager.cut(page.exchanges[::-1]),
        letters=pager.cut(page.letters[::-1]),
        guesses=pager.cut(page.guesses[::-1]),
    )
    photo, note = table.photos.get(number), asked.notes().get(number, "")
    nickname, may_recall = table.play.nicknames.get(number), table.play.turn is not None
    may_recall = may_recall and page.label.owner not in table.computers
    answered = tuple(each.question.key for each in table.play.facts[number - 1] if each.question)
    model = Notebook(
        view.tab,
        table.names,
        table.you,
        page,
        photo,
        nickname,
        may_recall,
        answered,
        note,
        pager,
        view.feedback,
    )
    return Panel(Section("notebook", "barbarossa/panels/notebook.html", model), live=True)


def ideas(asked: PanelRequest) -> Panel:
    model = Ideas(asked.view.tab, *asked.look_up("ideas"))
    return Panel(Section("ideas", "barbarossa/panels/ideas.html", model))
