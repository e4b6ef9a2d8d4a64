"""Barbarossa behind the games' protocol."""

from collections.abc import Mapping
from functools import partial

from companion.games.barbarossa import computer, remarks, rules, view
from companion.games.barbarossa.computer import figures
from companion.games.barbarossa.rules import guests
from companion.games.barbarossa.rules.action import BarbarossaAction
from companion.games.barbarossa.settings import Settings
from companion.games.barbarossa.state import Sculpture, State, refusal_to_begin
from companion.games.barbarossa.view import View, awards, story, summary
from companion.games.barbarossa.words import NEWEST_RULES
from companion.games.computers import Figure, Practice
from companion.games.entries import by_type
from companion.games.protocol import Game, Riddle, Status

__all__ = ["Barbarossa", "remarks"]  # importing the remarks adds their actions


class Barbarossa(Game[State, View]):
    key = "barbarossa"
    newest_rules = NEWEST_RULES
    player_counts = range(3, 7)
    has_secrets = True
    settings = Settings
    remembered = frozenset(Settings.model_fields)
    actions = by_type(*BarbarossaAction.__subclasses__())
    practice = Practice(
        ("medium", "medium"),
        {
            "sculptor_moves": (-2, -1, 0, 1, 2, 1, -1),
            "tiles": ("question", "dwarf", "jewel", "question", "dragon"),
            "star": 22,
            "materials": "clay",
            "pace": 1200,
        },
    )

    begin = staticmethod(State.set_up)
    refusal_to_begin = staticmethod(refusal_to_begin)
    apply = staticmethod(rules.apply)
    take_back = staticmethod(rules.take_back)
    decisions = staticmethod(rules.decisions)
    referee_action = staticmethod(rules.referee_action)
    computer_action = staticmethod(computer.action)
    details = staticmethod(summary.details)
    summary = staticmethod(summary.summary)
    story = staticmethod(story.story)
    result = staticmethod(awards.result)
    with_secrets = staticmethod(view.with_hand)
    view = staticmethod(view.view)

    def status(self, state: State) -> Status:
        is_answered_next = state.subject and state.subject.text and not (state.guess or state.cursers)
        return Status(
            waiting=state.waiting,
            winners=state.ending.winners if state.ending else (),
            over=state.phase == "over",
            public=state.revealed,
            final=state.revealed,
            answering=state.subject.label.owner if state.subject and is_answered_next else None,
            away=state.away,
            suspense=state.revealed and not state.result_shown,
            timing=state.timing,
            keeps_turns=state.settings.turns,
            settings=state.settings,
        )

    def riddles(self, state: State) -> Mapping[int, Riddle]:
        return {
            each.label.number: Riddle(
                each.label.owner,
                each.word,
                is_fixed=state.phase == "over" or (state.in_play and bool(each.word)),
                figure=partial(_figure, each),
                times_solved=len(each.arrows),
                guest_points=partial(guests.points, state, each),
            )
            for each in state.objects
        }


def _figure(sculpture: Sculpture) -> Figure | None:
    subject = figures.subject_of(sculpture.word, sculpture.language)
    pose = None if sculpture.pose is None else sculpture.pose // 1000 ** (sculpture.label.nth - 1) % 1000
    return Figure(sculpture.sealed_at or 1, partial(figures.picture, subject, pose=pose)) if subject else None
