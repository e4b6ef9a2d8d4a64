"""The refusals that have nothing to do with a game's rules."""

from dataclasses import dataclass

from companion.games.refusals import Illegal, Malformed, Refusal, Stale


class Forbidden(Refusal):
    """This device has no seat, or no right."""


class Missing(Refusal):
    """There is no such table, page or picture."""


class Damaged(Refusal):
    """What is stored of this table cannot be read."""


class TooLarge(Refusal):
    """The input is over a size limit."""


class TooSlow(Refusal):
    """The request stopped arriving."""


class TooMany(Refusal):
    """A rate or a count is at its limit."""


class Unsaved(Refusal):
    """The database did not take the change."""


@dataclass(eq=False)
class EntryDamaged(Damaged):
    code = "entry_damaged"
    number: int


class TableDamaged(Damaged):
    code = "table_damaged"


class ComputersSeat(Forbidden):
    code = "computers_seat"


class HostOnly(Forbidden):
    code = "host_only"


class NeedsSecondDevice(Forbidden):
    code = "needs_second_device"


class NeedsSecondPlayer(Forbidden):
    code = "needs_second_player"


class NoPinTriesLeft(Forbidden):
    code = "no_pin_tries_left"


class NoSeat(Forbidden):
    code = "no_seat"


class NotInTheOpen(Forbidden):
    code = "not_in_the_open"


class NotPublicYet(Forbidden):
    code = "not_public_yet"


class NotYourPiece(Forbidden):
    code = "not_your_piece"


class NotYourSeat(Forbidden):
    code = "not_your_seat"


class NotYoursToApprove(Forbidden):
    code = "not_yours_to_approve"


@dataclass(eq=False)
class OldPhoneIsHere(Forbidden):
    code = "old_phone_is_here"
    name: str


class PinNeeded(Forbidden):
    code = "pin_needed"


class PlayersDecide(Forbidden):
    code = "players_decide"


class RefereeOnly(Forbidden):
    code = "referee_only"


class SeatCovered(Forbidden):
    code = "seat_covered"


class AlreadyStarted(Illegal):
    code = "already_started"


@dataclass(eq=False)
class ColourTaken(Illegal):
    code = "colour_taken"
    name: str


class NoComputers(Illegal):
    code = "no_computers"


class NoPerson(Illegal):
    code = "no_person"


class NameTaken(Illegal):
    code = "name_taken"


class NotStarted(Illegal):
    code = "not_started"


class NothingToCaption(Illegal):
    code = "nothing_to_caption"


class NothingToFlag(Illegal):
    code = "nothing_to_flag"


class NothingToHide(Illegal):
    code = "nothing_to_hide"


class NothingToUndo(Illegal):
    code = "nothing_to_undo"


class RefereesEntryHasSeat(Illegal):
    code = "referee_only"


class SameNameTwice(Illegal):
    code = "same_name_twice"


class TableFull(Illegal):
    code = "table_full"


@dataclass(eq=False)
class WrongPlayerCount(Illegal):
    code = "wrong_player_count"
    low: int
    high: int


class SeatOutOfRange(Malformed):
    code = "no_such_seat"


class NotAPicture(Malformed):
    code = "not_a_picture"


class NotAnObject(Malformed):
    code = "not_an_object"


@dataclass(eq=False)
class NotUnicode(Malformed):
    code = "not_unicode"
    line: int


@dataclass(eq=False)
class UnknownFormat(Malformed):
    code = "unknown_format"
    format: int
    rules: int


class InviteSpent(Missing):
    code = "invite_spent"


class NoPage(Missing):
    code = "no_page"


@dataclass(eq=False)
class NoTable(Missing):
    code = "no_table"
    deleted: bool


class StaleTap(Stale):
    code = "stale"


@dataclass(eq=False)
class EnteredAlready(StaleTap):
    code = "stale"
    name: str | None  # None for the host


@dataclass(eq=False)
class FileTooLarge(TooLarge):
    code = "file_too_large"
    megabytes: int
    field: str | None = None


@dataclass(eq=False)
class PictureTooLong(TooLarge):
    code = "picture_too_long"
    limit: int
    field: str | None = None


@dataclass(eq=False)
class TooManyPixels(TooLarge):
    code = "too_many_pixels"
    limit: int
    field: str | None = None


@dataclass(eq=False)
class LogFull(TooMany):
    code = "log_full"
    limit: int


class TooManyClaims(TooMany):
    code = "too_many_claims"


@dataclass(eq=False)
class TooManyStreams(TooMany):
    code = "too_many_streams"
    limit: int


@dataclass(eq=False)
class TooManyTabs(TooMany):
    code = "too_many_tabs"
    limit: int


class CannotSave(Unsaved):
    code = "cannot_save"
