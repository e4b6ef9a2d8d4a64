"""Barbacan's screens. Phone and table screen show the same things, and differ in who may tap."""

from typing import Literal, NamedTuple

from companion.games.barbacan.actions import Move, Place, PlaceRest, Vote
from companion.games.barbacan.board import Board, board_of
from companion.games.barbacan.settings import Settings
from companion.games.barbacan.view import Piece, Step, View
from companion.screens.buttons import ButtonValue, begins, sends
from companion.screens.common import afterwards, away_names, latest, news
from companion.screens.page_view import PageView, Panel, PanelRequest, Tab
from companion.screens.protocol import Corrections, GameScreens
from companion.screens.section import Section, empty
from companion.tables.play.timeline import Line

SQUARE_LIMITS = (0, *range(2, 11))

Task = Literal["over", "vote", "placing", "racing", "place", "leave_square", "move"]
Moves = tuple[tuple[str, tuple[str, ...]], ...]  # each origin with its targets


class Layout(NamedTuple):
    over: bool
    seated: bool
    players: int
    board: Board
    square_limit: int


class Headline(NamedTuple):
    names: tuple[str, ...]
    step: Task
    waiting: tuple[int, ...]
    you: int | None  # while the table waits for this viewer
    shared_device: bool
    winners: tuple[int, ...]
    places: tuple[tuple[int, ...], ...]
    away: tuple[str, ...]
    last_line: Line | None
    own_place: int | None  # once this viewer has won one, alone


class Ballot(NamedTuple):
    play_on: ButtonValue
    stop: ButtonValue


class Shortcut(NamedTuple):
    place_rest: ButtonValue = sends(PlaceRest())


class Fortress(NamedTuple):
    board: Board
    stones: int


class Stone(NamedTuple):
    board: Board
    piece: Piece | None  # None until it is placed, and once it is lifted
    targets: tuple[str, ...] | None  # None for a stone that the viewer cannot pick up
    turns_left: int | None  # on a square, under the house rule


class Trail(NamedTuple):
    board: Board
    last_move: tuple[str | None, str] | None


class Targets(NamedTuple):
    board: Board
    task: str  # what a tap means: "place" or "move" on the viewer's turn, or else why it means nothing
    points: tuple[str, ...]
    turn: int | None


class TapForm(NamedTuple):
    tab: Tab

    @property
    def place(self) -> ButtonValue:
        return begins(Place)

    @property
    def move(self) -> ButtonValue:
        return begins(Move)


class Tally(NamedTuple):
    names: tuple[str, ...]
    seat: int
    inside: int
    to_place: int
    stones_each: int
    awaited: bool


class InWords(NamedTuple):
    names: tuple[str, ...]
    board: Board
    pieces: tuple[Piece, ...]
    free_starts: tuple[str, ...]
    legal_moves: Moves

    @property
    def placements(self) -> list[tuple[str, ButtonValue]]:
        return [(point, sends(Place(point=point))) for point in self.free_starts]

    @property
    def moves(self) -> list[tuple[str, str, ButtonValue]]:
        steps = ((origin, to) for origin, targets in self.legal_moves for to in targets)
        return [(origin, to, sends(Move(**{"from": origin, "to": to}))) for origin, to in steps]


class Places(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    places: tuple[tuple[int, ...], ...]
    inside: tuple[int, ...]
    stones_each: int


class HouseRule(NamedTuple):
    tab: Tab
    limit: int
    choices: tuple[int, ...]  # none for a guest
    board: Board


class Replay(NamedTuple):
    tab: Tab
    names: tuple[str, ...]
    step: Step


def _play(view: PageView) -> Section:
    table = view.table
    play: View = table.play
    over, seats = play.phase == "over", range(len(table.names))
    children = [_headline(view, play), _ballot(view, play), _fortress(play, table.you)]
    if over:
        places = Places(view.tab, table.names, play.places, play.inside, play.stones_each)
        children += [Section("places", "barbacan/sections/places.html", places), afterwards(view)]
    else:
        children += [*(_tally(view, play, seat) for seat in seats), latest(view)]
        children.append(Section("tap", "barbacan/sections/tap.html", TapForm(view.tab)))
    if not over and table.you is not None:
        shortcut = Section("shortcut", "barbacan/sections/shortcut.html", Shortcut())
        children += [shortcut if play.phase == "place" else empty("shortcut"), _in_words(view, play)]
    layout = Layout(over, table.you is not None, len(seats), play.board, play.square_limit)
    return Section("content", "barbacan/sections/layout.html", layout, tuple(children))


def _headline(view: PageView, play: View) -> Section:
    table, standing = view.table, view.table.standing
    assert standing
    step: Task = play.phase
    if play.phase in ("place", "move") and not table.waited_for:
        step = "placing" if play.phase == "place" else "racing"
    elif play.must_leave_square:
        step = "leave_square"
    model = Headline(
        table.names,
        step,
        standing.waiting,
        you=table.you if table.waited_for else None,
        shared_device=table.waited_for and len(table.yours) > 1,
        winners=standing.winners,
        places=play.places,
        away=away_names(table),
        last_line=next((each.line for each in news(table)), None),
        own_place=_own_place(view, play),
    )
    return Section("now", "barbacan/sections/headline.html", model)


def _own_place(view: PageView, play: View) -> int | None:
    table = view.table
    assert table.standing
    if table.you is None or len(table.yours) > 1:
        return None
    if table.you in play.winners:
        return play.winners.index(table.you) + 1
    return 1 if table.standing.winners == (table.you,) else None


def _ballot(view: PageView, play: View) -> Section:
    if play.phase != "vote" or not view.table.waited_for:
        return empty("vote")
    model = Ballot(sends(Vote(go_on=True)), sends(Vote(go_on=False)))
    return Section("vote", "barbacan/sections/ballot.html", model)


def _fortress(play: View, you: int | None) -> Section:
    board, on_turn = play.board, you is not None and you == play.turn
    count, pieces = play.stones_each * len(play.inside), {each.serial: each for each in play.pieces}

    def stone(serial: int) -> Section:
        piece, targets = pieces.get(serial), None
        if piece and on_turn and play.phase == "move" and piece.seat == you:
            targets = play.moves.get(piece.point, ())
        stood = play.stood.get(piece.point) if piece and play.square_limit else None
        model = Stone(board, piece, targets, None if stood is None else max(play.square_limit - stood, 0))
        return Section(f"stone-{serial}", "barbacan/sections/stone.html", model)

    points = play.free_starts or tuple(dict.fromkeys(to for each in play.moves.values() for to in each))
    task = "watching" if you is None else play.phase if on_turn or play.turn is None else "waiting"
    children = (
        Section("trail", "barbacan/sections/trail.html", Trail(board, play.last_move)),
        *map(stone, range(count)),
        Section(
            "targets",
            "barbacan/sections/targets.html",
            Targets(board, task, points, you if on_turn else None),
        ),
    )
    return Section("fortress", "barbacan/sections/fortress.html", Fortress(board, count), children)


def _tally(view: PageView, play: View, seat: int) -> Section:
    awaited = view.table.standing is not None and seat in view.table.standing.waiting
    model = Tally(view.table.names, seat, play.inside[seat], play.to_place[seat], play.stones_each, awaited)
    return Section(f"tally-{seat}", "barbacan/sections/tally.html", model)


def _in_words(view: PageView, play: View) -> Section:
    if not view.shows("in-words"):
        return empty("words")
    model = InWords(view.table.names, play.board, play.pieces, play.free_starts, tuple(play.moves.items()))
    return Section("words", "barbacan/sections/words.html", model)


def _settings(view: PageView) -> Section:
    settings = view.table.settings
    assert isinstance(settings, Settings)
    model = HouseRule(
        view.tab, settings.square_limit, SQUARE_LIMITS if view.table.host else (), board_of(settings.board)
    )
    return Section("box", "barbacan/sections/settings.html", model)


def _steps(asked: PanelRequest) -> Panel:
    model = Replay(asked.view.tab, asked.view.table.names, asked.look_up("steps"))
    return Panel(Section("steps", "barbacan/panels/steps.html", model))


SCREENS = GameScreens(
    phone=_play,
    table_screen=_play,
    settings=_settings,
    corrections=lambda view: Corrections(skippable=view.table.play.turn),
    panels={"steps": _steps},
    styles=("barbacan/style.css",),
    scripts=("barbacan/board.js",),
)
