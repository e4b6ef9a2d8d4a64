"""What "Try it alone" adds to a phone: words to begin with, which stay in sight."""

import random
from collections.abc import Mapping

from companion.games.barbarossa.computer import figures
from companion.games.barbarossa.view import View
from companion.games.barbarossa.words import ideas
from companion.screens.page_view import PageView


def first_words(code: str, count: int, language: str, for_child: bool) -> list[str]:
    """The same each time that this table's cards are drawn."""
    offered = ideas.nouns(language, ideas.PICTURES if for_child else "easy")
    unlike_figures = [word for word in offered if not figures.subject_of(word)]
    return random.Random(code).sample(unlike_figures, count)


def nicknames(view: PageView, play: View) -> Mapping[int, str | None]:
    """Alone there is no clay to remember one's own words by, and no neighbour to hide them from."""
    if not (view.practice and play.hand) or play.ending:
        return play.nicknames
    own = (each.label.number for each in play.sculptures if each.label.owner == view.you)
    return {**play.nicknames, **{n: word or None for n, word in zip(own, play.hand.own_words, strict=True)}}
