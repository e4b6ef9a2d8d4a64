"""What happens in the open, so that any phone or the host's screen can enter it `on_behalf_of` a player."""

from typing import NamedTuple, get_args

from companion.games.barbarossa import actions
from companion.games.barbarossa.clues import Label
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.view import Awaited, Score, View
from companion.screens.buttons import ButtonValue, sends
from companion.screens.common import Slots
from companion.screens.page_view import PageView
from companion.screens.section import Section, empty


class Moving(NamedTuple):
    on_behalf_of: int | None
    elfstones: int
    place: int
    tiles: tuple[Tile, ...]

    @property
    def roll(self) -> ButtonValue:
        return sends(actions.Roll(), on_behalf_of=self.on_behalf_of)

    @property
    def faces(self) -> dict[int, ButtonValue]:
        return {n: sends(actions.Roll(value=n), on_behalf_of=self.on_behalf_of) for n in range(1, 7)}

    @property
    def spendings(self) -> list[tuple[int, Tile, ButtonValue]]:
        return [
            (
                steps,
                self.tiles[(self.place + steps) % len(self.tiles)],
                sends(actions.Spend(steps=steps), on_behalf_of=self.on_behalf_of),
            )
            for steps in range(1, self.elfstones + 1)
        ]


class Subjects(NamedTuple):
    on_behalf_of: int | None
    labels: tuple[Label, ...]
    chosen: Label | None
    paused: bool

    @property
    def choices(self) -> dict[Label, ButtonValue]:
        on_behalf_of = self.on_behalf_of
        return {
            each: sends(actions.Ask(object=each.number), on_behalf_of=on_behalf_of) for each in self.labels
        }

    @property
    def form(self) -> str:
        """The asker's own form has the wording too."""
        return "ask" if self.on_behalf_of is None else "act"


class Answers(NamedTuple):
    on_behalf_of: int | None
    enabled: bool

    @property
    def choices(self) -> dict[str, ButtonValue]:
        return {
            each: sends(actions.Answer(answer=each), on_behalf_of=self.on_behalf_of)
            for each in get_args(actions.Reply)
        }


class Endings(NamedTuple):
    on_behalf_of: int | None
    in_round1: bool
    paused: bool

    @property
    def got_a_no(self) -> ButtonValue:
        return sends(actions.Skip(), on_behalf_of=self.on_behalf_of)

    @property
    def done(self) -> ButtonValue:
        return sends(actions.Pass(), on_behalf_of=self.on_behalf_of)


class Entering(NamedTuple):
    fold: str
    name: str


class VerdictFor(NamedTuple):
    name: str
    guess: Awaited

    @property
    def verdicts(self) -> tuple[ButtonValue, ButtonValue]:
        return verdicts(self.guess.label.owner)


class Release(NamedTuple):
    name: str
    curser: int

    @property
    def release(self) -> ButtonValue:
        return sends(actions.Withdraw(), on_behalf_of=self.curser)


def stack(name: str, *children: Section) -> Section:
    slots = tuple(child.name for child in children)
    return Section(name, "barbarossa/sections/stack.html", Slots(slots), children)


def verdicts(on_behalf_of: int | None) -> tuple[ButtonValue, ButtonValue]:
    right, wrong = (sends(actions.Verdict(correct=each), on_behalf_of=on_behalf_of) for each in (True, False))
    return right, wrong


def moving(play: View, score: Score, on_behalf_of: int | None) -> Section:
    model = Moving(on_behalf_of, score.elfstones, score.tile, play.settings.tiles)
    return Section("moving", "barbarossa/sections/moving.html", model)


def subjects(play: View, on_behalf_of: int | None, *, paused: bool = False) -> Section:
    model = Subjects(on_behalf_of, play.askable, play.subject.label if play.subject else None, paused)
    return Section("subjects", "barbarossa/sections/subjects.html", model)


def answers(play: View, you: int | None, *, paused: bool = False) -> Section:
    """The row is there before a subject is, so that nothing jumps when one is picked."""
    sculptor = play.subject.label.owner if play.subject else None
    model = Answers(None if sculptor == you else sculptor, enabled=sculptor is not None and not paused)
    return Section("answers", "barbarossa/sections/answers.html", model)


def endings(name: str, play: View, on_behalf_of: int | None, *, paused: bool = False) -> Section:
    if play.phase == "move":
        return empty(name)
    model = Endings(on_behalf_of, play.phase == "round1", paused)
    return Section(name, "barbarossa/sections/endings.html", model)


def entering(view: PageView, play: View, turn: int, fold: str) -> Section:
    """The whole of another player's turn, folded away."""
    you, parts = view.table.you, []
    if view.shows(fold):
        if play.phase == "move":
            parts.append(moving(play, play.scores[turn], turn))
        elif play.phase != "letter":
            parts.append(subjects(play, turn))
            if not play.subject or play.subject.label.owner != you:
                parts.append(answers(play, you))
        parts.append(endings("their-endings", play, turn))
    model = Entering(fold, view.table.names[turn])
    return Section("entering", "barbarossa/sections/entering.html", model, (stack("their-moves", *parts),))


def way_out(view: PageView, play: View) -> Section:
    """For a table that waits: a verdict that was said aloud, or a curse that nobody uses."""
    names, you = view.table.names, view.table.you
    if play.awaited and play.awaited.label.owner != you:
        model = VerdictFor(names[play.awaited.label.owner], play.awaited)
        return Section("way-out", "barbarossa/sections/verdict_for.html", model)
    if view.table.idle and play.cursers[0] != you:
        curser = play.cursers[0]
        return Section("way-out", "barbarossa/sections/release.html", Release(names[curser], curser))
    return empty("way-out")
