"""The foot of a phone when the app keeps the turns: the ring, the row of answers, and the buttons.

Each has a place of its own, so that a late finger finds what it aimed at, or nothing.
"""

from functools import lru_cache
from typing import Literal

from companion.games.barbarossa.clues import Judged, MagicianMove
from companion.games.barbarossa.view import Hand, View
from companion.screens.barbarossa import tips
from companion.screens.barbarossa.moves import is_paused, own_question
from companion.screens.common import offline_names
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty

Button = Literal["roll", "done", "got_a_no", "on_to_guessing", "no_letter", "withdraw"]
MOST_HOPS = 6
AIMING_MILLISECONDS = 2000
_ON_THE_LEFT = ("roll", "done")  # none of the others follows these, or comes before them, in the same place


def dock(view: PageView, play: View, hand: Hand, you: int, *, with_ring: bool) -> Section:
    button, tip = _button(view, play, hand, you), tips.due(view, play, you)
    row = verdict_row(view, play, hand) or _answer_row(view, play, you)
    if hand.may_tie:  # not where Curse was, or a second tap on that would start a roll-off
        row = Section("barbarossa/sections/tie.html", slot="row")
    if row is None and tip and button:
        row = Section("barbarossa/sections/tip.html", slot="row", topic=tip)
    if button:
        # A curse can be withdrawn by another player, and then the turn's own button comes back.
        on_the_left = button in _ON_THE_LEFT or (button == "withdraw" and play.phase in ("round1", "letter"))
        main = Section(
            "barbarossa/sections/main_action.html",
            button=button,
            on_the_left=on_the_left,
            turn=play.turns_begun,
        )
    elif (offline := offline_names(view)) and not view.waited_for:
        main = Section("barbarossa/sections/offline.html", slot="main-action", offline=offline)
    elif tip:
        main = Section("barbarossa/sections/tip.html", slot="main-action", topic=tip)
    else:
        main = Section(
            "barbarossa/sections/next_arrow.html",
            slot="main-action",
            arrows=play.arrows,
            moves=play.sculptor_moves,
        )
    return Section(
        "barbarossa/sections/dock.html",
        ring(play, you if button == "roll" else None) if with_ring else empty("board"),
        row or race(play, slot="row"),
        main,
        Section(
            "barbarossa/sections/curse.html",
            refusal=None if you in play.cursers else hand.curse_refusal,
            is_cursing=you in play.cursers,
        ),
    )


def ring(play: View, payer: int | None, *, for_another: bool = False) -> Section:
    """With a `payer`, each tile that they can afford is a button."""
    tiles, prices = play.settings.tiles, {}
    if payer is not None:
        _, elfstones, _, place = play.scores[payer]
        prices = {(place + steps) % len(tiles): steps for steps in range(1, min(elfstones, len(tiles)) + 1)}
    return Section(
        "barbarossa/sections/ring.html",
        *_on_the_ring(len(tiles), play.magicians, None if for_another else play.move),
        slot="board",
        tiles=tiles,
        prices=tuple(map(prices.get, range(len(tiles)))),
        other=payer if for_another else None,
    )


@lru_cache(256)
def _on_the_ring(count: int, magicians: tuple[int, ...], move: MagicianMove | None) -> tuple[Section, ...]:
    def on_tile(place: int) -> Section:
        hop = max(min(move.steps, MOST_HOPS) - (magicians[move.seat] - place) % count, 0) if move else 0
        return Section(
            "barbarossa/sections/on_tile.html",
            slot=f"on-tile-{place}",
            magicians=tuple(seat for seat, stands_on in enumerate(magicians) if stands_on == place),
            mover=move.seat if move and hop else None,
            hop=hop,
        )

    die = Section("barbarossa/sections/thrown.html", roll=roll_of(move))
    return *map(on_tile, range(count)), die


def roll_of(move: MagicianMove | None) -> tuple[int, int] | None:
    """Who has thrown the die, and what it shows."""
    return (move.seat, move.steps) if move and move.rolled else None


def race(play: View, *, slot: str, large: bool = False, hats: tuple[int, ...] | None = None) -> Section:
    return _race(slot, hats or play.hats, play.settings.star, play.settings.behind, large)


@lru_cache(256)
def _race(slot: str, hats: tuple[int, ...], star: int, behind: int, large: bool) -> Section:
    behind = max(behind, -min(hats))  # the final penalties have no floor
    track = {"star": star, "behind": behind, "large": large}
    racers = Section("barbarossa/sections/racers.html", slot=f"{slot}-hats", place=slot, hats=hats, **track)
    return Section("barbarossa/sections/race.html", racers, slot=slot, place=slot, **track)


def verdict_row(view: PageView, play: View, hand: Hand) -> Section | None:
    """For the sculptor and the guesser. With turns it stays after the verdict, and shows it."""
    guess, judged = play.awaited, play.reply
    if guess and hand.to_judge:
        return Section(
            "barbarossa/sections/judging.html",
            slot="row",
            guess=guess,
            to_judge=hand.to_judge,
            uncovered=view.alone,
            opens_on_waking=len(view.yours) == 1,
        )
    if guess and hand.own_guess and guess.label.owner not in view.computers:
        return Section(
            "barbarossa/sections/own_guess.html",
            slot="row",
            here=view.here,
            judge=None if play.settings.turns else guess.label.owner,
            entry=guess.entry,
            text=hand.own_guess,
        )
    is_shown = play.settings.turns and not guess and not own_question(play, view.you)
    if is_shown and isinstance(judged, Judged) and view.you in (judged.seat, judged.label.owner):
        return Section("barbarossa/sections/judged.html", slot="row", judged=judged)
    return None


def _answer_row(view: PageView, play: View, you: int) -> Section | None:
    question = play.question
    if question is None or you not in (question.asker, question.label.owner):
        return None
    if not own_question(play, you) and question.answer is None:
        return None
    sculptor, judged = question.label.owner, play.reply
    # A curse's verdict has just had this place. If another entered it, a finger may still be on its way.
    entered_by = isinstance(judged, Judged) and (judged.label.owner if judged.by is None else judged.by)
    is_covered = isinstance(judged, Judged) and you in (judged.seat, judged.label.owner) and entered_by != you
    return Section(
        "barbarossa/sections/answering.html",
        slot="row",
        entry=play.subject.entry if play.subject and not question.answer else None,
        answer=question.answer,
        by=(sculptor if question.by is None else question.by) if question.answer else None,
        other=None if you == sculptor else sculptor,
        may_answer=not question.answer and sculptor not in view.computers,
        no_just_given=_no_just_given(view, you),
        cover=judged if is_covered and not view.alone else None,
    )


def _no_just_given(view: PageView, you: int) -> int | None:
    """The entry of a spoken NO that another entered just before this question. Mine may be on its way too."""
    asked, *earlier = (each.line for each in view.feed)
    for line in earlier:
        is_a_no = any(e.kind == "got_a_no" or e.facts.get("answer") == "no" for e in line.events)
        is_recent = (asked.at or 0) - (line.at or 0) < AIMING_MILLISECONDS
        if is_a_no and is_recent and you not in (line.maker, asked.seat):
            return line.number
    return None


def _button(view: PageView, play: View, hand: Hand, you: int) -> Button | None:
    if you in play.cursers:
        return None if hand.own_guess else "withdraw"
    question = own_question(play, you)
    if play.turn != you or is_paused(play) or (question and question.label.owner in view.computers):
        return None
    if play.phase == "round1":
        return "on_to_guessing" if view.alone else "got_a_no"  # alone, nobody could say NO aloud
    return "roll" if play.phase == "move" else "no_letter" if play.phase == "letter" else "done"
