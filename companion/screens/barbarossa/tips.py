"""Teaching the game: five pictures while people sculpt, and then each rule when it first matters."""

from collections.abc import Iterator

from companion.games.barbarossa.rules import hints
from companion.games.barbarossa.view import View
from companion.screens.barbarossa.moves import step_of
from companion.screens.page_view import PageView
from companion.screens.section import Section

_TIPS_FOR_STEPS = {
    "answer": "answer",
    "verdict": "verdict",
    "round1": "question",
    "round2": "guess",
    "letter": "dwarf",
    "curse": "cursed",
}


def lessons(play: View) -> Section:
    return Section("barbarossa/sections/lessons.html", with_penalties=play.settings.final_scoring)


def due(view: PageView, play: View, you: int) -> str | None:
    return next(_topics(view, play, you), None) if view.tips else None


def _topics(view: PageView, play: View, you: int) -> Iterator[str]:
    """What the player has to do comes first, then what has just happened, and then what lies ahead."""
    step = step_of(play)
    if view.waited_for and step in _TIPS_FOR_STEPS:  # nothing else may distract from a decision
        if f"{step} {you}" not in play.firsts:
            yield _TIPS_FOR_STEPS[step]
        return
    has_guessed = f"guess {you}" in play.firsts
    if play.turn == you:
        if step == "move" and not has_guessed and play.scores[you].elfstones:
            yield "spend"
        return
    is_last_lap = view.status is not None and view.status.timing.last_lap
    if is_last_lap and play.scores[you].curses:
        yield "last_curses"
    recent = hints.due(play.firsts, play.turns_begun, you, len(play.scores))
    yield from (each for each in reversed(recent) if each != "question")
    if play.settings.final_scoring and (is_last_lap or 2 * max(play.hats) >= play.settings.star):
        yield "penalty"
