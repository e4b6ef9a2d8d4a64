"""What happens in the open, so that any phone or the host's screen can enter it `on_behalf_of` a player."""

from typing import NamedTuple, get_args

from companion.games.barbarossa import actions
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.view import OpenQuestion, View
from companion.screens.buttons import ButtonValue, sends

ANSWERS: tuple[actions.Reply, ...] = get_args(actions.Reply)


class Way(NamedTuple):
    """The ring as it lies ahead of one Magician."""

    tiles: tuple[Tile, ...]
    place: int
    on_behalf_of: int | None

    @classmethod
    def of(cls, play: View, seat: int, you: int | None) -> "Way":
        return cls(play.settings.tiles, play.scores[seat].tile, None if seat == you else seat)

    def ahead(self, steps: int) -> Tile:
        return self.tiles[(self.place + steps) % len(self.tiles)]

    def roll(self, value: int | None = None) -> ButtonValue:
        return sends(actions.Roll(value=value), on_behalf_of=self.on_behalf_of)

    def spend(self, steps: int) -> ButtonValue:
        return sends(actions.Spend(steps=steps), on_behalf_of=self.on_behalf_of)


class Question(NamedTuple):
    names: tuple[str, ...]
    question: OpenQuestion
    nickname: str | None
    you: int | None
    with_answers: bool

    @property
    def answers(self) -> dict[str, ButtonValue]:
        sculptor = self.question.label.owner
        on_behalf_of = None if sculptor == self.you else sculptor
        return {each: sends(actions.Answer(answer=each), on_behalf_of=on_behalf_of) for each in ANSWERS}


def verdicts(on_behalf_of: int | None) -> tuple[ButtonValue, ButtonValue]:
    right, wrong = (sends(actions.Verdict(correct=each), on_behalf_of=on_behalf_of) for each in (True, False))
    return right, wrong


def is_paused(play: View) -> bool:
    return bool(play.cursers or play.awaited)


def awaits_answer(play: View) -> bool:
    return play.question is not None and play.question.answer is None
