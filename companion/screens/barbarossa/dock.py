"""Under a player's thumb: what there is to decide now, and Curse."""

from typing import Literal, NamedTuple

from companion.games.barbarossa import actions
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import Hand, OpenQuestion, ToJudge, View
from companion.games.refusals import Illegal
from companion.screens.barbarossa.moves import Way, answers, is_paused, own_question, verdicts
from companion.screens.buttons import ButtonValue, sends
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty
from companion.tables.play.actions import Undo

Step = Literal["got_a_no", "got_a_no_quietly", "round2", "done", "no_letter", "withdraw", "take_back"]


class Dice(NamedTuple):
    way: Way
    turn: int


class Answering(NamedTuple):
    entry: int
    question: OpenQuestion
    you: int
    by_computer: bool

    @property
    def values(self) -> dict[str, ButtonValue]:
        return answers(self.question.label.owner, self.you)


class Judging(NamedTuple):
    entry: int
    label: Label
    to_judge: ToJudge
    uncovered: bool

    @property
    def verdicts(self) -> tuple[ButtonValue, ButtonValue]:
        return verdicts(None)


class OwnGuess(NamedTuple):
    entry: int
    text: str


class Moving(NamedTuple):
    tab: Tab
    turn: int
    may_spend: bool
    roll: ButtonValue | None  # None where a real die is entered


class OneTap(NamedTuple):
    step: Step
    turn: int
    value: ButtonValue
    tie: ButtonValue | None = None


class CurseButton(NamedTuple):
    refusal: type[Illegal] | None
    curse: ButtonValue = sends(actions.Curse())


def dock(view: PageView, play: View, hand: Hand, you: int) -> Section:
    curse = Section("curse", "barbarossa/sections/curse.html", CurseButton(hand.curse_refusal))
    children = (
        _choices(view, play, hand, you),
        _main_action(view, play, hand, you),
        empty("curse") if you in play.cursers else curse,
    )
    return Section("dock", "barbarossa/sections/dock.html", (), children)


def _choices(view: PageView, play: View, hand: Hand, you: int) -> Section:
    if play.awaited and hand.to_judge:
        judging = Judging(play.awaited.entry, play.awaited.label, hand.to_judge, view.table.alone)
        return Section("choices", "barbarossa/sections/judging.html", judging)
    if play.awaited and hand.own_guess and play.awaited.label.owner not in view.table.computers:
        own_guess = OwnGuess(play.awaited.entry, hand.own_guess)
        return Section("choices", "barbarossa/sections/own_guess.html", own_guess)
    question = own_question(play, you)
    if question and play.subject:
        answering = Answering(play.subject.entry, question, you, question.label.owner in view.table.computers)
        return Section("choices", "barbarossa/sections/answering.html", answering)
    if (play.turn, play.phase, play.settings.materials) == (you, "move", "box") and not is_paused(play):
        dice = Dice(Way.of(play, you, you), play.turns_begun)
        return Section("choices", "barbarossa/sections/dice.html", dice)
    return empty("choices")


def _main_action(view: PageView, play: View, hand: Hand, you: int) -> Section:
    table = view.table

    def one_tap(step: Step, value: ButtonValue, tie: ButtonValue | None = None) -> Section:
        model = OneTap(step, play.turns_begun, value, tie)
        return Section("main-action", "barbarossa/sections/one_tap.html", model)

    if you in play.cursers and not (hand.to_judge or hand.own_guess):
        return one_tap("withdraw", sends(actions.Withdraw()), sends(actions.Tie()) if hand.may_tie else None)
    if question := own_question(play, you):
        # A computer answers at once, and an undo would then take back whatever followed as well.
        is_last = table.undo and play.subject and table.undo.line.number == play.subject.entry
        if table.undo and table.undo.at_once and is_last and question.label.owner not in table.computers:
            return one_tap("take_back", sends(Undo(entry=table.undo.line.number)))
        return empty("main-action")
    if play.turn != you or is_paused(play):
        return empty("main-action")
    if play.phase == "move":
        roll = None if play.settings.materials == "box" else sends(actions.Roll())
        moving = Moving(view.tab, play.turns_begun, play.scores[you].elfstones > 0, roll)
        return Section("main-action", "barbarossa/sections/moving.html", moving)
    if play.phase == "round1" and table.alone:  # nobody could say NO aloud
        return one_tap("round2", sends(actions.Skip()))
    if play.phase == "round1":
        return one_tap("got_a_no_quietly" if play.has_asked else "got_a_no", sends(actions.Skip()))
    return one_tap("no_letter" if play.phase == "letter" else "done", sends(actions.Pass()))
