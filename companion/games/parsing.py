"""One way from untrusted data to a checked model, for forms, JSON and records alike."""

import json
from inspect import get_annotations
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from companion.games import refusals
from companion.games.refusals import Malformed

_REFUSALS: dict[str, type[Malformed]] = {
    "missing": refusals.FieldMissing,
    "extra_forbidden": refusals.FieldUnknown,
    "greater_than_equal": refusals.NumberTooSmall,
    "less_than_equal": refusals.NumberTooLarge,
    "int_parsing": refusals.NotANumber,
    "int_type": refusals.NotANumber,
    "too_short": refusals.ListTooShort,
    "too_long": refusals.ListTooLong,
    "literal_error": refusals.NotAChoice,
    "json_invalid": refusals.NotJson,
}
_LONGEST_FIELD_NAME = 60


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", hide_input_in_errors=True, allow_inf_nan=False, defer_build=True
    )


M = TypeVar("M", bound=Model)


def parse(model: type[M], data: object, *, from_form: bool = False) -> M:
    """A form has only strings, so "3" may stand for 3. In JSON it may not."""
    try:
        return model.model_validate_json(json.dumps(data), strict=not from_form)
    except RecursionError:
        raise refusals.NestedTooDeeply() from None
    except ValidationError as invalid:
        error = invalid.errors(include_input=False)[0]
    field = ".".join(map(str, error["loc"]))[:_LONGEST_FIELD_NAME] or None
    context = error.get("ctx", {})
    if isinstance(cause := context.get("error"), Malformed):
        cause.field = cause.field or field
        raise cause
    kind = _REFUSALS.get(error["type"], refusals.FieldInvalid)
    refusal = kind(**{fact: context[fact] for fact in get_annotations(kind) if fact in context})
    refusal.field = field
    raise refusal
