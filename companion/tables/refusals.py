"""The refusals that have nothing to do with a game's rules."""

from companion.games.refusals import Refusal


class Forbidden(Refusal):
    """This device has no seat, or no right."""


class Missing(Refusal):
    """There is no such table, page or picture."""


class Damaged(Refusal):
    """What is stored of this table cannot be read."""


class Stale(Refusal):
    """The tap was meant for a position that has passed."""


class TooLarge(Refusal):
    """The input is over a size limit."""


class TooSlow(Refusal):
    """The request stopped arriving."""


class TooMany(Refusal):
    """A rate or a count is at its limit."""


class Unsaved(Refusal):
    """The database did not take the change."""
