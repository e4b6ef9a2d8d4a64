"""What players can do, under the names of the log, the record and the JSON interface."""

from pydantic import Field

from companion.games.barbacan.board import PointId
from companion.games.entries import Action


class Place(Action):
    type = "place"
    point: PointId


class PlaceRest(Action):
    """Everyone's remaining stones go, in turn, on the next free starting points."""

    type = "place_rest"
    correction = True
    asking_is_agreeing = True


class Move(Action):
    type = "move"
    origin: PointId = Field(alias="from")
    to: PointId


class Vote(Action):
    type = "vote"
    go_on: bool
