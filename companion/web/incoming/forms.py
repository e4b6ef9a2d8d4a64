"""Reading a request's body, whether JSON or a form."""

import hashlib
from functools import cache
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl

import htmx_flask
from flask import g, request
from pydantic import Field
from pydantic_core import from_json
from werkzeug.datastructures import MultiDict

from companion.games.parsing import LONGEST_FIELD_NAME, Model, parse
from companion.games.refusals import Malformed
from companion.tables.storage.persistence import Receipt

M = TypeVar("M", bound=Model)
_OWN_FIELDS = frozenset({"form_name", "do", "version"})


class CommonFields(Model):
    """What any POST to a table may carry beside its own fields."""

    seat: int | None = None
    id: Annotated[str, Field(min_length=1, max_length=200)] | int | None = None


class NoFields(Model):
    pass


class Confirmation(Model):
    confirm: bool = False


def wants_json() -> bool:
    return request.is_json or request.accept_mimetypes.best == "application/json"


def from_htmx() -> bool:
    return bool(htmx_flask.request.htmx)


def body() -> dict[str, Any]:
    if "body" not in g:
        g.body = _json_body() if request.is_json else _form_body()
    data: dict[str, Any] = g.body
    return data


def _json_body() -> dict[str, Any]:
    try:
        data = from_json(request.get_data() or b"{}", allow_inf_nan=False)
    except ValueError as error:
        raise Malformed("not_json", error=str(error)) from None
    if not isinstance(data, dict):
        raise Malformed("not_an_object")
    return data


def _form_body() -> dict[str, Any]:
    """A button sends one value, so `do` packs several fields.

    A blank field is left out. `name[]` is a list that keeps its blanks, `name[+]` one that drops them.
    """
    data: dict[str, Any] = {}
    for source in (request.form, MultiDict(parse_qsl(request.form.get("do", "")))):
        for name, values in source.lists():
            if name.endswith("[]"):
                data[name.removesuffix("[]")] = values
            elif name.endswith("[+]"):
                data[name.removesuffix("[+]")] = [value for value in values if value]
            elif values[-1]:
                data[name] = values[-1]
    return data


@cache
def fields_of(model: type[Model]) -> frozenset[str]:
    return frozenset({each.alias or name for name, each in model.model_fields.items()})


def read(model: type[M], *beside: type[Model]) -> M:
    """The body of a route that takes this model's fields, and those `beside` it. Every POST calls it."""
    at_a_table = (CommonFields,) if "code" in (request.view_args or {}) else ()
    models: tuple[type[Model], ...] = (model, *beside, *at_a_table)
    known = {name for each in models for name in fields_of(each)}
    # One of the app's own forms also holds the fields of its other buttons.
    is_own_form = not request.is_json and (from_htmx() or not _OWN_FIELDS.isdisjoint(request.form))
    for key in () if is_own_form else body():
        if key not in known:
            raise Malformed("field_unknown", field=key[:LONGEST_FIELD_NAME])
    return read_part(model)


def read_part(model: type[M]) -> M:
    names = fields_of(model)
    return parse(model, {k: v for k, v in body().items() if k in names}, from_form=not request.is_json)


def number_in_query(name: str) -> int | None:
    if not request.args.get(name):
        return None
    number = request.args.get(name, type=int)
    if number is None:
        raise Malformed("not_a_number", field=name)
    return number


def form_name() -> str | None:
    """Only the app's own forms have one."""
    return request.form.get("form_name")


def typed_fields() -> tuple[tuple[str, str], ...]:
    """The form's text by field, with "words.0" for an item of a list."""
    return tuple(
        (f"{name.partition('[')[0]}.{index}" if "[" in name else name, value)
        for name, values in request.form.lists()
        for index, value in enumerate(values)
    )


def receipt(device: str, named: str | int | None) -> Receipt | None:
    """What tells a repeated request from a new one: its `id` or, for a plain form, all that it sends."""
    if named is not None:
        return device, str(named)
    if not request.is_json and "version" in body():
        sent = ascii((request.full_path, body()))
        return device, hashlib.sha256(sent.encode()).hexdigest()[:24]
    return None
