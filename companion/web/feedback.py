"""Shows a refusal beside its field, with what was typed."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(eq=False)
class Feedback:
    """A refusal on its way back to the form that it came from."""

    message: str = ""
    field_name: str | None = None
    typed: dict[str, Any] = field(default_factory=dict)
    _placed: bool = False

    def value(self, form: str, name: str, default: object = "") -> object:
        if self.typed.get("form_name") != form:
            return default
        key, _, index = name.partition(".")
        typed = self.typed.get(key, "")
        return "".join(typed[int(index) : int(index) + 1]) if index else typed

    def beside(self, form: str, name: str) -> str:
        if (self.typed.get("form_name", form), self.field_name) != (form, name):
            return ""
        self._placed = True
        return self.message

    def unplaced(self) -> str:
        """The message, if no field has taken it. Templates ask last."""
        return "" if self._placed else self.message


NO_FEEDBACK = Feedback()  # one object, so that templates can reuse what they rendered with it
