"""A pointer that scripts drive, at a hand's speed and under the mouse's rules.

Each method is a generator that yields the actions for one tick. The caller ticks the game, then resumes it.
"""

import heapq
from collections.abc import Callable, Iterator

import numpy as np

from goo.errors import GooError, quote
from goo.game.actions import Action, Drop, Grab, Move, Release, Whistle
from goo.game.game import Game
from goo.game.rules.hands import may_be_picked, pick
from goo.game.rules.layout import clear_of
from goo.game.rules.naming import find_ball
from goo.game.rules.scene import Scene
from goo.game.state import Mode
from goo.level.shapes import Circle, outlines
from goo.numerals import format_number
from goo.physics.table import NONE
from goo.variables import TICK, TICKS_PER_SECOND
from goo.vectors import Vectors, as_point, as_points, as_vectors, cross, limited, norm, unit

HAND_SPEED = 10.0  # m/s
LONGEST_CHASE = 10 * TICKS_PER_SECOND  # on top of the time that the distance takes
NEAR_ENOUGH = 0.5  # terrain may keep a ball this far from where it was to be placed
BALLS_TRIED = 12  # for a way round the terrain
CLEARANCE = 0.12  # m between a carried ball and a corner
MOST_WAYPOINTS = 400

Steps = Iterator[list[Action]]


class Pilot:
    def __init__(self, game: Game) -> None:
        self._game = game

    def move(self, x: float, y: float) -> Steps:
        yield from self._go(lambda: complex(x, y))

    def grab(self, x: float, y: float, kind: str | None = None) -> Steps:
        self._need_empty_hand()
        index = self._game.kinds.index(kind)
        yield from self.move(x, y)
        if pick(self._game, complex(x, y), index) == NONE:
            raise GooError(f"There is no {kind or 'ball'} to pick up at {_words(complex(x, y))}.")
        yield [Grab(x, y, kind)]

    def release(self) -> Steps:
        if self._held == NONE:
            raise GooError("There is no ball in hand to let go of.")
        yield [Release()]

    def whistle(self, x: float, y: float, seconds: float) -> Steps:
        yield from self.move(x, y)
        yield [Whistle(True)]
        yield from ([] for _ in range(round(seconds * TICKS_PER_SECOND)))
        yield [Whistle(False)]

    def pluck(self, ball_id: str) -> Steps:
        """Take a particular ball in hand, wherever it has got to."""
        self._need_empty_hand()
        ball = find_ball(self._game, ball_id)
        if not may_be_picked(self._game)[ball]:
            raise GooError(f"The ball {quote(ball_id)} cannot be picked up.")
        yield from self._catch(ball)
        if self._held == NONE:
            raise GooError(f"The ball {quote(ball_id)} got away.")

    def place(
        self, x: float, y: float, kind: str | None = None, origin: str | None = None, name: str | None = None
    ) -> Steps:
        """Attach the ball in hand, or else the nearest, at a place or at an offset from the ball `origin`."""
        game = self._game
        index = self._game.kinds.index(kind)
        anchor, offset = NONE if origin is None else find_ball(game, origin), complex(x, y)

        def spot() -> complex:
            if origin is not None and game.state.balls.mode[anchor] == Mode.GONE:
                raise GooError(f"The ball {quote(origin)} is gone.")
            return offset + (0 if origin is None else self._position(anchor))

        if self._held != NONE and index not in (NONE, game.state.balls.kind[self._held]):
            raise GooError(f"The ball in hand is not {kind}.")
        while self._held == NONE:
            yield from self._catch(self._nearest_ball(spot(), index, anchor))
        ball = self._held
        for corner in route(game, ball, spot()) or ():
            yield from self.move(*as_point(corner))
        yield from self._go(spot)

        planned = game.preview()
        if planned is None:
            raise GooError("The ball was let go on the way.")
        stuck = norm(self._position(ball) - self._pointer) > NEAR_ENOUGH
        if refusal := "It cannot be carried there" if stuck else planned.refusal:
            where = _words(self._pointer)
            yield [Drop()]
            raise GooError(f"The ball would not attach at {where}. {refusal}.")
        yield [Release(name)]

    @property
    def _held(self) -> int:
        return int(self._game.state.hands.ball[0])

    @property
    def _pointer(self) -> complex:
        return complex(self._game.state.hands.rows["at"][0])

    def _position(self, ball: int) -> complex:
        return complex(self._game.state.balls.rows["position"][ball])

    def _need_empty_hand(self) -> None:
        if self._held != NONE:
            raise GooError("There is a ball in hand already: release or place it first.")

    def _nearest_ball(self, to: complex, kind: int, spare: int) -> int:
        """The nearest that can be carried to a place. A node is plucked only when no free ball is left."""
        game, balls = self._game, self._game.state.balls
        fit = may_be_picked(game) & (~game.kinds.inert[balls.kind] if kind == NONE else balls.kind == kind)
        fit &= np.arange(len(balls)) != spare
        free = fit & (balls.mode != Mode.ATTACHED)
        candidates = np.flatnonzero(free if free.any() else fit)
        if not len(candidates):
            raise GooError(f"There is no {'' if kind == NONE else game.kinds[kind].name + ' '}goo left to place.")
        candidates = candidates[np.argsort(norm(as_vectors(balls.position[candidates]) - to), kind="stable")].tolist()
        return next((ball for ball in candidates[:BALLS_TRIED] if route(game, ball, to) is not None), candidates[0])

    def _go(self, target: Callable[[], complex], finish: Callable[[float, float], Action] = Move) -> Steps:
        """Chase a target that may be moving. A pointer that has not been anywhere yet starts there."""
        journey = norm(target() - self._pointer) if self._game.state.hands.present[0] else 0.0
        for _ in range(round(journey / HAND_SPEED / TICK) + LONGEST_CHASE):
            to, at = target(), self._pointer
            if not self._game.state.hands.present[0] or norm(to - at) <= HAND_SPEED * TICK:
                yield [finish(*as_point(to))]
                return
            yield [Move(*as_point(at + limited(to - at, HAND_SPEED * TICK)))]
        raise GooError("The pointer cannot catch up: its target is moving too fast.")

    def _catch(self, ball: int) -> Steps:
        """Go for a ball. The hand stays empty if the ball is collected or destroyed first."""
        game = self._game
        kind = game.kinds[game.state.balls.kind[ball]].name
        for actions in self._go(lambda: self._position(ball), lambda x, y: Grab(x, y, kind)):
            if not may_be_picked(game)[ball]:
                return
            yield actions


def _words(at: complex) -> str:
    return f"({format_number(round(at.real, 2))}, {format_number(round(at.imag, 2))})"


def route(scene: Scene, ball: int, end: complex) -> list[complex] | None:
    """The corners to pass in carrying a ball round the terrain, by A* over the visibility graph; None if it can't."""
    terrain, balls = scene.terrain, scene.state.balls
    start, radius = complex(*balls.position[ball]), float(balls.radius[ball])
    # A ball slides along what it merely brushes, so the way need only be clear for a slimmer one.
    slim = 0.7 * radius
    end = clear_of(terrain, end, radius, 4 * radius)
    if not terrain.blocks(as_points(start), as_points(end), slim)[0]:
        return []

    corners = _waypoints(scene, radius)
    corners = corners[np.argsort(norm(corners - start) + norm(corners - end), kind="stable")[:MOST_WAYPOINTS]]
    places = np.concatenate([[start], corners, [end]])
    to_go = norm(places - end)
    unvisited = np.ones(len(places), bool)
    frontier: list[tuple[float, float, tuple[int, ...]]] = [(0.0, 0.0, (0,))]
    while frontier:
        _, so_far, path = heapq.heappop(frontier)
        here = path[-1]
        if here == len(places) - 1:
            return [places[index] for index in path[1:-1]]
        if not unvisited[here]:
            continue
        unvisited[here] = False
        others = np.flatnonzero(unvisited)
        seen = others[~terrain.blocks(as_points(places[here]), as_points(places[others]), slim)]
        for other, cost in zip(seen.tolist(), so_far + norm(places[seen] - places[here]), strict=True):
            heapq.heappush(frontier, (cost + to_go[other], cost, (*path, other)))
    return None


def _waypoints(scene: Scene, radius: float) -> Vectors:
    """A free place off each outward corner of the terrain."""
    found = []
    for solid in scene.terrain.solids:
        loops = outlines(Circle(solid.circle[:2], solid.circle[2])) if solid.circle else solid.outlines
        for loop in map(as_vectors, loops):
            onward = unit(np.roll(loop, -1) - loop)
            inward = np.roll(onward, 1)
            off = loop + unit(-1j * (inward + onward)) * (1.42 * radius + CLEARANCE)
            found.append(off[cross(inward, onward) > 0])
    places = as_points(np.concatenate(found))
    free = (scene.terrain.nearest(places, radius)[0] >= radius) & ~scene.terrain.contains(places)
    if bounds := scene.level.bounds:
        free &= ((bounds[:2] <= places) & (places <= bounds[2:])).all(axis=1)
    return as_vectors(places[free])
