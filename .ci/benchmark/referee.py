"""How well the referee doubts answers, judges guesses and checks spellings."""

from functools import partial
from timeit import timeit

import psutil

from companion.games.barbarossa.words.judge import judge
from companion.games.barbarossa.words.spelling import suggestions
from companion.web.incoming.language import LANGUAGES
from tests.support import word_sets
from tests.support.honest_answers import plain_lies, true_answers


def doubts():
    lies, truths, unknown = plain_lies(), true_answers(), true_answers(known=False)
    for what, share, target, holds in (
        ("plain lies that are doubted", lies, "> 90%", lies.doubted > 0.9 * lies.of),
        ("true answers that are doubted", truths, "< 1%", truths.doubted < 0.01 * truths.of),
        ("the same, had the words been unknown", unknown, "< 1%", unknown.doubted < 0.01 * unknown.of),
    ):
        yield what, f"{share.doubted} of {share.of}: {share.doubted / share.of:.1%}", target, holds


def words():
    for language in LANGUAGES:
        for what, count, of, target, holds in word_sets.shares(language):
            yield f"{language}: {what}", f"{count} of {of}: {count / of:.1%}", target, holds
    judge.cache_clear()
    times = [
        timeit(partial(judge, guess, word, language, language), number=1)
        for language in LANGUAGES
        for word, guess, *_ in word_sets.rows("verdicts", language)
    ]
    yield "the slowest of those verdicts", f"{1000 * max(times):.0f} ms", "< 50 ms", max(times) < 0.05


def word_lists():
    """Run it alone, or the lists are there already."""
    for language in LANGUAGES:
        before = psutil.Process().memory_info().rss
        suggestions("qwertz", language)
        yield (
            f"{language}: word list and names",
            f"{(psutil.Process().memory_info().rss - before) >> 20} MB",
            "",
            None,
        )
