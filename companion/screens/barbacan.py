"""Barbacan's screens. Phone and table screen show the same things, and differ in who may tap."""

from collections.abc import Iterator
from typing import Literal

from companion.games.barbacan.board import board_of
from companion.games.barbacan.settings import Settings
from companion.games.barbacan.view import View
from companion.games.refusals import Illegal
from companion.screens.absence import go_on_without
from companion.screens.common import afterwards, latest, news, offline_names, referee, standing_lines
from companion.screens.page_view import PageView, Panel, PanelRequest
from companion.screens.protocol import Corrections, GameScreens
from companion.screens.section import Section, empty

SQUARE_LIMITS = (0, *range(2, 11))

Task = Literal["over", "vote", "placing", "racing", "place", "leave_square", "move"]


def _play(view: PageView) -> Section:
    play = view.play(View)
    over, seats = play.phase == "over", range(len(view.names))
    children = [
        _headline(view, play),
        _fortress(play, None if view.you in view.away else view.you),
        *_stage(view, play),
    ]
    if over:
        children += [
            Section(
                "barbacan/sections/places.html",
                here=view.here,
                places=play.places,
                inside=play.inside,
                stones_each=play.stones_each,
            ),
            afterwards(view),
        ]
    else:
        children += [*(_tally(view, play, seat) for seat in seats), latest(view)]
        children += [Section("barbacan/sections/tap.html", here=view.here), go_on_without(view)]
        children.append(_ballot_or_tip(view, play))
    if not over and view.you is not None:
        shortcut = Section("barbacan/sections/shortcut.html")
        children += [
            shortcut if play.phase == "place" and view.you not in view.away else empty("shortcut"),
            _in_words(view, play),
        ]
    return Section(
        "barbacan/sections/layout.html",
        *children,
        slot="content",
        over=over,
        seated=view.you is not None,
        players=len(seats),
        board=play.board,
        square_limit=play.square_limit,
    )


def _stage(view: PageView, play: View) -> tuple[Section, Section]:
    """The referee's remark and the scene, for a stone that has just entered or a player who has won."""
    for line in standing_lines(view) if view.you is None else ():
        for event in reversed(line.events):
            if kind := "won" if event.kind == "won" else "entered" if event.facts.get("entered") else None:
                scene = Section(
                    "barbacan/sections/scene.html",
                    kind=kind,
                    event=event,
                    entry=line.number,
                )
                return referee(view, kind, line.number), scene
    return referee(view, "won" if play.phase == "over" else "quiet", 0), empty("scene")


def _headline(view: PageView, play: View) -> Section:
    status = view.status
    assert status
    step: Task = play.phase
    if play.phase in ("place", "move") and not view.waited_for:
        step = "placing" if play.phase == "place" else "racing"
    elif play.must_leave_square and view.waited_for:
        step = "leave_square"
    return Section(
        "barbacan/sections/headline.html",
        slot="now",
        step=step,
        waiting=status.waiting,
        you=view.you if view.waited_for else None,
        shared_device=view.waited_for and len(view.yours) > 1,
        winners=status.winners,
        places=play.places,
        offline=offline_names(view),
        paused=len(view.away) + len(view.computers) == len(view.seats),
        by_computer=play.turn in view.away,
        last_line=next((each.line for each in news(view)), None),
        own_place=_own_place(view, play),
        ran_out=step == "over" and status.timing.last_lap and not play.winners,
    )


def _tips(view: PageView, play: View) -> Iterator[str]:
    own = [each for each in play.stones if each.seat == view.you]
    barred, on_a_square = sum(each.barred for each in own), any(each.point in play.stood for each in own)
    if play.phase == "place":
        yield "place"
    elif not (barred or on_a_square):
        yield "move"
    if on_a_square and not barred:
        yield "square"
    if on_a_square and play.square_limit and barred < 2:
        yield "limit"
    if barred == 1:
        yield "barred"


def _own_place(view: PageView, play: View) -> int | None:
    assert view.status
    if view.you is None or len(view.yours) > 1 or view.you in play.uncredited:
        return None
    if view.you in play.winners:
        return play.winners.index(view.you) + 1
    return 1 if view.status.winners == (view.you,) else None


def _ballot_or_tip(view: PageView, play: View) -> Section:
    """They share the place below the board, which must not move under a finger."""
    if view.you is None:
        return empty("vote")
    if play.phase == "vote" and view.waited_for:
        return Section("barbacan/sections/ballot.html", slot="vote", voter=view.you)
    topic = next(_tips(view, play), None) if view.tips else None
    return Section("barbacan/sections/tip.html", slot="vote", topic=topic)


def _fortress(play: View, you: int | None) -> Section:
    board, on_turn = play.board, you is not None and you == play.turn
    count, stones = play.stones_each * len(play.inside), {each.serial: each for each in play.stones}

    def stone(serial: int) -> Section:
        placed, targets = stones.get(serial), None
        if placed and on_turn and play.phase == "move" and placed.seat == you:
            targets = play.moves.get(placed.point, ())
        stood = play.stood.get(placed.point) if placed and play.square_limit else None
        return Section(
            "barbacan/sections/stone.html",
            slot=f"stone-{serial}",
            board=board,
            placed=placed,
            targets=targets,
            turns_left=None if stood is None else max(play.square_limit - stood, 0),
        )

    points = play.free_starts or tuple(dict.fromkeys(to for each in play.moves.values() for to in each))
    points = points if on_turn else ()
    task = "watching" if you is None else play.phase if on_turn or play.turn is None else "waiting"
    children = (
        Section("barbacan/sections/trail.html", board=board, last_move=play.last_move),
        *map(stone, range(count)),
        Section(
            "barbacan/sections/targets.html",
            board=board,
            task=task,
            points=points,
        ),
    )
    return Section("barbacan/sections/fortress.html", *children, board=board, stones=count)


def _tally(view: PageView, play: View, seat: int) -> Section:
    awaited = view.status is not None and seat in view.status.waiting
    return Section(
        "barbacan/sections/tally.html",
        slot=f"tally-{seat}",
        seat=seat,
        inside=play.inside[seat],
        to_place=play.to_place[seat],
        stones_each=play.stones_each,
        awaited=awaited,
    )


def _in_words(view: PageView, play: View) -> Section:
    if not view.shows("in-words") or view.you in view.away:
        return empty("words")
    on_turn = view.you is not None and view.you == play.turn
    return Section(
        "barbacan/sections/words.html",
        board=play.board,
        stones=play.stones,
        free_starts=play.free_starts if on_turn else (),
        moves=tuple(play.moves.items()) if on_turn else (),
    )


def _settings(view: PageView) -> Section:
    settings = view.settings
    assert isinstance(settings, Settings)
    return Section(
        "barbacan/sections/settings.html",
        slot="box",
        here=view.here,
        limit=settings.square_limit,
        minutes=settings.minutes,
        feedback=view.feedback,
        choices=SQUARE_LIMITS if view.host else (),
        board=board_of(settings.board),
    )


def _steps(asked: PanelRequest) -> Panel:
    if asked.view.play(View).phase != "over":
        raise Illegal("game_not_over")
    number, last, position = asked.position_at(asked.number or 0)
    return Panel("barbacan/panels/steps.html", number=number, last=last, position=position)


SCREENS = GameScreens(
    phone=_play,
    table_screen=_play,
    settings=_settings,
    corrections=lambda view: Corrections(skippable=view.play(View).turn),
    panels={"steps": _steps},
    styles=("barbacan/style.css",),
    table_screen_styles=("barbacan/table_screen.css",),
    scripts=("barbacan/board.js", "scenes.js"),
)
