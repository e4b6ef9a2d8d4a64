"""The routes, a blueprint for each topic."""

from companion.web.routes import (
    deleting,
    guests,
    home,
    live,
    lobby,
    notes,
    owner,
    panels,
    photos,
    play,
    preferences,
    rematch,
    rules,
    seats,
    standings,
    story,
)

_TOPICS = (
    home,
    owner,
    preferences,
    rules,
    lobby,
    play,
    seats,
    guests,
    rematch,
    panels,
    live,
    notes,
    photos,
    story,
    standings,
    deleting,
)
BLUEPRINTS = tuple(topic.blueprint for topic in _TOPICS)
