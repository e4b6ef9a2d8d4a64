"""One sculpture, large: its clues, and what the player can do with it now.

The picture takes what room is left at the top, so that nothing below it ever moves.
"""

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.knowledge import Fact
from companion.games.barbarossa.view import Hand, View
from companion.games.barbarossa.words import deck
from companion.games.barbarossa.words.understanding import understand
from companion.screens.barbarossa import tips
from companion.screens.barbarossa.cards import face
from companion.screens.barbarossa.moves import (
    decision_of,
    in_a_round,
    in_spotlight,
    is_paused,
    open_question,
    own_question,
    picking_for,
)
from companion.screens.barbarossa.sculpting import word_change
from companion.screens.barbarossa.slots import FAR, known_slots, slots_at, slots_for_sale
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

FAR_SLOTS_FOLD = "far-slots"
FACTS_SHOWN, FACTS_BESIDE_CONTROLS = 6, 3


def has_deck(play: View, you: int | None, label: Label) -> bool:
    return picking_for(play, you) == "turn" and in_a_round(play) and label in play.askable


def may_note(view: PageView, play: View, label: Label) -> bool:
    """Whether a question that was asked aloud can be added. A computer says nothing aloud."""
    takes_part = play.in_play and view.you is not None and view.you not in view.away and not view.alone
    return takes_part and label.owner not in (*view.computers, *play.late)


def sheet(view: PageView, play: View, hand: Hand, label: Label) -> Section:
    you, index = view.you, label.number - 1
    is_own, asks = label.owner == you, has_deck(play, you, label)
    is_open = label in hand.open_objects and you not in play.late
    tries = is_open and (picking_for(play, you) is not None or not play.settings.turns)
    shown = FACTS_BESIDE_CONTROLS if tries and play.phase != "round1" else FACTS_SHOWN
    letters, wrong_guesses = hand.clues[index]
    unread = _not_understood(view, play, label) if asks else None
    children = (
        facts(play, label, shown),
        Section(
            "barbarossa/sections/own_clues.html",
            slots=known_slots(letters) if asks or not tries else (),
            longest=min((abs(position) - 1 for position, letter in letters if not letter), default=0),
            wrong_guesses=wrong_guesses,
        ),
        word_change(view, play, hand, label) if is_own else empty("sealing"),
        _attempts(view, play, hand, label, asks=asks) if tries else empty("attempts"),
        *(_asking(view, play, label, unread) if asks else map(empty, ("asking", "deck", "whole-deck"))),
        question(view, play, label, asks, unread) if asks or not tries else empty("question"),
    )
    return Section(
        "barbarossa/sections/sculpture.html",
        *children,
        slot="middle",
        here=view.here,
        face=face(view, play, label.number),
        is_own=is_own,
        own_word=hand.own_words[label.nth - 1] if is_own and not (play.may_seal or view.practice) else "",
        alone=view.alone,
        by_referee=label.owner in view.away,
        may_go_back=not own_question(play, you),
        has_spotlight=play.settings.turns and in_spotlight(play) is not None,
        asks=asks,
        may_note=may_note(view, play, label) and not picking_for(play, you),
        may_picture=is_own and not in_spotlight(play),
    )


def facts(play: View, label: Label, most: int) -> Section:
    known = play.facts[label.number - 1]
    more = play.answer_counts[label.number - 1] - len(known[-most:])
    return Section("barbarossa/sections/facts.html", facts=known[-most:], more=more)


def question(
    view: PageView, play: View, label: Label, asks: bool = False, unread: str | None = None
) -> Section:
    """The latest in this turn. For its asker the place is always there, with the deck resting on it."""
    asked = play.question if play.question and play.question.label == label and in_a_round(play) else None
    if not asks and (asked is None or play.awaited):
        return empty("question")
    is_open = asked is not None and asked == open_question(play)
    if asks and asked and view.you is not None and tips.due(view, play, view.you) == "guess":
        # The dock has no room for it while it shows the NO, whose question is in the headline.
        return Section("barbarossa/sections/tip.html", slot="question", topic="guess")
    return Section(
        "barbarossa/sections/question.html",
        question=asked,
        entry=play.subject.entry if play.subject and is_open else None,
        asks=asks,
        is_paused=is_paused(play),
        is_for_you=is_open and view.you == label.owner,
        has_row=asked is not None and view.you in (asked.asker, label.owner),
        is_unread=unread is not None,
        may_retract=asks and is_open and label.owner not in view.computers,
    )


def _attempts(view: PageView, play: View, hand: Hand, label: Label, *, asks: bool) -> Section:
    """Letters and guesses share a form, since a curse goes with either."""
    if asks and play.phase == "round1":
        return empty("attempts")
    assert view.you is not None
    letters, cursing = hand.clues[label.number - 1].letters, view.you in play.cursers
    is_free = not play.settings.turns
    return Section(
        "barbarossa/sections/attempts.html",
        here=view.here,
        label=label,
        turn=play.turns_begun,
        slots=() if asks else slots_for_sale(letters),
        far_slots=slots_at(FAR, letters) if not asks and view.shows(FAR_SLOTS_FOLD) else (),
        may_guess=is_free or cursing or asks,
        waits=not is_free and not (view.waited_for and decision_of(play) in ("curse", "letter", "round2")),
        may_curse_again=cursing and hand.token_after_next,
        tokens=play.scores[view.you].curses if is_free else None,
        feedback=view.feedback,
    )


def _asking(view: PageView, play: View, label: Label, unread: str | None) -> tuple[Section, ...]:
    known, waits = play.facts[label.number - 1], is_paused(play) or open_question(play) is not None
    # What a bystander notes during this turn must not change the deck under the asker's finger.
    last_asked = max((n for n, each in enumerate(known) if _is_settled(each, play)), default=-1)
    asked = play.question.question if play.question and play.question.answer is None else None
    settled = answers_in(known[: last_asked + 1])
    questions = deck.leading(settled)
    # Another's answer can make questions needless just as the asker's finger comes down on one.
    last = play.question
    is_anothers = last and last.question and last.answer and last.by != view.you and not view.alone
    before = deck.leading(settled[:-1]) if is_anothers else questions
    outdated = tuple(None if last and each in (*questions, last.question) else each for each in before)
    return (
        Section(
            "barbarossa/sections/asking.html",
            here=view.here,
            label=label,
            turn=play.turns_begun,
            facts=known,
            waits=waits,
            feedback=view.feedback,
        ),
        Section(
            "barbarossa/sections/deck.html",
            label=label,
            questions=questions,
            outdated=outdated if is_anothers else (None,) * len(questions),
            noted=answers_in(known[last_asked + 1 :]),
            asked=asked,
            waits=waits,
            not_understood=unread,
            answered=frozenset(each.understood[0].fact for each in known if each.understood),
        ),
        Section(
            "barbarossa/sections/whole_deck.html", label=label, answered=frozenset(dict(answers_in(known)))
        ),
    )


def _is_settled(fact: Fact, play: View) -> bool:
    return fact.noted_in is None or play.move is None or fact.noted_in < play.move.entry


def answers_in(known: tuple[Fact, ...]) -> tuple[tuple[str, str], ...]:
    """Those to the deck's questions, by their keys, however they were worded."""
    understood = filter(None, (each.understood for each in known))
    return tuple((meaning.fact, answer) for meaning, answer in understood if meaning.fact in deck.DECK)


def _not_understood(view: PageView, play: View, label: Label) -> str | None:
    """The question that a computer, or the referee for someone absent, has just failed to read."""
    last = play.question
    if not (last and last.label == label and last.answer == "unknown" and not last.question):
        return None
    return last.text if label.owner in (*view.computers, *view.away) and not understand(last.text) else None
