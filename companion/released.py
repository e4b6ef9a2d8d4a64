"""Keeps programs working that were written against an earlier release.

Nothing else in the package uses what this module sets up. `companion/__init__.py` runs it once, and
`tests/released_names.txt` lists every name that has to be there.
"""

import sys
from importlib import import_module
from typing import Any

from companion.games import barbarossa, protocol
from companion.games.barbacan import position, search, styles
from companion.games.barbacan import state as barbacan_state
from companion.games.barbacan import view as barbacan_view
from companion.games.barbacan.game import Barbacan
from companion.games.barbarossa import settings, words
from companion.games.barbarossa import state as barbarossa_state
from companion.games.barbarossa.game import Barbarossa
from companion.games.barbarossa.rules import curses, finale, scoring, sealing
from companion.games.barbarossa.settings import RULEBOOK_STRIP
from companion.games.barbarossa.words import lexicon, spelling
from companion.games.barbarossa.words.judge import judge
from companion.games.entries import Event
from companion.tables.play.timeline import Timeline

# These modules were directly in `companion.games.barbarossa`.
_MOVED_INTO = {
    "rules": "corrections curses finale guards guesses hints letters lots prompts scoring sealing turn",
    "words": "deck ideas lexicon spelling",
    "view": "awards doubts knowledge notebook story summary verification",
    "computer": "deduction figures",
}
for _folder, _names in _MOVED_INTO.items():
    for _name in _names.split():
        _module = import_module(f"{barbarossa.__name__}.{_folder}.{_name}")
        sys.modules[f"{barbarossa.__name__}.{_name}"] = _module
        setattr(barbarossa, _name, _module)


def _add(owner: object, **members: object) -> None:
    for name, member in members.items():
        setattr(owner, name, member)


def _tell(self: Any, kind: str, seat: int | None = None, **facts: object) -> Any:
    return self.announce(Event(kind, seat, facts))


def _curse_bar(state: barbarossa_state.State, seat: int) -> str | None:
    refusal = curses.curse_refusal(state, seat)
    return refusal.code if refusal else None


def _use_old_members(game: Any) -> None:
    """A game written for a release has `standing`, and may have `details` and `story`."""
    own = vars(game)
    if "standing" in own:
        game.status = own["standing"]
    if "details" in own and "details_in" not in own:
        game.details_in = lambda self, state, seat, language, remarks: self.details(state, seat)
    if "story" in own and "story_with" not in own:
        game.story_with = lambda self, history, remarks: self.story(history)


_add(protocol, Standing=protocol.Status)
_add(
    protocol.Game,
    __init_subclass__=classmethod(_use_old_members),
    standing=lambda self, state: self.status(state),
    details=lambda self, state, seat: {},
    story=lambda self, history: None,
)
_add(
    Barbarossa,
    standing=Barbarossa.status,
    details=staticmethod(Barbarossa.details_in),
    story=staticmethod(Barbarossa.story_with),
)
_add(
    Barbacan,
    standing=Barbacan.status,
    details=lambda self, state, seat: Barbacan.details_in(self, state, seat, "en", protocol.Remarks()),
    story=staticmethod(barbacan_view.story),
)
_add(Timeline, standing=property(lambda self: self.status))
_add(barbacan_state.State, tell=_tell)
_add(barbarossa_state.State, tell=_tell)
_add(barbarossa_state, Errand=barbarossa_state.BoardChange)
_add(curses, curse_bar=_curse_bar)
_add(settings, SHORT_STRIP=(-2, -1, -1, 0, 1, 2, 2, 0, -1))
_add(scoring, SCULPTOR_MOVES=RULEBOOK_STRIP, LAST_ARROW=len(RULEBOOK_STRIP))
_add(words, close=lambda guess, word: judge(guess, word).close)
_add(lexicon, synonyms=lambda one, other: any(e in lexicon.meanings(other) for e in lexicon.meanings(one)))
_add(spelling, FAR_COMMONER=100, KEPT_SECONDS=600)
_add(sealing, reveal=finale.reveal, uncover=finale.uncover)


def _obvious_step(self: position.Position, seat: int, luck: int, near: int) -> position.Step | None:
    return styles.step_in(styles.HOLDING if near else styles.RUSHING, self, seat, luck)


_add(position.Position, obvious_step=_obvious_step)
_add(search, NEAR=3)
