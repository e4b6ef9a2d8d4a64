"""The one interface between a game's screens and the rest of the program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from companion.games.last_lap import Minutes
from companion.games.parsing import Model, parse
from companion.games.refusals import Malformed
from companion.games.text import tidy
from companion.screens.page_view import PageView, Panel, PanelRequest
from companion.screens.section import Section


class _TimeLimit(Model):
    minutes: Minutes | None


class SettingsEdit(Model):
    """A change to whatever is stored when it arrives, so that two quick taps both hold."""

    length: int | None = None  # the answer to "How long?" in minutes, with 0 for the full game
    limit: tuple[str] | None = (
        None  # the minutes as typed; a list, so that a field that was emptied arrives too
    )

    def changes(self, settings: Any) -> dict[str, Any]:
        if self.length is not None or self.limit is None:
            return {} if self.length is None else {"minutes": self.length or None}
        try:
            return dict(parse(_TimeLimit, {"minutes": tidy(*self.limit) or None}, from_form=True))
        except Malformed as refusal:
            refusal.field = "limit.0"
            raise


class Corrections(NamedTuple):
    """A game's part of "Put something right"."""

    skippable: int | None = None  # the seat whose turn can be skipped
    forms: Section | None = None


@dataclass(frozen=True)
class GameScreens:
    phone: Callable[[PageView], Section]  # both give a section named "content"
    table_screen: Callable[[PageView], Section]
    settings: Callable[[PageView], Section] | None = None  # for the lobby, named "box"
    settings_edit: type[SettingsEdit] = SettingsEdit
    in_bar: Callable[[PageView], Section | None] = lambda view: None  # on a phone, named "brand"
    stand_in_for: Callable[[PageView], int | None] = lambda view: None  # the seat of the panel "stand_in"
    first_settings: Callable[[dict[str, Any]], dict[str, Any]] = dict  # of a table opened in a browser
    corrections: Callable[[PageView], Corrections] = lambda view: Corrections()
    panels: Mapping[str, Callable[[PanelRequest], Panel]] = field(default_factory=dict)
    advice: Callable[[PageView, int, str], Section] | None = None  # on the text in a numbered field
    wording: Callable[[Any], str] = lambda settings: ""  # templates get it as `style().wording`
    json_pages: Mapping[str, Callable[[str], object]] = field(default_factory=dict)  # they get the language
    template_values: Mapping[str, object] = field(default_factory=dict)  # for all templates
    styles: tuple[str, ...] = ()  # files under static/
    table_screen_styles: tuple[str, ...] = ()  # a player's phone does without these
    scripts: tuple[str, ...] = ()
