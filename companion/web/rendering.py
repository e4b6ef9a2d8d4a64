"""Sections to HTML. Each distinct one is rendered once, for all who share it."""

import hashlib
import re
from collections.abc import Callable, Hashable, Iterator, Set
from functools import cache, lru_cache
from typing import Any, NamedTuple

from flask import render_template
from markupsafe import Markup

from companion.screens.section import Section

SECTIONS_KEPT = 8192
_INDENTATION = re.compile(r"\s*\n\s*", re.ASCII)


def slot(name: str) -> Markup:
    """Where a section's template wants a child. Players' text is escaped, so it cannot look like one."""
    return Markup(f"<!--{name}-->")


@cache
def _names_in(kind: type) -> tuple[str, ...]:
    return tuple(name for name in vars(kind) if not name.startswith("_") and kind is not tuple)


def variables(model: tuple[Hashable, ...]) -> dict[str, Any]:
    return {name: getattr(model, name) for name in _names_in(type(model))}


def render_afresh(section: Section) -> str:
    """A section with its children, for a panel: nobody shares it, and a note's line breaks matter."""
    html = render_template(section.template, **variables(section.model))
    for child in section.children:
        html = html.replace(slot(child.name), render_afresh(child))
    return html


class Rendered(NamedTuple):
    name: str
    digest: str  # of its own HTML, without its children's
    html: str
    children: tuple["Rendered", ...]

    def whole(self) -> str:
        html = self.html
        for child in self.children:
            html = html.replace(f"<!--{child.name}-->", child.whole())
        return html

    def digests(self) -> Iterator[str]:
        yield self.digest
        for child in self.children:
            yield from child.digests()

    def missing_from(self, digests: Set[str]) -> Iterator[str]:
        """The sections that a tab with these digests lacks, marked for htmx to morph them into place."""
        if self.digest in digests:
            for child in self.children:
                yield from child.missing_from(digests)
        else:
            yield _with_attributes(self.whole(), 'hx-swap-oob="outerMorph"')


class Renderer:
    def __init__(self) -> None:
        self._render: Callable[..., tuple[str, str]] = lru_cache(SECTIONS_KEPT)(_render)

    def render(self, section: Section, language: str) -> Rendered:
        name, template, model, children = section
        digest, html = self._render(name, template, model, language)
        return Rendered(name, digest, html, tuple([self.render(child, language) for child in children]))


def _render(name: str, template: str, model: tuple[Hashable, ...], _language: str) -> tuple[str, str]:
    html = _INDENTATION.sub(" ", render_template(template, **variables(model)).strip())
    digest = hashlib.blake2b(f"{name} {html}".encode(), digest_size=5).hexdigest()
    return digest, _with_attributes(html, f'id="{name}" data-digest="{digest}"')


def _with_attributes(html: str, attributes: str) -> str:
    """On the root element. A ">" within an attribute's value is escaped, so the first one ends its tag."""
    return html.replace(">", f" {attributes}>", 1)
