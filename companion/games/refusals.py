"""Why something was refused. There is one class for each HTTP status, and a code says the rest.

`raise Illegal("not_your_turn", name="Ada")` answers 409 with the sentence of the macro `not_your_turn`, in
the game's `refusals.html` or else in the shared one.
"""


class Refusal(Exception):
    """Scripts see its code. Its facts fill in the sentence, and so hold no secret."""

    status = 500

    def __init__(self, code: str, *, field: str | None = None, **facts: object) -> None:
        super().__init__(code)
        self.code, self.field, self.facts = code, field, facts

    def __getitem__(self, fact: str) -> object:
        """A template reads a fact as `refusal.name`."""
        return self.facts[fact]


class Malformed(Refusal, ValueError):
    """The input makes no sense in any position. As a ValueError, pydantic locates it for us."""

    status = 400


class Forbidden(Refusal):
    status = 403


class Missing(Refusal):
    status = 404


class TooSlow(Refusal):
    status = 408


class Illegal(Refusal):
    """The input is well-formed, but against the rules here and now."""

    status = 409


class Stale(Refusal):
    """The tap was meant for a position that has passed."""

    status = 409


class Damaged(Refusal):
    """What is stored of this table cannot be read."""

    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unsaved(Refusal):
    status = 503
