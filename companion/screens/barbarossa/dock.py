"""The foot of a phone, under the thumb: what there is to decide now, and Curse."""

from typing import Any

from companion.games.barbarossa.view import Hand, View
from companion.games.barbarossa.words.ideas import picture_of
from companion.screens.barbarossa.moves import is_paused, own_question, tiles_ahead
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty


def dock(view: PageView, play: View, hand: Hand, you: int) -> Section:
    curse = Section("barbarossa/sections/curse.html", refusal=hand.curse_refusal)
    return Section(
        "barbarossa/sections/dock.html",
        _choices(view, play, hand, you),
        _main_action(view, play, hand, you),
        empty("curse") if you in play.cursers else curse,
    )


def _choices(view: PageView, play: View, hand: Hand, you: int) -> Section:
    def choices(name: str, **values: object) -> Section:
        return Section(f"barbarossa/sections/{name}.html", slot="choices", **values)

    guess, question = play.awaited, own_question(play, you)
    if guess and hand.to_judge:
        return choices(
            "judging", guess=guess, to_judge=hand.to_judge, uncovered=view.alone, picture_of=picture_of
        )
    if guess and hand.own_guess and guess.label.owner not in view.computers:
        return choices("own_guess", entry=guess.entry, text=hand.own_guess)
    if question and play.subject:
        by_computer = question.label.owner in view.computers
        return choices(
            "answering", entry=play.subject.entry, question=question, you=you, by_computer=by_computer
        )
    if (play.turn, play.phase, play.settings.materials) == (you, "move", "box") and not is_paused(play):
        return choices("dice", ahead=tiles_ahead(play, you), turn=play.turns_begun)
    return empty("choices")


def _main_action(view: PageView, play: View, hand: Hand, you: int) -> Section:
    def button(name: str, **values: Any) -> Section:
        return Section("barbarossa/sections/main_action.html", step=name, turn=play.turns_begun, **values)

    if you in play.cursers and not (hand.to_judge or hand.own_guess):
        return button("withdraw", may_tie=hand.may_tie)
    if question := own_question(play, you):
        if you in (question.asker, question.by) and question.label.owner not in view.computers:
            return button("take_back", asker=None if you == question.asker else question.asker)
        return empty("main-action")
    if play.turn != you or is_paused(play):
        return empty("main-action")
    if play.phase == "move":
        return button("move", here=view.here, may_spend=play.scores[you].elfstones > 0)
    if play.phase == "round1" and view.alone:  # nobody could say NO aloud
        return button("round2")
    if play.phase == "round1":
        return button("got_a_no", has_asked=play.has_asked)
    return button("no_letter" if play.phase == "letter" else "done")
