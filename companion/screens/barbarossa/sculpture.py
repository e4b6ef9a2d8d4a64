"""One sculpture's sheet: its clues, and beside them what the viewer may do with it now."""

from typing import Literal, NamedTuple

from companion.games.barbarossa import actions, deck
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.knowledge import Fact
from companion.games.barbarossa.view import Hand, View
from companion.games.questions import StockQuestion
from companion.screens.barbarossa.cards import Face, face
from companion.screens.barbarossa.moves import awaits_answer
from companion.screens.barbarossa.slots import FAR, NEAR, Letters, Slot, known_slots, slots_at
from companion.screens.buttons import ButtonValue, begins, sends
from companion.screens.feedback import Feedback
from companion.screens.page_view import PageView, Tab
from companion.screens.section import Section, empty

FAR_SLOTS_FOLD = "far-slots"


class Sheet(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    face: Face
    own_word: str | None  # "" while it is not sealed


class Facts(NamedTuple):
    facts: tuple[Fact, ...]
    more: int = 0


class Attempts(NamedTuple):
    """Letters and guesses share a form, since "Then curse again" goes with either."""

    tab: Tab
    label: Label
    letters: Letters
    wrong_guesses: tuple[str, ...]
    may_buy: bool
    far_slots_open: bool
    guess: Literal["now", "later", "sent", "never"]
    may_curse_again: bool
    feedback: Feedback

    @property
    def slots(self) -> list[Slot]:
        if not self.may_buy:
            return known_slots(self.letters)
        far = [position for position, _ in self.letters if position not in NEAR]
        return slots_at(sorted({*NEAR, *far}, key=lambda position: (position < 0, position)), self.letters)

    @property
    def far_slots(self) -> list[Slot]:
        return [each for each in slots_at(FAR if self.far_slots_open else (), self.letters) if each.empty]

    def buy(self, position: int) -> ButtonValue:
        return sends(actions.AskLetter(object=self.label.number, position=position))

    @property
    def send_guess(self) -> ButtonValue:
        return begins(actions.Guess, object=self.label.number)


class Asking(NamedTuple):
    tab: Tab
    label: Label
    asker: int | None  # for a scribe
    asker_name: str
    feedback: Feedback
    deck_only: bool  # a computer understands nothing else

    @property
    def ask(self) -> ButtonValue:
        return sends(actions.Ask(object=self.label.number), on_behalf_of=self.asker)


class Deck(NamedTuple):
    label: Label
    asker: int | None
    answers: tuple[tuple[str, str], ...]

    @property
    def offer(self) -> deck.Offer:
        return deck.offer(dict(self.answers))

    def ask(self, question: StockQuestion) -> ButtonValue:
        return sends(actions.Ask(object=self.label.number, question=question.key), on_behalf_of=self.asker)


def sheet(view: PageView, play: View, hand: Hand, number: int) -> Section:
    shown, facts = face(view, play, number), play.facts[number - 1]
    own = shown.label.owner == view.table.you
    children = (
        Section("facts", "barbarossa/sections/facts.html", Facts(facts)),
        empty("attempts") if own else _attempts(view, play, hand, shown.label),
        _asking(view, play, shown.label, facts),
    )
    model = Sheet(view.tab, view.table.names, shown, hand.own_words[shown.label.nth - 1] if own else None)
    return Section("middle", "barbarossa/sections/sculpture.html", model, children)


def _attempts(view: PageView, play: View, hand: Hand, label: Label) -> Section:
    you, is_open, awaited = view.table.you, label in hand.open_objects, play.awaited
    cursing = is_open and not awaited and play.cursers[:1] == (you,)
    on_turn = is_open and not awaited and not play.cursers and play.turn == you
    may_buy = cursing or (on_turn and play.phase == "letter")
    may_guess = cursing or (on_turn and play.phase == "round2" and not awaits_answer(play))
    sent = awaited is not None and (awaited.seat, awaited.label) == (you, label)
    model = Attempts(
        view.tab,
        label,
        *hand.clues[label.number - 1],
        may_buy=may_buy,
        far_slots_open=may_buy and view.shows(FAR_SLOTS_FOLD),
        guess="now" if may_guess else "sent" if sent else "later" if is_open else "never",
        may_curse_again=cursing and hand.token_after_next,
        feedback=view.feedback,
    )
    return Section("attempts", "barbarossa/sections/attempts.html", model)


def _asking(view: PageView, play: View, label: Label, facts: tuple[Fact, ...]) -> Section:
    """It stays through another's curse, so that nobody loses a question in mid-word."""
    you = view.table.you
    if play.phase not in ("round1", "round2") or label not in play.askable or you in play.cursers[:1]:
        return empty("asking")
    assert play.turn is not None
    if play.turn in view.table.computers:
        return empty("asking")
    asker = None if play.turn == you else play.turn
    answers = tuple((each.question.key, each.answer) for each in facts if each.question)
    questions = Section("deck", "barbarossa/sections/deck.html", Deck(label, asker, answers))
    deck_only = label.owner in view.table.computers
    model = Asking(view.tab, label, asker, view.table.names[play.turn], view.feedback, deck_only)
    return Section("asking", "barbarossa/sections/asking.html", model, (questions,))
