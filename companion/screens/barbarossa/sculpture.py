"""What a phone shows when a sculpture is tapped: its clues, and what the player can do with it now."""

from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.view import Hand, View
from companion.games.barbarossa.view.knowledge import Fact
from companion.games.barbarossa.words import deck
from companion.games.barbarossa.words.ideas import picture_of
from companion.screens.barbarossa.cards import face
from companion.screens.barbarossa.moves import own_question, picks_a_sculpture, step_of
from companion.screens.barbarossa.sculpting import word_change
from companion.screens.barbarossa.slots import FAR, known_slots, slots_at, slots_for_sale
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

FAR_SLOTS_FOLD = "far-slots"


def sheet(view: PageView, play: View, hand: Hand, label: Label) -> Section:
    you, index = view.you, label.number - 1
    assert you is not None
    is_own, in_question = label.owner == you, own_question(play, you) is not None
    facts, more = play.facts[index], play.facts_left_out[index]
    older = facts[: -_fitting_beside_picture(facts)]
    children = (
        Section("barbarossa/sections/facts.html", facts=facts[len(older) :], more=0 if older else more),
        Section("barbarossa/sections/facts.html", slot="older-facts", facts=older, more=more)
        if older
        else empty("older-facts"),
        word_change(view, play, hand, label) if is_own else empty("sealing"),
        empty("attempts") if is_own else _attempts(view, play, hand, label),
        _asking(view, play, label),
    )
    asks = play.turn == you and step_of(play) in ("round1", "round2")
    return Section(
        "barbarossa/sections/sculpture.html",
        *children,
        slot="middle",
        here=view.here,
        names=view.names,
        face=face(view, play, label.number),
        is_own=is_own,
        own_word=hand.own_words[label.nth - 1] if is_own and not (play.may_seal or view.practice) else "",
        picture_of=picture_of,
        alone=view.alone,
        by_referee=label.owner in view.away,
        in_question=in_question,
        in_use=not is_own and picks_a_sculpture(play, you),
        others=tuple(face(view, play, each.number) for each in play.askable if asks and each != label),
    )


def _fitting_beside_picture(facts: tuple[Fact, ...]) -> int:
    """More would push the fields down to where a keyboard covers them, so the older ones come last."""
    return 3 if all(each.question for each in facts[-3:]) else 1


def _attempts(view: PageView, play: View, hand: Hand, label: Label) -> Section:
    """Letters and guesses share a form, since "Then curse again" goes with either."""
    step = step_of(play) if view.waited_for else None
    may_buy = step in ("curse", "letter")
    letters, wrong_guesses = hand.clues[label.number - 1]
    return Section(
        "barbarossa/sections/attempts.html",
        here=view.here,
        label=label,
        turn=play.turns_begun if step else None,
        letters=letters,
        wrong_guesses=wrong_guesses,
        slots=slots_for_sale(letters) if may_buy else known_slots(letters),
        far_slots=slots_at(FAR, letters) if may_buy and view.shows(FAR_SLOTS_FOLD) else (),
        may_buy=may_buy,
        may_guess=step in ("curse", "round2"),
        may_curse_again=step == "curse" and hand.token_after_next,
        feedback=view.feedback,
    )


def _asking(view: PageView, play: View, label: Label) -> Section:
    step = step_of(play)
    has_question = play.question is not None and play.question.answer is None
    if play.phase not in ("round1", "round2") or has_question or label not in play.askable:
        return empty("asking")
    assert play.turn is not None
    own_turn, paused = play.turn == view.you, step != play.phase
    if play.turn in view.computers or view.you in play.cursers[:1] or (paused and not own_turn):
        return empty("asking")
    questions = Section(
        "barbarossa/sections/asking.html",
        slot="asking" if own_turn else "logged",
        here=view.here,
        label=label,
        turn=play.turns_begun,
        asker=None if own_turn else play.turn,
        facts=play.facts[label.number - 1],
        offer_after=_offer_after,
        paused=paused,
        deck_only=label.owner in view.computers,  # a computer understands nothing else
        feedback=view.feedback,
    )
    if own_turn:
        return questions
    fold = f"logging-{play.turns_begun}"  # a new name for each turn, so that it begins closed
    return Section(
        "barbarossa/sections/logging.html",
        questions if view.shows(fold) else empty("logged"),
        slot="asking",
        fold=fold,
        asker_name=view.names[play.turn],
        is_open=fold in (view.open_folds or ()),
    )


def _offer_after(facts: tuple[Fact, ...]) -> deck.Offer:
    """Sorting the deck is slow, so the template calls this only when it is rendered anew."""
    return deck.offer({each.question.key: each.answer for each in facts if each.question})
