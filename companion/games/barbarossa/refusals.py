"""What only Barbarossa refuses."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from companion.games.refusals import Illegal, Malformed, PerhapsTwice, Stale

if TYPE_CHECKING:
    from companion.games.barbarossa.clues import Subject


@dataclass(eq=False)
class QuestionStillOpen(Stale):
    code = "stale"
    subject: "Subject"


@dataclass(eq=False)
class AlreadyAnswered(Stale):
    code = "already_answered"
    answer: str


@dataclass(eq=False)
class JustEntered(PerhapsTwice):
    code = "just_entered"
    move: str  # a tile, or "spend"
    name: str


class NeedsTurns(Illegal):
    code = "needs_turns"


class AppKeepsTurns(Illegal):
    code = "app_keeps_turns"


class ComputersNeedTurns(Illegal):
    code = "computers_need_turns"


class NoTokenDue(Illegal):
    code = "no_token_due"


class AlreadyCursing(Illegal):
    code = "already_cursing"


class AlreadyGuessed(Illegal):
    code = "already_guessed"


class AlreadyRevealed(Illegal):
    code = "already_revealed"


@dataclass(eq=False)
class CurseHoldsFloor(Illegal):
    code = "curse_holds_floor"
    name: str


class FirstPage(Illegal):
    code = "first_page"


class NoCurseInRound2(Illegal):
    code = "no_curse_in_round2"


class NoCurseToken(Illegal):
    code = "no_curse_token"


class NoGuess(Illegal):
    code = "no_guess"


class NoQuestion(Illegal):
    code = "no_question"


@dataclass(eq=False)
class NoSuchObject(Illegal):
    code = "no_such_object"
    count: int


class NoTie(Illegal):
    code = "no_tie"


class NotCursing(Illegal):
    code = "not_cursing"


@dataclass(eq=False)
class NotOpenTo(Illegal):
    code = "not_open_to"
    name: str
    field: str | None = None


class NotRevealed(Illegal):
    code = "not_revealed"


@dataclass(eq=False)
class NotTheSculptor(Illegal):
    code = "not_the_sculptor"
    name: str


class NothingOpen(Illegal):
    code = "nothing_open"


class NothingToChange(Illegal):
    code = "nothing_to_change"


class ObjectClosed(Illegal):
    code = "object_closed"


class SittingOut(Illegal):
    code = "sitting_out"


class ObjectSolved(Illegal):
    code = "object_solved"


class OffTheRing(Illegal):
    code = "off_the_ring"


@dataclass(eq=False)
class OffTheTrack(Illegal):
    code = "off_the_track"
    low: int
    high: int
    field: str | None = None


class OwnObject(Illegal):
    code = "own_object"


class StillSculpting(Illegal):
    code = "still_sculpting"


@dataclass(eq=False)
class TooFewElfstones(Illegal):
    code = "too_few_elfstones"
    held: int


@dataclass(eq=False)
class VerdictDue(Illegal):
    code = "verdict_due"
    name: str


class WordsLocked(Illegal):
    code = "words_locked"


@dataclass(eq=False)
class WrongPhase(Illegal):
    code = "wrong_phase"
    phase: str


@dataclass(eq=False)
class BadPosition(Malformed):
    code = "bad_position"
    limit: int


class OwnWording(Illegal):
    code = "own_wording"


class FlaggedWording(Illegal):
    code = "flagged_wording"


class RingBeginsWithQuestion(Malformed):
    code = "ring_begins_with_question"


@dataclass(eq=False)
class StripTooLong(Illegal):
    code = "strip_too_long"
    arrows: int
    room: int
    players: int


class StripUnreadable(Malformed):
    code = "strip_unreadable"


class WordHasSpace(Malformed):
    code = "word_has_space"


class WordNeedsLetter(Malformed):
    code = "word_needs_letter"


@dataclass(eq=False)
class WrongWordCount(Malformed):
    code = "wrong_word_count"
    count: int
