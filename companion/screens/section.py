"""A section: the part of a screen that is rendered, cached and sent as one."""

from typing import Any, NamedTuple


class Section(NamedTuple):
    """The template has one root element, whose id becomes `name`, and a `slot(name)` for each child.

    The model is a NamedTuple. The template gets its fields and properties, and nothing else.
    A model is built for every viewer at every change, so what only the template needs is a property.
    """

    name: str
    template: str
    model: tuple[Any, ...] = ()
    children: tuple["Section", ...] = ()


def empty(name: str) -> Section:
    """It holds a slot's place, so that its parent need not be sent again when there is something to show."""
    return Section(name, "table/empty.html")
