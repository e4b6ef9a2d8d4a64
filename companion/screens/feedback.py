"""A refusal on its way back to a plain form, with what was typed. With scripts, the page keeps both."""

from typing import NamedTuple


class Feedback(NamedTuple):
    message: str = ""
    form: str | None = None
    field: str | None = None
    typed: tuple[tuple[str, str], ...] = ()  # by field, with "words.0" for an item of a list
    again: str | None = None  # what a button can send once more, to say that it was meant

    def value(self, form: str, field: str, default: object = "") -> object:
        return dict(self.typed).get(field, "") if form == self.form else default

    def beside(self, form: str, field: str) -> str:
        return self.message if (form, field) == (self.form, self.field) else ""

    @property
    def place(self) -> str:
        """The id of the element that shows the message, if the page has one."""
        return f"{self.form}-{self.field}-problem"


NO_FEEDBACK = Feedback()
