"""Teaching the game: five pictures while people sculpt, and then each rule when it first matters."""

from collections.abc import Iterator

from companion.games.barbarossa.view import View
from companion.screens.barbarossa.moves import decision_of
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
_DONE_WITH = {"answer": "answered", "verdict": "verdict"}  # other steps keep their tip
_NEWS = ("jewel", "dragon", "ghost", "dwarf", "cursed", "arrow")
NEWS_AT_ONCE = 2


def lessons(play: View) -> Section:
    return Section("barbarossa/sections/lessons.html", with_penalties=play.settings.final_scoring)


def due(view: PageView, play: View, you: int) -> str | None:
    return next(_topics(view, play, you), None) if view.tips else None


def _topics(view: PageView, play: View, you: int) -> Iterator[str]:
    """What the player has to do comes first, then what has just happened, and then what lies ahead."""
    step = decision_of(play)
    if view.waited_for and step in _TIPS_FOR_STEPS:  # nothing else may distract from a decision
        if (_DONE_WITH.get(step), you) not in play.first_seen:
            yield _TIPS_FOR_STEPS[step]
        return
    has_guessed = ("guessed", you) in play.first_seen
    if play.turn == you:
        if step == "move" and not has_guessed and play.scores[you].elfstones:
            yield "spend"
        return
    is_last_lap = view.status is not None and view.status.timing.last_lap
    if is_last_lap and play.scores[you].curses:
        yield "last_curses"
    may_curse = play.hand is not None and not play.hand.curse_refusal
    yield from (each for each in recent(play, you) if may_curse or each != "cursed")
    if play.settings.final_scoring and (is_last_lap or 2 * max(play.hats) >= play.settings.star):
        yield "penalty"


def recent(play: View, you: int) -> list[str]:
    """Newest first. Each stays for a round, since computers move quickly. The curse's comes by the third."""
    now, players = play.turns_begun, len(play.scores)
    if play.first_seen.get(("question", you)) == now:
        return []
    turns = {
        topic: turn for (topic, seat), turn in play.first_seen.items() if seat is None and topic in _NEWS
    }
    if turns.get("cursed", now) > 2 * players:
        turns["cursed"] = 2 * players + 1
    fresh = sorted((each for each in turns if 0 <= now - turns[each] <= players), key=turns.__getitem__)
    return fresh[::-1][:NEWS_AT_ONCE]
