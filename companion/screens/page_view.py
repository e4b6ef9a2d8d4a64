"""All that one browser tab's screen is made from."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from companion.screens.feedback import Feedback
from companion.screens.section import Section
from companion.tables.refusals import NotStarted
from companion.tables.view import FeedLine, TableView


class Tab(NamedTuple):
    """What a table's addresses carry, so that this tab keeps its seat, its kind and its open piece."""

    code: str
    seat: int | None = None
    as_screen: bool = False
    focus: int | None = None  # the piece whose sheet is open

    @property
    def args(self) -> dict[str, Any]:
        """For `url_for`."""
        return {
            "code": self.code,
            "seat": self.seat,
            "screen": 1 if self.as_screen else None,
            "focus": self.focus,
        }


class Network(NamedTuple):
    urls: tuple[str, ...] = ()  # at which phones may reach the server, the likeliest first
    local_only: bool = False
    only_virtual: bool = False  # so that no QR code is shown, until the host picks one of them


class PageView(NamedTuple):
    table: TableView
    tab: Tab
    network: Network
    feedback: Feedback
    open_folds: frozenset[str] | None  # None for a whole page, which may have no script to ask for them
    usual_name: str = ""

    def shows(self, fold: str) -> bool:
        """Whether to fill this `data-lazy` fold. What nobody looks at is not sent."""
        return self.open_folds is None or fold in self.open_folds


class PanelRequest(NamedTuple):
    view: PageView
    number: int | None  # what it is about, such as an object
    page: int
    look_up: Callable[[str], Any]  # runs one of `Game.panels`
    notes: Callable[[], Mapping[int, str]]
    history: Callable[[], tuple[FeedLine, ...]]

    @property
    def play(self) -> Any:
        """The game's view, for a panel that needs a game under way."""
        if self.view.table.standing is None:
            raise NotStarted()
        return self.view.table.play


class Panel(NamedTuple):
    """What opens over a table's page."""

    content: Section
    live: bool = False  # it is loaded again after every change
    for_one_decision: bool = False  # it closes when the game moves on
