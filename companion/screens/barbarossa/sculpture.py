"""One sculpture's sheet: its clues, and beside them what the viewer can do with it now."""

from typing import NamedTuple

from companion.games.barbarossa import actions
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import Hand, View
from companion.games.barbarossa.view.knowledge import Fact
from companion.games.barbarossa.words import deck
from companion.games.questions import StockQuestion
from companion.screens.barbarossa.cards import Face, face
from companion.screens.barbarossa.moves import own_question, picks_a_sculpture, step_of
from companion.screens.barbarossa.sculpting import word_change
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
    is_own: bool
    own_word: str  # empty while it can still be changed
    alone: bool
    in_question: bool  # the sheet stands above an open question, and offers nothing itself
    in_use: bool  # for a letter, question or guess; the page leaves the sheet when that ends
    others: tuple[Face, ...]  # to ask about instead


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
    may_guess: bool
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
    turn: int
    asker: int | None  # for someone who logs another's questions
    facts: tuple[Fact, ...]
    paused: bool
    deck_only: bool  # a computer understands nothing else
    feedback: Feedback

    @property
    def offer(self) -> deck.Offer:
        return deck.offer({each.question.key: each.answer for each in self.facts if each.question})

    def ask(self, question: StockQuestion | None = None) -> ButtonValue:
        action = actions.Ask(object=self.label.number, question=question.key if question else None)
        return sends(action, on_behalf_of=self.asker)


class Logging(NamedTuple):
    fold: str
    asker_name: str
    is_open: bool


def sheet(view: PageView, play: View, hand: Hand, label: Label) -> Section:
    you, index = view.table.you, label.number - 1
    assert you is not None
    is_own, in_question = label.owner == you, own_question(play, you) is not None
    children = (
        Section(
            "facts", "barbarossa/sections/facts.html", Facts(play.facts[index], play.facts_left_out[index])
        ),
        word_change(view, play, hand, label) if is_own else empty("sealing"),
        empty("attempts") if is_own else _attempts(view, play, hand, label),
        _asking(view, play, label),
    )
    asks = play.turn == you and step_of(play) in ("round1", "round2")
    model = Sheet(
        view.tab,
        view.table.names,
        face(view, play, label.number),
        is_own,
        own_word=hand.own_words[label.nth - 1] if is_own and not play.may_seal else "",
        alone=view.table.alone,
        in_question=in_question,
        in_use=not is_own and picks_a_sculpture(play, you),
        others=tuple(face(view, play, each.number) for each in play.askable if asks and each != label),
    )
    return Section("middle", "barbarossa/sections/sculpture.html", model, children)


def _attempts(view: PageView, play: View, hand: Hand, label: Label) -> Section:
    step = step_of(play) if view.table.waited_for else None
    may_buy = step in ("curse", "letter")
    model = Attempts(
        view.tab,
        label,
        *hand.clues[label.number - 1],
        may_buy=may_buy,
        far_slots_open=may_buy and view.shows(FAR_SLOTS_FOLD),
        may_guess=step in ("curse", "round2"),
        may_curse_again=step == "curse" and hand.token_after_next,
        feedback=view.feedback,
    )
    return Section("attempts", "barbarossa/sections/attempts.html", model)


def _asking(view: PageView, play: View, label: Label) -> Section:
    table, step = view.table, step_of(play)
    has_question = play.question is not None and play.question.answer is None
    if play.phase not in ("round1", "round2") or has_question or label not in play.askable:
        return empty("asking")
    assert play.turn is not None
    own_turn, paused = play.turn == table.you, step != play.phase
    if play.turn in table.computers or table.you in play.cursers[:1] or (paused and not own_turn):
        return empty("asking")
    model = Asking(
        view.tab,
        label,
        play.turns_begun,
        asker=None if own_turn else play.turn,
        facts=play.facts[label.number - 1],
        paused=paused,
        deck_only=label.owner in table.computers,
        feedback=view.feedback,
    )
    if own_turn:
        return Section("asking", "barbarossa/sections/asking.html", model)
    fold = f"logging-{play.turns_begun}"  # a new name for each turn, so that it begins closed
    questions = Section("logged", "barbarossa/sections/asking.html", model)
    logging = Logging(fold, table.names[play.turn], is_open=fold in (view.open_folds or ()))
    children = (questions if view.shows(fold) else empty("logged"),)
    return Section("asking", "barbarossa/sections/logging.html", logging, children)
