"""Keeps programs working that were written against an earlier release.

Nothing else in the package uses what this module sets up. `companion/__init__.py` runs it once, and
`tests/released_names.txt` lists every name that has to be there.
"""

import sys
from importlib import import_module

from companion.games import barbarossa
from companion.games.barbarossa.rules import finale, sealing

# These modules were directly in `companion.games.barbarossa`.
_MOVED_INTO = {
    "rules": "corrections curses finale guards guesses hints letters lots prompts scoring sealing turn",
    "words": "deck ideas lexicon spelling",
    "view": "awards doubts knowledge notebook story summary verification",
    "computer": "deduction figures",
}
for _folder, _names in _MOVED_INTO.items():
    for _name in _names.split():
        _module = import_module(f"{barbarossa.__name__}.{_folder}.{_name}")
        sys.modules[f"{barbarossa.__name__}.{_name}"] = _module
        setattr(barbarossa, _name, _module)


def _add(owner: object, **members: object) -> None:
    for name, member in members.items():
        setattr(owner, name, member)


_add(sealing, reveal=finale.reveal, uncover=finale.uncover)
