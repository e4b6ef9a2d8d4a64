"""The pad, on which a player sculpts with a finger."""

from companion.games import clay
from companion.games.barbarossa.view import View
from companion.games.refusals import Forbidden, Illegal
from companion.screens.page_view import Panel, PanelRequest
from companion.tables.pictures.figures import CLAY_COLOURS
from companion.tables.pieces import CLAY_ON_THE_PAD


def pad(asked: PanelRequest) -> Panel:
    play = asked.view.play(View)
    you, hand = asked.view.you, play.hand
    label = next(
        (e.label for e in play.sculptures if (e.label.number, e.label.owner) == (asked.number, you)), None
    )
    if label is None or hand is None:
        raise Forbidden("not_your_piece")
    is_late = play.phase != "sculpting" and you not in play.late
    if is_late and label.number in asked.view.photos:
        raise Illegal("figure_is_fixed")
    colour, stored = CLAY_COLOURS[asked.view.seats[label.owner].colour], asked.figures.get(label.number)
    kinds: tuple[clay.Kind, ...] = ("roll", "lump", "dent")
    return Panel(
        "barbarossa/panels/pad.html",
        for_one_decision=hand.times_sealed > 0 and not is_late,  # the first turn fixes a sealed figure
        is_late=is_late,  # a first figure in mid-game is sent once, when it is done
        label=label,
        word=hand.own_words[label.nth - 1],
        setup={
            "pieces": [each.model_dump(exclude_none=True) for each in stored.pieces] if stored else [],
            "clay": CLAY_ON_THE_PAD,
            "colour": colour,
            "widths": clay.WIDTHS,
            "fine": {kind: clay.layers(kind, colour) for kind in kinds},
            "quick": {kind: clay.layers(kind, colour, fine=False) for kind in kinds},
        },
    )
