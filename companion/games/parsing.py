"""One way from untrusted data to a checked model, for forms, JSON and records alike."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from companion.games.refusals import Malformed

_CODES = {
    "missing": "field_missing",
    "extra_forbidden": "field_unknown",
    "greater_than_equal": "number_too_small",
    "less_than_equal": "number_too_large",
    "int_parsing": "not_a_number",
    "int_type": "not_a_number",
    "too_short": "list_too_short",
    "too_long": "list_too_long",
    "literal_error": "not_a_choice",
    "json_invalid": "not_json",
}
LONGEST_FIELD_NAME = 60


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
        raise Malformed("nested_too_deeply") from None
    except ValidationError as invalid:
        error = invalid.errors(include_input=False)[0]
    field = (
        ".".join(_as_spelled(error["loc"], data, is_missing=error["type"] == "missing"))[:LONGEST_FIELD_NAME]
        or None
    )
    context = error.get("ctx", {})
    if isinstance(cause := context.get("error"), Malformed):
        cause.field = cause.field or field
        raise cause
    raise Malformed(_CODES.get(error["type"], "field_invalid"), field=field, **context)


def _as_spelled(location: Sequence[int | str], data: Any, *, is_missing: bool) -> Iterator[str]:
    """The keys that lead to a fault. pydantic mixes in the names of the types that it has tried."""
    for depth, key in enumerate(location, start=1):
        keys = data if isinstance(data, Mapping) else range(len(data)) if isinstance(data, list) else ()
        if key in keys:
            data = data[key]
            yield str(key)
        elif is_missing and depth == len(location):
            yield str(key)
