"""What the documents promise of the source itself."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from companion.web.resources import STATIC, TEMPLATES

ROOT = Path(__file__).parent.parent
# Each came after iOS 15.4, Chrome 108 or Firefox 121, and has been tempting.
TOO_NEW = {
    ".css": r"color-mix|light-dark\(|overflow: clip|[^-]mask-image|@container|@scope|@starting-style|subgrid"
    r"|text-wrap(?!-style)|\d(cq\w+|lh)\b|&|@media[^{]*[<>]|:popover-open|:user-(in)?valid",
    ".js": r"AbortSignal\.(timeout|any)|requestSubmit|\.toSorted|\.toReversed|withResolvers|groupBy"
    r"|\(\?<[=!]|checkVisibility\(|OffscreenCanvas|showPopover|startViewTransition",
}


def normalised(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {normalised(re.match(r"[\w.-]+", each)[0]) for each in project["dependencies"]}
    imported = set()
    for file in (ROOT / "companion").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
                imported |= {name.partition(".")[0] for name in names}
    providers = packages_distributions()
    libraries = imported - sys.stdlib_module_names - {"companion"}
    assert {name for name in libraries if not declared & set(map(normalised, providers[name]))} == set()


def test_styles_and_scripts_keep_within_the_oldest_browsers():
    own = [file for file in STATIC.rglob("*") if file.suffix in TOO_NEW and "vendor" not in file.parts]
    assert len(own) > 10
    found = {file.name: re.search(TOO_NEW[file.suffix], file.read_text("utf-8")) for file in own}
    assert {name: match[0] for name, match in found.items() if match} == {}


def test_no_template_line_is_longer_than_the_formatter_wants():
    """djLint wraps tags, but leaves a long expression as it is."""
    lines = (
        (file, line) for file in TEMPLATES.rglob("*.html") for line in file.read_text("utf-8").splitlines()
    )
    assert [(file.name, line) for file, line in lines if len(line) > 120] == []
