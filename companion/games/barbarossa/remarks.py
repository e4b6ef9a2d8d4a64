"""What players add beside the game: wordings, flags, replies and nicknames. An undo leaves them alone."""

from collections.abc import Mapping
from typing import TypeVar

from rpds import HashTrieMap

from companion.games.barbarossa.clues import Caption
from companion.games.barbarossa.rules.action import BarbarossaAction
from companion.games.barbarossa.state import State
from companion.games.barbarossa.view.verification import verify
from companion.games.barbarossa.words.deck import QuestionKey, chosen_question
from companion.games.entries import Entry
from companion.games.refusals import Illegal, Malformed
from companion.games.text import OptionalNickname, OptionalQuestion, Question

T = TypeVar("T")


class AddCaption(BarbarossaAction):
    type = "caption"
    is_remark = True
    entry: int
    text: Question | None = None
    question: QuestionKey | None = None

    def apply(self, state: State, entry: Entry) -> State:
        question = chosen_question(self.question, self.text)
        text = question.text() if question else self.text
        if text is None:
            raise Malformed("field_missing", field="text")
        if self.entry not in state.unworded_answers:
            raise Illegal("nothing_to_caption")
        captions = _with(state.remarks.captions, self.entry, Caption(text, entry.actor, question))
        return state._replace(remarks=state.remarks._replace(captions=captions))

    def check_new(self, state: State, entry: Entry) -> None:
        """Once the words are out, a new wording must not talk an answer out of a doubt or a flag."""
        if not state.revealed or self.entry not in state.unworded_answers:
            return
        if next(each for each in state.answers if each.entry == self.entry).label.owner == entry.seat:
            raise Illegal("own_wording")
        if state.objectors(self.entry) and self.entry in state.remarks.captions:
            raise Illegal("flagged_wording")


def _may_flag(state: State, number: int) -> bool:
    return state.revealed and number in state.answers_and_verdicts and number not in state.entered_by_referee


class Flag(BarbarossaAction):
    type = "flag"
    is_remark = True
    entry: int
    untrue: bool = True

    def apply(self, state: State, entry: Entry) -> State:
        if not _may_flag(state, self.entry):
            raise Illegal("nothing_to_flag")
        others = state.remarks.flags.get(self.entry, frozenset()) - {entry.actor}
        flags = _with(state.remarks.flags, self.entry, others | {entry.actor} if self.untrue else others)
        return state._replace(remarks=state.remarks._replace(flags=flags))


class AddReply(BarbarossaAction):
    """A sculptor's answer to a flag or a doubt. Without a text, it is "Fair enough"."""

    type = "reply"
    is_remark = True
    entry: int
    text: OptionalQuestion = None

    def apply(self, state: State, entry: Entry) -> State:
        if not _may_flag(state, self.entry):
            raise Illegal("nothing_to_reply_to")
        replies = _with(state.remarks.replies, self.entry, self.text)
        return state._replace(remarks=state.remarks._replace(replies=replies))

    def check_new(self, state: State, entry: Entry) -> None:
        if not _may_flag(state, self.entry):
            return
        for card in verify(state).cards:
            for line in (each for each in card.lines if each.entry == self.entry):
                if card.sculpture.label.owner != entry.seat:
                    raise Illegal("not_the_sculptor", name=state.names[card.sculpture.label.owner])
                if not (line.doubt or line.objectors):
                    raise Illegal("nothing_to_reply_to")


class Nickname(BarbarossaAction):
    type = "nickname"
    is_remark = True
    object: int
    text: OptionalNickname = None

    def apply(self, state: State, entry: Entry) -> State:
        if not 1 <= self.object <= len(state.objects):
            raise Malformed("field_invalid", field="object")
        nicknames = _with(state.remarks.nicknames, self.object, self.text)
        return state._replace(remarks=state.remarks._replace(nicknames=nicknames))


def _with(remarks: Mapping[int, T], number: int, remark: T) -> Mapping[int, T]:
    """A dict would be copied whole for each remark."""
    return HashTrieMap.convert(remarks).insert(number, remark)
