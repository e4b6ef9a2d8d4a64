"""Lists the Python names that a release offers: `python -m tests.support.public_names`, in its checkout."""

import ast
import inspect
import pkgutil
from importlib import import_module

from pydantic import BaseModel

import companion.games

SINGLE_NAMES = (
    "companion.app:create_app",
    "companion.app:Reach",
    "companion.app:World",
    "companion.web.reach:Reach",
    "companion.tables.table:World",
    "companion.cli:main",
)


def _defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (each.id for each in node.targets if isinstance(each, ast.Name))
        elif isinstance(node, ast.AnnAssign):
            yield node.target.id


def _members(kind):
    own = (each for each in kind.__mro__ if each.__module__.startswith("companion"))
    return sorted({name for each in own for name in vars(each) if not name.startswith(("_", "model_"))})


def parameters(thing):
    """Their names in order, with a question mark on those that can be left out."""
    ours = getattr(thing, "__module__", "").startswith("companion")
    if not ours or not (inspect.isfunction(thing) or inspect.isclass(thing)):
        return None
    if inspect.isclass(thing) and issubclass(thing, BaseModel):  # its signature is built at first use
        return [name if field.is_required() else f"{name}?" for name, field in thing.model_fields.items()]
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    needed = (each for each in found if each.default is each.empty and each.kind is not each.VAR_KEYWORD)
    needed = {each.name for each in needed}
    return [each.name if each.name in needed else f"{each.name}?" for each in found]


def public_names():
    games = [each.name for each in pkgutil.walk_packages(companion.games.__path__, "companion.games.")]
    whole = [import_module(name) for name in ("companion.tables.record", *games)]
    names = [f"{each.__name__}:{name}" for each in whole for name in _defined_in(each) if name[0] != "_"]
    for name in (*SINGLE_NAMES, *names):
        yield name
        if inspect.isclass(thing := pkgutil.resolve_name(name)):
            yield from (f"{name}.{member}" for member in _members(thing))


if __name__ == "__main__":
    for name in public_names():
        print(name, *parameters(pkgutil.resolve_name(name)) or ())
