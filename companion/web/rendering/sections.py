"""Sections to HTML. Each distinct one is rendered once, for all who share it."""

import hashlib
import re
from collections.abc import Callable, Mapping, Set
from functools import cache, lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from flask import Flask, current_app
from markupsafe import Markup

from companion.screens.page_view import PageView
from companion.screens.section import Section
from companion.web.rendering.style import TableStyle, styled

SECTIONS_KEPT = 8192  # enough for fifty tables
_TAG_NAME = re.compile(r"<\w+")


def slot(name: str) -> Markup:
    """Where a section's template wants a child. Players' text is escaped, so it cannot look like one."""
    return Markup(f"<!--{name}-->")


@cache
def _slot_of(template: str) -> str:
    return PurePosixPath(template).stem.replace("_", "-")


def _html_of(template: str, values: Mapping[str, object]) -> str:
    """`render_template` would add the request, which those who share a section do not."""
    return current_app.jinja_env.get_template(template).render(values)


def render_afresh(section: Section, view: PageView) -> str:
    """A panel with its children. Nobody shares it, so its templates get the whole view, too."""
    usual = {"view": view, "here": view.here, "names": view.names, "you": view.you, "feedback": view.feedback}
    html = _html_of(section.template, usual | section.values)
    for child in section.children:
        html = html.replace(slot(child.slot or _slot_of(child.template)), render_afresh(child, view))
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

    def missing_from(self, digests: Set[str]) -> str:
        """The sections that a page with these digests lacks, marked for htmx to morph them into place."""
        if self.digest not in digests:
            return _with_attributes(self.whole(), 'hx-swap-oob="outerMorph"')
        return "".join([each.missing_from(digests) for each in self.children if not each.digests <= digests])


def init_app(app: Flask) -> None:
    app.extensions["sections"] = lru_cache(SECTIONS_KEPT)(_render_alone)


def render(root: Section, style: TableStyle) -> Rendered:
    alone: Callable[..., Rendered] = current_app.extensions["sections"]

    def with_children(section: Section) -> Rendered:
        last_style, rendered = section.last_rendered
        if last_style is style and isinstance(rendered, Rendered):
            return rendered
        rendered = alone(style, section.slot, section.template, **section.values)
        if section.children:
            name, html, digest, _, digests, checksum = rendered
            children = tuple(map(with_children, section.children))
            digests = digests.union(*[each.digests for each in children])
            checksum += sum([each.checksum for each in children])
            rendered = Rendered(name, html, digest, children, digests, checksum)
        section.last_rendered = style, rendered
        return rendered

    return with_children(root)


def _render_alone(style: TableStyle, name: str, template: str, /, **values: object) -> Rendered:
    name = name or _slot_of(template)
    with styled(style):
        html = _html_of(template, {"names": style.names, **values})
    html = b" ".join(html.encode().split()).decode()  # as bytes, so that a no-break space stays
    digest = hashlib.blake2b(f"{name} {html}".encode(), digest_size=5).hexdigest()
    html = _with_attributes(html, f'id="{name}" data-digest="{digest}"')
    return Rendered(name, html, digest, (), frozenset({digest}), int(digest, 16))


def _with_attributes(html: str, attributes: str) -> str:
    """On the root element, straight after its name: a translated attribute may hold a ">"."""
    tag = _TAG_NAME.match(html)
    assert tag, "A section's template has one root element."
    return f"{tag[0]} {attributes}{html[tag.end() :]}"
