"""Holds the judge and the spelling check against sets that were written without sight of either."""

from pathlib import Path

from companion.games.barbarossa.words.judge import judge
from companion.games.barbarossa.words.spelling import suggestions

SETS = Path(__file__).parent.parent / "word_sets"


def rows(name, language, folder=SETS):
    lines = (folder / f"{name}-{language}.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def verdicts(language, folder=SETS):
    """Each case, with whether it should be accepted and whether it is."""
    return [
        (word, guess, label == "right", judge(guess, word, language, language).right)
        for word, guess, label, _ in rows("verdicts", language, folder)
    ]


def spellings(language, folder=SETS):
    """Each word, with whether it should be queried and whether it is."""
    return [
        (typed, label == "slip", suggestions(typed, language) is not None)
        for typed, label, *_ in rows("spelling", language, folder)
    ]


def shares(language, folder=SETS):
    """Each figure as (name, count, of how many, target, whether it holds)."""
    judged, spelled = verdicts(language, folder), spellings(language, folder)
    for name, results, least, most in (
        ("verdicts right", [wanted == got for *_, wanted, got in judged], 95, None),
        ("different words accepted", [got for *_, wanted, got in judged if not wanted], None, 2),
        ("correct words queried", [got for _, wanted, got in spelled if not wanted], None, 2),
        ("slips caught", [got for _, wanted, got in spelled if wanted], 90, None),
    ):
        percent = 100 * sum(results) / len(results)
        holds = percent >= least if least else percent < most
        yield name, sum(results), len(results), f"≥ {least}%" if least else f"< {most}%", holds
