"""What only a player's own phone can enter: letters, guesses and verdicts."""

from typing import Literal, NamedTuple

from companion.games.barbarossa import actions
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import Hand, ToJudge, View
from companion.screens.barbarossa.open_moves import verdicts
from companion.screens.buttons import ButtonValue, begins, sends
from companion.screens.feedback import Feedback
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty

POSITIONS = (*range(1, 16), -3, -2, -1)

GuessMode = Literal["draft", "round2", "curse"]


class LetterButtons(NamedTuple):
    by_position: tuple[tuple[int, ButtonValue], ...]
    typed_position: ButtonValue


LETTER_BUTTONS = LetterButtons(
    tuple((position, begins(actions.AskLetter, position=position)) for position in POSITIONS),
    begins(actions.AskLetter),
)


class LetterForm(NamedTuple):
    tab: Tab
    labels: tuple[Label, ...]
    feedback: Feedback

    @property
    def letter_buttons(self) -> LetterButtons:
        return LETTER_BUTTONS


class GuessForm(NamedTuple):
    tab: Tab
    mode: GuessMode
    labels: tuple[Label, ...]
    may_curse_again: bool
    feedback: Feedback

    @property
    def guess(self) -> ButtonValue:
        return begins(actions.Guess)

    @property
    def letter_buttons(self) -> LetterButtons:
        return LETTER_BUTTONS


class Wording(NamedTuple):
    tab: Tab
    subject: Label | None  # None too while nothing can be asked
    feedback: Feedback

    def ask(self, text: str | None = None) -> ButtonValue | None:
        return sends(actions.Ask(object=self.subject.number, text=text)) if self.subject else None


class Judging(NamedTuple):
    entry: int
    to_judge: ToJudge

    @property
    def verdicts(self) -> tuple[ButtonValue, ButtonValue]:
        return verdicts(None)


def guess_mode(play: View, you: int | None) -> GuessMode:
    if play.awaited:
        return "draft"
    if play.cursers:
        return "curse" if play.cursers[0] == you else "draft"
    return "round2" if play.turn == you and play.phase == "round2" else "draft"


def guess_form(view: PageView, hand: Hand, mode: GuessMode) -> Section:
    """It has the same ids in every mode, so that what was typed comes along."""
    may_curse_again = mode == "curse" and hand.token_after_next
    model = GuessForm(view.tab, mode, hand.open_objects, may_curse_again, view.feedback)
    return Section("guess", "barbarossa/sections/guess.html", model)


def draft(view: PageView, play: View, hand: Hand) -> Section:
    if guess_mode(play, view.table.you) != "draft" or not hand.open_objects:
        return empty("draft")
    return Section("draft", "barbarossa/sections/draft.html", (), (guess_form(view, hand, "draft"),))


def letter_form(view: PageView, hand: Hand) -> Section:
    model = LetterForm(view.tab, hand.open_objects, view.feedback)
    return Section("letter", "barbarossa/sections/letter.html", model)


def wording(view: PageView, play: View, *, paused: bool) -> Section:
    subject = play.subject.label if play.subject and not paused else None
    return Section("ask", "barbarossa/sections/wording.html", Wording(view.tab, subject, view.feedback))


def judging(entry: int, to_judge: ToJudge) -> Section:
    return Section("judging", "barbarossa/sections/judging.html", Judging(entry, to_judge))
