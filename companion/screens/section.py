"""A section: the part of a screen that is rendered, cached and sent as one."""

from functools import cache


class Section:
    """A template and the values that it gets, as in `Section("sections/hat.html", space=3)`.

    The template has one root element, and marks the place of a child with `slot("hat")`. A section's slot,
    which is also its element's id, is named as its file unless it says otherwise.
    The values are its cache key, so they must be hashable. The template also gets the players' `names`.
    """

    __slots__ = ("children", "last_rendered", "slot", "template", "values")

    def __init__(self, template: str, /, *children: "Section", slot: str = "", **values: object) -> None:
        self.template, self.children, self.slot, self.values = template, children, slot, values
        # With its style, so that a section from a cached function costs nothing the next time.
        self.last_rendered: tuple[object, object] = None, None


@cache
def empty(slot: str) -> Section:
    """It holds a slot's place, so that its parent need not be sent again when there is something to show."""
    return Section("table/empty.html", slot=slot)
