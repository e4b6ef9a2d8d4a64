"""Why something was refused. The sentence for each code is in a `_refusals.html` template."""


class Refusal(Exception):
    """A refusal changes nothing. Its facts fill the sentence, so they never hold a secret."""

    def __init__(self, code: str, *, field: str | None = None, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.facts = facts


class Malformed(Refusal, ValueError):
    """The input makes no sense in any position. As a ValueError, pydantic locates it for us."""


class Illegal(Refusal):
    """The input is well-formed, but against the rules here and now."""
