"""Jinja, less the overhead that made up half of each push: one move renders five screens."""

import re
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from jinja2 import Environment
from jinja2.runtime import Context
from markupsafe import Markup


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call directly. The price: no global can ask for the context with `pass_context`."""
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return function(*args, **kwargs)


class QuickEnvironment(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, since Jinja's own ChainMap would be searched through at every import."""
        return {**self.globals, **(d or {})}

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """Indentation is for the reader of a template; on the wire it is a third of the bytes."""
        return re.sub(r"\n +", "\n", source)


@lru_cache(maxsize=4096, typed=True)
def once(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """Call a macro, or reuse its output. It sees only its arguments, so nobody gets another's secret."""
    return macro(*arguments)
