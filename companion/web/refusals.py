"""What is refused before a request reaches a table."""

from dataclasses import dataclass

from companion.games.refusals import Malformed, Refusal, Stale
from companion.tables.refusals import Forbidden, TooLarge, TooMany, TooSlow, Unsaved


class OtherSite(Forbidden):
    code = "other_site"


class WrongOwnerKey(Forbidden):
    code = "wrong_owner_key"


@dataclass(eq=False)
class WrongPin(Forbidden):
    code = "wrong_pin"
    left: int
    field: str | None = None


@dataclass(eq=False)
class BadPin(Malformed):
    code = "bad_pin"
    least: int
    most: int


class FormUnreadable(Malformed):
    code = "form_unreadable"


class RequestIncomplete(Malformed):
    code = "request_incomplete"


class BadRequest(Refusal):
    code = "bad_request"


class Crashed(Refusal):
    code = "crashed"


class RequestGone(Stale):
    code = "request_gone"


@dataclass(eq=False)
class RequestTooLarge(TooLarge):
    code = "request_too_large"
    kilobytes: int


class TooManyTables(TooMany):
    code = "too_many_tables"


class TooManyUploads(TooMany):
    code = "too_many_uploads"


class TooManyWrongCodes(TooMany):
    code = "too_many_wrong_codes"


class DatabaseDamaged(Unsaved):
    code = "database_damaged"


class RequestStalled(TooSlow):
    code = "request_incomplete"


class CookiesBlocked(Forbidden):
    code = "cookies_blocked"


class OwnerOnly(Forbidden):
    code = "owner_only"
