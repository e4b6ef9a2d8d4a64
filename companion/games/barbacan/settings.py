"""What the host chooses. The defaults, `board.json` included, belong to record format 1."""

from typing import Annotated

from pydantic import AfterValidator, Field

from companion.games.barbacan.board import Plan, reconstruction
from companion.games.computers import USUAL_PACE, Pace
from companion.games.last_lap import Minutes
from companion.games.parsing import Model
from companion.games.refusals import Malformed


def _off_or_in_range(limit: int) -> int:
    if limit != 0 and not 2 <= limit <= 10:
        raise Malformed("bad_square_limit")
    return limit


class Settings(Model):
    square_limit: Annotated[int, AfterValidator(_off_or_in_range)] = 0
    board: Plan = Field(default_factory=reconstruction)
    pace: Pace = USUAL_PACE
    minutes: Minutes | None = None
