"""What a button sends. It has room for one value, so the fields of a model are packed as a query string."""

from collections.abc import Mapping
from typing import Any, NewType
from urllib.parse import urlencode

from companion.games.entries import Action
from companion.games.parsing import Model

ButtonValue = NewType("ButtonValue", str)


def sends(model: Model, *, on_behalf_of: int | None = None) -> ButtonValue:
    fields = model.dump() if isinstance(model, Action) else model.model_dump(exclude_defaults=True)
    return _packed(fields if on_behalf_of is None else {**fields, "for": on_behalf_of})


def begins(kind: type[Action], **fields: int | str) -> ButtonValue:
    """An action that the inputs of its form complete."""
    if unknown := fields.keys() - kind.model_fields.keys():
        raise TypeError(f"{kind.__name__} has no field {unknown}")
    return _packed({"type": kind.type, **fields})


def _packed(fields: Mapping[str, Any]) -> ButtonValue:
    pairs = {
        f"{name}[]" if isinstance(value, list | tuple) else name: (
            str(value).lower() if isinstance(value, bool) else value
        )
        for name, value in fields.items()
    }
    return ButtonValue(urlencode(pairs, doseq=True))
