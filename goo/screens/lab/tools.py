"""The laboratory's tools. They work on a running session, which they change only through actions."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

import numpy as np

from goo.errors import GooError
from goo.game import actions
from goo.game.actions import Action, AddBall, AddBody, Move
from goo.game.exact_spring import lone_spring
from goo.game.game import Game
from goo.game.rules.building import OBSTRUCTED
from goo.game.rules.hands import may_be_picked
from goo.game.rules.structure import strand_between
from goo.game.rules.tools import STRAND_LENGTHS
from goo.game.session import Session
from goo.game.state import Mode
from goo.geometry import Point, point
from goo.level import limits
from goo.level.checks import polygon_flaw
from goo.level.shapes import Polygon, centre, signed_area
from goo.physics.bodies import nearest_body, to_local, to_world
from goo.physics.table import NONE
from goo.screens.common.instruments.picking import GameCursor
from goo.screens.common.tools import Drag, Guide, Tool, ToolContext, ToolSpec
from goo.screens.common.tools.gestures import body_mass
from goo.vectors import as_vectors, norm

IN_THE_WAY = f"{OBSTRUCTED}."
PLUMB_LINE = 0.6  # a lone spring that is pulled within so many metres of straight down is kept straight
DOUBLING_DRAG = 12  # a drag of so many times the cursor's reach doubles a strand's length
CRATE, SMALLEST_CRATE = 0.8, 0.2  # m
POUR_EVERY = 0.09  # s


@dataclass
class LabContext(ToolContext):
    session: Session
    act: Callable[[Sequence[Action]], object]
    choices: dict[str, str] = field(default_factory=dict)  # for each of the tools' options

    @property
    def kind(self) -> str:
        return self.choices["kind"]

    def add_ball(self, at: Point, kind: str | None = None, bare: bool = False) -> int:
        if not self.has_room(at):
            raise GooError(IN_THE_WAY)
        self.act([AddBall(*at, kind or self.kind, bare)])
        return len(self.session.game.state.balls) - 1

    def guide_for(self, item: Polygon, dragging: bool) -> Guide:
        return Guide([*item.points, item.points[0]])

    def add(self, item: Polygon) -> None:
        """Add a body with this outline."""
        if flaw := polygon_flaw(item):
            raise GooError(f"{flaw[0].partition(',')[0].rstrip('.')}.")
        if len(item.points) > limits.BODY_CORNERS:
            raise GooError(f"A body may have {limits.BODY_CORNERS} corners at most.")
        if self.session.game.terrain.contains(np.array([centre(item)])).any():
            raise GooError(IN_THE_WAY)
        self.act([AddBody(item.points, body_mass(abs(signed_area(np.array(item.points)))))])

    def has_room(self, at: Point) -> bool:
        game, points = self.session.game, np.array([at])
        return not (game.terrain.contains(points)[0] or nearest_body(game.state, points)[0][0] < 0)


# In its guides, a ghost is the name of a kind, and a target is the rows of one ball or of a strand's two ends.
LabTool = Tool[LabContext, GameCursor]


class Swatch(NamedTuple):
    """One choice for a tool's option."""

    name: str
    color: str
    look: str  # as for a kind of goo


class FeatureTools:
    """A feature's `laboratory` module subclasses this."""

    tools: ClassVar[Sequence[ToolSpec[LabContext]]]

    @staticmethod
    def options(game: Game) -> dict[str, list[Swatch]]:
        """The choices for each `option` that its tools name."""
        return {}


class HandTool(LabTool):
    """Carries loose goo as in the game, and pulls anything else by a spring."""

    _temporary_pin: int | None = None
    _plumb: float | None = None  # the x of a lone spring's pivot, while its other end is held

    def on_press(self, cursor: GameCursor) -> bool:
        if (ball := replace(cursor, reach=1.5 * cursor.reach).ball()) is None:
            self._plumb = None
            if self.context.session.game.takes_grab(complex(*cursor.at)) and cursor.body() is None:
                self.context.act([actions.Grab(*cursor.at)])
                return True
            if (body := cursor.body()) is not None:
                self._tug_body(cursor, body)
            return body is not None
        game, act = self.context.session.game, self.context.act
        balls, spring = game.state.balls, lone_spring(game)
        self._plumb = float(balls.position[spring[0], 0]) if spring and spring[1] == ball else None
        if may_be_picked(game)[ball] and balls.mode[ball] != Mode.ATTACHED and not game.kinds.inert[balls.kind[ball]]:
            act([actions.Grab(*point(balls.position[ball]), game.kinds[balls.kind[ball]].name)])
        else:
            if self.context.session.paused and not balls.pinned[ball] and balls.anchor[ball] == NONE:
                # No spring can pull during a pause, but a pinned ball follows the hand.
                self._temporary_pin = ball
                act([actions.Pin(ball)])
            act([Move(*point(balls.position[ball])), actions.Tug(ball)])
        return True

    def _tug_body(self, cursor: GameCursor, body: int) -> None:
        """Actions refer to the left game, so a grip on the right one is carried over in the body's own frame."""
        row, bodies = np.array([body]), self.context.session.game.state.bodies
        x, y = point(to_world(bodies, row, to_local(cursor.game.state.bodies, row, np.array(cursor.at)))[0])
        self.context.act([actions.TugBody(body, x, y), Move(*cursor.at)])

    def on_release(self, start: GameCursor, cursor: GameCursor) -> None:
        self._let_go([Move(*cursor.at), actions.Release()])

    def cancel(self) -> bool:
        if self.pressed:
            self._let_go([actions.Drop()])
        return super().cancel()

    def _let_go(self, ending: list[Action]) -> None:
        pin, self._temporary_pin = self._temporary_pin, None
        self.context.act([*ending, *([] if pin is None else [actions.Pin(pin, False)])])

    def steer(self, move: Move) -> Move:
        return Move(self._plumb, move.y) if self._plumb is not None and abs(move.x - self._plumb) < PLUMB_LINE else move

    def guide(self, cursor: GameCursor) -> Guide:
        balls, held = cursor.game.state.balls, int(cursor.game.state.hands.ball[0])
        if held != NONE:
            return Guide(path=[point(balls.position[held]), cursor.at] if balls.active[held] else [])
        if (body := cursor.game.state.hands.body[:1]) != NONE:
            grip = to_world(cursor.game.state.bodies, body, cursor.game.state.hands.grip[0])
            return Guide(path=[point(grip[0]), cursor.at])
        return Guide(targets=_targets(replace(cursor, reach=1.5 * cursor.reach).ball()))


class GooTool(HandTool):
    def on_press(self, cursor: GameCursor) -> bool:
        self.context.add_ball(cursor.at)
        self.context.act([actions.Grab(*cursor.at, self.context.kind)])
        return True

    def guide(self, cursor: GameCursor) -> Guide:
        return Guide(ghost=None if self.pressed else self.context.kind)


class ParticleTool(LabTool):
    def on_press(self, cursor: GameCursor) -> bool:
        self.context.add_ball(cursor.at, bare=True)
        return True

    def guide(self, cursor: GameCursor) -> Guide:
        return Guide(ghost=self.context.kind)


class JoinTool(LabTool):
    """Draws a strand. An end with no ball gets a new one, but only on release, since it would fall meanwhile."""

    _first: int | None = None  # the ball at which the drag began

    def on_press(self, cursor: GameCursor) -> bool:
        self._first = cursor.ball()
        return True

    def on_release(self, start: GameCursor, cursor: GameCursor) -> None:
        if math.dist(start.at, cursor.at) < cursor.reach:
            return
        ends = (start.at, self._first), (cursor.at, cursor.ball(but=self._first))
        game = self.context.session.game
        places = np.array([at if ball is None else game.state.balls.position[ball] for at, ball in ends])
        if any(ball is None for _, ball in ends) and game.obstructed(places[:1], places[1:])[0]:
            raise GooError(IN_THE_WAY)  # before the new balls are made, or they would be left behind
        first, second = (self.context.add_ball(at, bare=True) if ball is None else ball for at, ball in ends)
        self.context.act([actions.Join(first, second, self.context.kind)])

    def guide(self, cursor: GameCursor) -> Guide:
        first = self._first if self.start else None
        second, position = cursor.ball(but=first), cursor.game.state.balls.position
        guide = Guide(targets=_targets(first, second), ghost=self.context.kind if second is None else None)
        if not self.start:
            return guide
        ends = (self.start.at, first), (cursor.at, second)
        path = [at if ball is None else point(position[ball]) for at, ball in ends]
        return replace(guide, path=path, label=f"{math.dist(*path):.2f} m")


class PinTool(LabTool):
    def on_press(self, cursor: GameCursor) -> bool:
        ball = cursor.ball()
        if ball is None:
            self.context.act([actions.Pin(self.context.add_ball(cursor.at, "common", bare=True))])
        else:
            self.context.act([actions.Pin(ball, not cursor.game.state.balls.pinned[ball])])
        return True

    def guide(self, cursor: GameCursor) -> Guide:
        if (ball := cursor.ball()) is None:
            return Guide(ghost="common")
        return Guide(targets=_targets(ball), label="Free" if cursor.game.state.balls.pinned[ball] else "Pin")


class CutTool(LabTool):
    """A click removes one thing, and a swipe every strand that it crosses."""

    _swipe: tuple[Point, ...] = ()  # the last few points of the drag

    def on_press(self, cursor: GameCursor) -> bool:
        self._swipe = (cursor.at,)
        return True

    def on_drag(self, start: GameCursor, cursor: GameCursor) -> None:
        if self._swipe[1:] or math.dist(start.at, cursor.at) > cursor.reach / 2:
            self.context.act([actions.Cut(*ends) for ends in cursor.strands_crossed(self._swipe[-1])])
            self._swipe = (*self._swipe[-9:], cursor.at)

    def on_release(self, start: GameCursor, cursor: GameCursor) -> None:
        clicked = len(self._swipe) == 1
        if clicked and (target := cursor.ball_or_strand()):
            self.context.act([actions.Cut(*target) if len(target) == 2 else actions.Erase(*target)])
        elif clicked and (body := cursor.body()) is not None:
            self.context.act([actions.EraseBody(body)])

    def guide(self, cursor: GameCursor) -> Guide:
        if self.pressed and self._swipe[1:]:
            return Guide(path=self._swipe)
        if target := cursor.ball_or_strand():
            return Guide(targets=[target], label="" if target[1:] else "Remove")
        return Guide(label="" if cursor.body() is None else "Remove")


class LengthTool(LabTool):
    _held = (NONE, NONE), 0.0  # the ends of the strand that is dragged, and its length at the press

    def on_press(self, cursor: GameCursor) -> bool:
        if ends := cursor.strand():
            self._held = ends, _length_of(cursor, ends)
        return ends is not None

    def on_drag(self, start: GameCursor, cursor: GameCursor) -> None:
        (ends, was), (x, y) = self._held, start.at
        doublings = (cursor.at[0] - x + cursor.at[1] - y) / (DOUBLING_DRAG * cursor.reach)
        self.context.act([actions.Resize(*ends, float(np.clip(round(was * 2**doublings, 2), *STRAND_LENGTHS)))])

    def guide(self, cursor: GameCursor) -> Guide:
        ends = self._held[0] if self.pressed else cursor.strand()
        if ends is None or not strand_between(cursor.game, *ends).any():
            return Guide()
        return Guide(targets=[ends], label=f"{_length_of(cursor, ends):.2f} m")


class MarbleTool(LabTool):
    _wait = 0.0  # seconds until the next marble

    def on_press(self, cursor: GameCursor) -> bool:
        self.context.add_ball(cursor.at, "marble")
        self._wait = 3 * POUR_EVERY
        return True

    def on_hold(self, cursor: GameCursor, dt: float) -> None:
        self._wait -= dt
        game = self.context.session.game
        balls, radius = game.state.balls, game.kinds[game.kinds.index("marble")].radius
        # Each is put a little to one side, or they would stack in a column.
        at = cursor.at[0] + 0.3 * radius * math.sin(2.4 * len(balls)), cursor.at[1]
        crowded = (balls.active & (norm(as_vectors(balls.position - at)) < balls.radius + radius)).any()
        if self._wait <= 0 and not crowded and self.context.has_room(at):
            self.context.add_ball(at, "marble")
            self._wait = POUR_EVERY

    def guide(self, cursor: GameCursor) -> Guide:
        return Guide(ghost="marble")


def crate(drag: Drag[LabContext]) -> Polygon:
    (left, bottom), (right, top) = drag.start, drag.end
    if min(abs(right - left), abs(top - bottom)) < SMALLEST_CRATE:
        left, bottom, right, top = right - CRATE / 2, top - CRATE / 2, right + CRATE / 2, top + CRATE / 2
    return Polygon(((left, bottom), (right, bottom), (right, top), (left, top)))


def _targets(*balls: int | None) -> list[tuple[int]]:
    return [(ball,) for ball in balls if ball is not None]


def _length_of(cursor: GameCursor, ends: tuple[int, int]) -> float:
    return float(cursor.game.state.strands.target[strand_between(cursor.game, *ends)][0])
