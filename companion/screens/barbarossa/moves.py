"""What happens in the open, so that any phone or the host's screen can enter it `on_behalf_of` a player."""

from typing import Literal, NamedTuple, get_args

from companion.games.barbarossa import actions
from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.view import OpenQuestion, View
from companion.screens.buttons import ButtonValue, sends

Step = Literal["sculpting", "verdict", "curse", "answer", "move", "letter", "round1", "round2", "over"]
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


def answers(sculptor: int, you: int | None) -> dict[str, ButtonValue]:
    on_behalf_of = None if sculptor == you else sculptor
    return {each: sends(actions.Answer(answer=each), on_behalf_of=on_behalf_of) for each in ANSWERS}


def verdicts(on_behalf_of: int | None) -> tuple[ButtonValue, ButtonValue]:
    right, wrong = (sends(actions.Verdict(correct=each), on_behalf_of=on_behalf_of) for each in (True, False))
    return right, wrong


def is_paused(play: View) -> bool:
    return bool(play.cursers or play.awaited)


def open_question(play: View) -> OpenQuestion | None:
    """The worded question that waits for its answer now. During a curse it rests."""
    is_open = play.question is not None and play.question.answer is None and not is_paused(play)
    return play.question if is_open else None


def step_of(play: View) -> Step:
    """The kind of decision that the table waits for."""
    if is_paused(play):
        return "verdict" if play.awaited else "curse"
    return "answer" if open_question(play) else play.phase


def own_question(play: View, you: int) -> OpenQuestion | None:
    """The open question, for those who asked it, logged it or have to answer it."""
    question = open_question(play)
    return question if question and you in (question.asker, question.by, question.label.owner) else None


def picks_a_sculpture(play: View, you: int) -> bool:
    """Whether this player is in the middle of a curse, a dwarf or a round of questions."""
    return play.cursers[:1] == (you,) or (play.turn == you and play.phase != "move")
