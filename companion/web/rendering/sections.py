"""Sections to HTML. Each distinct one is rendered once, for all who share it."""

import hashlib
import re
from collections.abc import Iterator, Set
from functools import cache, lru_cache
from typing import Any, NamedTuple

from flask import current_app
from markupsafe import Markup

from companion.screens.section import Section
from companion.web.rendering.style import Look

SECTIONS_KEPT = 8192
_WHITESPACE = re.compile(r"[ \n\r]{2,}|[\n\r]")
_TAG_NAME = re.compile(r"<\w+")


def slot(name: str) -> Markup:
    """Where a section's template wants a child. Players' text is escaped, so it cannot look like one."""
    return Markup(f"<!--{name}-->")


@cache
def _names_in(kind: type) -> tuple[str, ...]:
    return tuple(name for name in vars(kind) if not name.startswith("_") and kind is not tuple)


def _html_of(template: str, model: tuple[Any, ...]) -> str:
    """`render_template` would add the request, which those who share a section do not."""
    variables = {name: getattr(model, name) for name in _names_in(type(model))}
    return current_app.jinja_env.get_template(template).render(variables)


def render_afresh(section: Section) -> str:
    """A section with its children, for a panel: nobody shares it, and a note's line breaks matter."""
    html = _html_of(section.template, section.model)
    for child in section.children:
        html = html.replace(slot(child.name), render_afresh(child))
    return html


class Rendered(NamedTuple):
    name: str
    html: str  # with slots for its children
    digest: str  # of that HTML
    children: tuple["Rendered", ...]
    digests: frozenset[str]  # its own, and those of all below it
    checksum: int  # their sum

    def whole(self) -> str:
        html = self.html
        for child in self.children:
            html = html.replace(f"<!--{child.name}-->", child.whole())
        return html

    def missing_from(self, digests: Set[str]) -> Iterator[str]:
        """The sections that a tab with these digests lacks, marked for htmx to morph them into place."""
        if self.digest not in digests:
            yield _with_attributes(self.whole(), 'hx-swap-oob="outerMorph"')
            return
        for child in self.children:
            if not child.digests <= digests:
                yield from child.missing_from(digests)


class Renderer:
    def __init__(self) -> None:
        self._alone = lru_cache(SECTIONS_KEPT)(_render_alone)

    def render(self, section: Section, look: Look) -> Rendered:
        alone = self._alone
        own = alone(*section[:3], look)
        if not section.children:
            return own
        children = tuple(
            [
                self.render(each, look) if each.children else alone(*each[:3], look)
                for each in section.children
            ]
        )
        digests = own.digests.union(*[each.digests for each in children])
        checksum = own.checksum + sum([each.checksum for each in children])
        return Rendered(own.name, own.html, own.digest, children, digests, checksum)


def _render_alone(name: str, template: str, model: tuple[Any, ...], _look: Look) -> Rendered:
    html = _WHITESPACE.sub(" ", _html_of(template, model).strip())
    digest = hashlib.blake2b(f"{name} {html}".encode(), digest_size=5).hexdigest()
    html = _with_attributes(html, f'id="{name}" data-digest="{digest}"')
    return Rendered(name, html, digest, (), frozenset({digest}), int(digest, 16))


def _with_attributes(html: str, attributes: str) -> str:
    """On the root element, straight after its name: a translated attribute may hold a ">"."""
    tag = _TAG_NAME.match(html)
    assert tag, "A section's template has one root element."
    return f"{tag[0]} {attributes}{html[tag.end() :]}"
