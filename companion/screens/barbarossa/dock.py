"""Under a player's thumb: the open question, the one main action, and Curse."""

from typing import Literal, NamedTuple

from companion.games.barbarossa import actions
from companion.games.barbarossa.view import Hand, ToJudge, View
from companion.games.refusals import Illegal
from companion.screens.barbarossa.moves import Question, Way, awaits_answer, is_paused, verdicts
from companion.screens.barbarossa.practice import nickname
from companion.screens.buttons import ButtonValue, sends
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty
from companion.tables.actions import Undo

Step = Literal["got_a_no", "round2", "done", "no_letter", "my_turn", "withdraw", "release"]
_ACTIONS = {
    "got_a_no": actions.Skip(),
    "round2": actions.Skip(),
    "done": actions.Pass(),
    "no_letter": actions.Pass(),
    "my_turn": actions.Pass(),
    "withdraw": actions.Withdraw(),
    "release": actions.Withdraw(),
}
_ENDINGS: dict[str, Step] = {"letter": "no_letter", "round1": "got_a_no", "round2": "done"}


class Dice(NamedTuple):
    way: Way


class Moving(NamedTuple):
    tab: Tab
    may_spend: bool

    @property
    def roll(self) -> ButtonValue:
        return sends(actions.Roll())


class OneTap(NamedTuple):
    step: Step
    on_behalf_of: int | None = None
    name: str = ""
    may_tie: bool = False

    @property
    def value(self) -> ButtonValue:
        return sends(_ACTIONS[self.step], on_behalf_of=self.on_behalf_of)

    @property
    def tie(self) -> ButtonValue:
        return sends(actions.Tie())


class TakeBack(NamedTuple):
    undo: ButtonValue


class StandIn(NamedTuple):
    tab: Tab
    seat: int
    name: str


class Judging(NamedTuple):
    entry: int
    to_judge: ToJudge

    @property
    def verdicts(self) -> tuple[ButtonValue, ButtonValue]:
        return verdicts(None)


class CurseButton(NamedTuple):
    refusal: type[Illegal] | None

    @property
    def curse(self) -> ButtonValue:
        return sends(actions.Curse())


def dock(view: PageView, play: View, hand: Hand, you: int) -> Section:
    moving = play.turn == you and play.phase == "move" and not is_paused(play)
    real_die = moving and play.settings.materials == "box"
    dice = Dice(Way.of(play, you, you))
    curse = Section("curse", "barbarossa/sections/curse.html", CurseButton(hand.curse_refusal))
    children = (
        Section("dice", "barbarossa/sections/dice.html", dice) if real_die else empty("dice"),
        _question_or_guess(view, play, hand, you),
        _main_action(view, play, hand, you),
        empty("curse") if you in play.cursers else curse,
    )
    return Section("dock", "barbarossa/sections/dock.html", (), children)


def _question_or_guess(view: PageView, play: View, hand: Hand, you: int) -> Section:
    if play.awaited and hand.to_judge:
        return Section(
            "question", "barbarossa/sections/judging.html", Judging(play.awaited.entry, hand.to_judge)
        )
    question = play.question
    if not question or is_paused(play) or you not in (question.asker, question.label.owner, question.by):
        return empty("question")
    with_answers = question.label.owner not in view.table.computers
    model = Question(
        view.table.names, question, nickname(view, play, question.label.number), you, with_answers
    )
    return Section("question", "barbarossa/sections/question.html", model)


def _main_action(view: PageView, play: View, hand: Hand, you: int) -> Section:
    assert play.turn is not None
    if hand.to_judge:
        return empty("main-action")
    if you in play.cursers and not (play.awaited and play.awaited.seat == you):
        return _one_tap(OneTap("withdraw", may_tie=hand.may_tie))
    if is_paused(play):
        return way_out(view, play)
    if awaits_answer(play):
        assert play.question
        has_answers = you in (play.turn, play.question.label.owner, play.question.by)
        return _take_back(view) if has_answers else way_out(view, play)
    if play.turn == you and play.phase == "move":
        model = Moving(view.tab, play.scores[you].elfstones > 0)
        return Section("main-action", "barbarossa/sections/moving.html", model)
    if play.turn == you and play.phase == "round1" and len(view.table.computers) == len(play.scores) - 1:
        return _one_tap(OneTap("round2"))  # nobody could say NO aloud
    if play.turn == you:
        return _one_tap(OneTap(_ENDINGS[play.phase]))
    if (
        play.phase != "move"
        and you == (play.turn + 1) % len(play.scores)
        and play.turn not in view.table.computers
    ):
        return _one_tap(OneTap("my_turn", play.turn))
    return way_out(view, play)


def _take_back(view: PageView) -> Section:
    """A sculpture's sheet hides the bar, and its Undo with it."""
    undo = view.table.undo
    if view.tab.focus is None or not (undo and undo.at_once):
        return empty("main-action")
    model = TakeBack(sends(Undo(entry=undo.line.number)))
    return Section("main-action", "barbarossa/sections/take_back.html", model)


def way_out(view: PageView, play: View) -> Section:
    """What someone else can do for the player whom the table waits for."""
    table = view.table
    if play.cursers and not play.awaited:
        curser = play.cursers[0]
        return (
            _one_tap(OneTap("release", curser, table.names[curser]))
            if table.idle and curser not in table.computers
            else empty("main-action")
        )
    seat = play.awaited.label.owner if play.awaited else play.turn
    if seat is None or seat in table.computers:
        return empty("main-action")
    return Section(
        "main-action", "barbarossa/sections/stand_in.html", StandIn(view.tab, seat, table.names[seat])
    )


def _one_tap(model: OneTap) -> Section:
    return Section("main-action", "barbarossa/sections/one_tap.html", model)
