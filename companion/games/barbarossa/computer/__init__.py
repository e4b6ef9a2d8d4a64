"""Barbarossa's computer players. They cannot see clay: all that they know is in their seat's view."""

from typing import NamedTuple

from companion.games.barbarossa.computer import figures
from companion.games.barbarossa.computer.deduction import Belief, belief
from companion.games.barbarossa.rules.curses import Curse, Withdraw
from companion.games.barbarossa.rules.guesses import Guess, Verdict
from companion.games.barbarossa.rules.letters import AskLetter
from companion.games.barbarossa.rules.sealing import POSES, Seal
from companion.games.barbarossa.rules.turn import Answer, Ask, Pass, Roll, Skip, Spend
from companion.games.barbarossa.view import Hand, ToJudge, View
from companion.games.barbarossa.words import answers, lexicon
from companion.games.barbarossa.words.judge import judge
from companion.games.barbarossa.words.languages import codes
from companion.games.barbarossa.words.understanding import reading_of
from companion.games.computers import Level, Mind
from companion.games.entries import Action

MOST_FACTS = 24  # beyond these, a word is hardly one that the lexicon has
MOST_SHRUGS = 4  # "I don't know" about one sculpture
SURE = 0.8
FEWEST_TO_DRAW_FROM = 10


class Habits(NamedTuple):
    guesses_at: float  # how certain it has to be, in round 2
    curses_at: float  # and for a guess that costs a token
    tokens_kept: int  # for guesses; the others buy letters
    spends: int  # Elfstones at most, to get to a tile
    vague_percent: int  # of its questions, which are then not the best
    memory: int  # how many of a sculpture's latest answers it goes by


HABITS: dict[Level, Habits] = {
    "easy": Habits(guesses_at=0.4, curses_at=0.95, tokens_kept=3, spends=2, vague_percent=60, memory=2),
    "medium": Habits(guesses_at=0.4, curses_at=0.8, tokens_kept=2, spends=4, vague_percent=20, memory=3),
    "hard": Habits(guesses_at=0.3, curses_at=0.6, tokens_kept=1, spends=12, vague_percent=0, memory=99),
}


class Target(NamedTuple):
    number: int
    belief: Belief
    worth_asking: bool
    facts: int

    def guess(self) -> Action:
        best = self.belief.likeliest
        assert best
        language = next(code for code in codes() if best.name in best.concept.names(code))
        return Guess(object=self.number, text=best.name, language=language)


def action(view: View, mind: Mind) -> Action | None:
    hand = view.hand
    assert hand
    if view.phase == "sculpting":
        return None if hand.times_sealed else _seal(hand, mind)
    if view.phase == "over":
        return None
    if view.awaited:
        return Verdict(correct=accepts(hand.to_judge)) if hand.to_judge else None
    if view.cursers:
        return (_curse(view, hand, mind) or Withdraw()) if view.cursers[0] == mind.seat else None
    if view.subject and view.unanswered and view.subject.label.owner == mind.seat:
        return _answer(view, hand, mind)
    if view.subject and view.subject.text:
        return None
    if not hand.curse_refusal and _may_interrupt(view, mind) and _curse(view, hand, mind):
        return Curse()
    return _turn(view, hand, mind) if view.turn == mind.seat else None


def _seal(hand: Hand, mind: Mind) -> Action:
    """It takes the figures that this table has not seen, or else those that it saw longest ago."""
    seen = [{each.key for each in lexicon.meanings(word)} for word in mind.used_words]

    def last_seen(subject: lexicon.Concept) -> int:
        return next((index for index, keys in enumerate(seen) if subject.key in keys), len(seen))

    by_age = sorted(figures.subjects_in(mind.language), key=last_seen, reverse=True)
    pool = [each for each in by_age if last_seen(each) >= last_seen(by_age[FEWEST_TO_DRAW_FROM])]
    chosen = tuple(pool.pop(mind.draw(len(pool))).name(mind.language) for _ in hand.words)
    return Seal(words=chosen, language=mind.language, pose=mind.draw(POSES))


def _answer(view: View, hand: Hand, mind: Mind) -> Action:
    assert view.subject
    subject = figures.subject_of(hand.own_words[view.subject.label.nth - 1], mind.language)
    asked = reading_of(view.subject.text, view.subject.question)
    return Answer(answer=answers.reply([subject] if subject else [], asked))


def accepts(asked: ToJudge) -> bool:
    subject = figures.subject_of(asked.word, asked.languages[1])
    return judge(asked.guess, asked.word, *asked.languages, subject.key if subject else None).right


def _targets(view: View, hand: Hand, mind: Mind) -> list[Target]:
    """The sculptures that are open to it, the most promising first."""
    found = []
    for label in hand.open_objects:
        facts = view.facts[label.number - 1]
        believed = belief(facts, hand.clues[label.number - 1], mind.language, HABITS[mind.level].memory)
        replies = [each[1] for fact in facts if (each := fact.understood)]
        hopeful = len(replies) < MOST_FACTS and replies.count("unknown") < MOST_SHRUGS
        if believed.likeliest:
            found.append(Target(label.number, believed, hopeful and bool(believed.questions), len(facts)))
        mind.has_time()
    # Of equals, the next player's, so that computers do not all pick on the first seat.
    before = mind.seat * len(hand.own_words) + 1
    return sorted(
        found, key=lambda each: (-each.belief.certainty, (each.number - before) % len(view.sculptures))
    )


def _may_interrupt(view: View, mind: Mind) -> bool:
    """Only a hard player snatches a riddle from under a person's questions."""
    if view.turn == mind.seat:
        return view.phase == "move"
    return view.phase == "round1" and (mind.level == "hard" or view.turn in mind.computers)


def _curse(view: View, hand: Hand, mind: Mind) -> Action | None:
    """The letter or guess that is worth a token. It uses no chance, so it is the same during the curse."""
    habits, best = HABITS[mind.level], next(iter(_targets(view, hand, mind)), None)
    if best is None:
        return None
    if best.belief.certainty >= habits.curses_at:
        return best.guess()
    has_spare = view.scores[mind.seat].curses > habits.tokens_kept
    if has_spare and view.turn == mind.seat and best.facts >= 3 and best.belief.positions:
        return AskLetter(object=best.number, position=best.belief.positions[0])
    return None


def _turn(view: View, hand: Hand, mind: Mind) -> Action:
    targets, habits = _targets(view, hand, mind), HABITS[mind.level]
    # A newcomer learns by being asked and by judging, so until they have, it is their riddles that count.
    if newcomers := [each for each in targets if _has_not_judged(view, mind, each.number)]:
        targets, habits = (
            newcomers,
            habits._replace(guesses_at=0, spends=max(habits.spends, len(view.settings.tiles))),
        )
    unsure = [each for each in targets if each.belief.certainty < SURE and each.belief.positions]
    if view.phase == "move":
        return _move(
            view, mind, habits, wants_questions=bool(targets), wants_letter=bool(unsure and not newcomers)
        )
    if view.phase == "letter":
        if not unsure:
            return Pass()
        return AskLetter(object=unsure[0].number, position=unsure[0].belief.positions[0])
    asked = next((each for each in targets if each.worth_asking), None)
    if view.phase == "round2" and targets and (not asked or targets[0].belief.certainty >= habits.guesses_at):
        return targets[0].guess()
    if asked is None:
        return Skip() if view.phase == "round1" else Pass()
    questions = asked.belief.questions
    if asked.belief.certainty >= SURE:  # it only needs a NO, to get to its guess
        key, _ = max(questions, key=lambda each: each[1])
    else:
        key, _ = mind.pick(questions[:15]) if mind.chance(habits.vague_percent) else questions[0]
    return Ask(object=asked.number, question=key)


def _has_not_judged(view: View, mind: Mind, number: int) -> bool:
    """Whether this is a riddle of the table's only person, who has yet to give a verdict."""
    owner = view.sculptures[number - 1].label.owner
    is_alone = owner not in mind.computers and len(view.scores) - len(mind.computers) == 1
    return is_alone and ("verdict", owner) not in view.first_seen


def _move(view: View, mind: Mind, habits: Habits, *, wants_questions: bool, wants_letter: bool) -> Action:
    """It buys the nearest tile that it has a use for, and otherwise rolls."""
    tiles, score = view.settings.tiles, view.scores[mind.seat]
    wanted = {"question": wants_questions, "dwarf": wants_letter}
    for steps in range(1, min(score.elfstones, habits.spends) + 1):
        if wanted.get(tiles[(score.tile + steps) % len(tiles)]):
            return Spend(steps=steps)
    return Roll()
