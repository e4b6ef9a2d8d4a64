"""The kinds of refusal that have nothing to do with a game's rules. Each kind has its own HTTP status.

`raise Forbidden("host_only")` answers 403, with the sentence of the macro `host_only` in
`templates/refusals.html`. Keyword arguments fill the sentence in.
"""

from companion.games.refusals import Refusal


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
