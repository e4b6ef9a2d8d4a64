"""What the table is deciding at the moment, as several screens need to know it."""

from typing import Literal

from companion.games.barbarossa.settings import Tile
from companion.games.barbarossa.view import OpenQuestion, View

Step = Literal["sculpting", "verdict", "curse", "answer", "move", "letter", "round1", "round2", "over"]


def tiles_ahead(play: View, seat: int) -> tuple[Tile, ...]:
    """The ring, from the next tile that this seat's Magician would reach."""
    tiles, first = play.settings.tiles, play.scores[seat].tile + 1
    return tiles[first:] + tiles[:first]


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
