"""Barbarossa behind the games' protocol."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType

from companion.games.barbarossa import computer, late_taps, rules, view
from companion.games.barbarossa.actions import Roll
from companion.games.barbarossa.computer import figures
from companion.games.barbarossa.rules import (
    absence,
    corrections,
    finale,
    guesses,
    guests,
    lots,
    prompts,
    turn,
)
from companion.games.barbarossa.settings import Settings
from companion.games.barbarossa.state import State, refusal_to_begin
from companion.games.barbarossa.view import awards, notebook, story, summary, verification
from companion.games.barbarossa.words import NEWEST_RULES, ideas
from companion.games.barbarossa.words.deck import DECK
from companion.games.computers import Figure, Practice
from companion.games.entries import Action, Event
from companion.games.protocol import Draw, Game, Status


class Barbarossa(Game[State]):
    key = "barbarossa"
    newest_rules = NEWEST_RULES
    player_counts = range(3, 7)
    has_secrets = True
    settings = Settings
    remembered = frozenset(Settings.model_fields)
    actions = tuple(rules.RULES | rules.WITH_TURNS | rules.WITHOUT_TURNS)
    deck = DECK
    panels = MappingProxyType({"notebook": notebook.page, "ideas": ideas.ideas})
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
    apply = staticmethod(rules.apply)
    take_back = staticmethod(rules.take_back)
    beneficiary = staticmethod(guesses.beneficiary)
    answers_for = staticmethod(turn.answers_for)
    overwrites = staticmethod(corrections.overwrites)
    decisions = staticmethod(prompts.decisions)
    check_tap = staticmethod(late_taps.check_tap)
    concerns = staticmethod(prompts.concerns)
    details_in = staticmethod(summary.details)
    summary = staticmethod(summary.summary)
    story_with = staticmethod(story.story)
    refusal_to_begin = staticmethod(refusal_to_begin)
    check_caption = staticmethod(finale.check_caption)
    check_reply = staticmethod(verification.check_reply)
    computer_action = staticmethod(computer.action)
    answer_for_absent = staticmethod(absence.answer_for_absent)
    guest_points = staticmethod(guests.points)
    result = staticmethod(awards.result)
    view = staticmethod(view.view)

    def begin_under(self, rules: int, names: Sequence[str], settings: Settings) -> State:
        return State.set_up(names, settings, rules)

    def corrected_settings(self, state: State) -> Settings:
        return state.settings

    def events(self, state: State) -> tuple[Event, ...]:
        return state.events

    def status(self, state: State) -> Status:
        return Status(
            waiting=prompts.waiting(state),
            winners=state.ending.winners if state.ending else (),
            over=state.phase == "over",
            public=state.revealed,
            final=state.revealed,
            held_since=state.floor_since if state.claims and not state.guess else None,
            answering=prompts.answering(state),
            away=state.away,
            suspense=state.revealed and not state.result_shown,
            timing=state.timing,
            keeps_turns=state.settings.turns,
        )

    def lot(self, state: State, draw: Draw) -> Action | None:
        return lots.roll_off(state.roll_off, draw) if state.roll_off else None

    def roll(self, action: Action, draw: Draw) -> Action:
        return Roll(value=draw(6) + 1) if isinstance(action, Roll) and action.value is None else action

    def pieces(self, state: State) -> Mapping[int, int]:
        return {each.label.number: each.label.owner for each in state.objects}

    def counts(self, state: State) -> bool:
        return state.arrows > 0

    def solutions(self, state: State) -> Mapping[int, str]:
        return {each.label.number: each.word for each in state.objects if each.word}

    def figure(self, state: State, number: int) -> Figure | None:
        sculpture = state.sculpture(number)
        subject = figures.subject_of(sculpture.word, sculpture.language)
        pose = None if sculpture.pose is None else sculpture.pose // 1000 ** (sculpture.label.nth - 1) % 1000
        return (
            Figure(sculpture.sealed_at or 1, partial(figures.picture, subject, pose=pose))
            if subject
            else None
        )

    def may_reshape(self, state: State, number: int) -> bool:
        return state.phase == "sculpting" or not (state.sculpture(number).word or state.phase == "over")

    def may_caption(self, state: State, number: int) -> bool:
        return number in state.spoken_entries

    def may_flag(self, state: State, number: int) -> bool:
        return state.revealed and number in state.vouched_entries and number not in state.refereed_entries
