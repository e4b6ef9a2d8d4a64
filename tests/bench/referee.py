"""How well the referee doubts."""

from tests.support.honest_answers import plain_lies, true_answers


def doubts():
    lies, truths, unknown = plain_lies(), true_answers(), true_answers(known=False)
    for what, share, target, holds in (
        ("plain lies that are doubted", lies, "> 90%", lies.doubted > 0.9 * lies.of),
        ("true answers that are doubted", truths, "< 1%", truths.doubted < 0.01 * truths.of),
        ("the same, had the words been unknown", unknown, "< 1%", unknown.doubted < 0.01 * unknown.of),
    ):
        yield what, f"{share.doubted} of {share.of}: {share.doubted / share.of:.1%}", target, holds
