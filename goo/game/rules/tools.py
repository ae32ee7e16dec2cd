"""The laboratory's tools, which build and break without regard to the rules."""

import numpy as np

from goo.errors import GooError
from goo.game.actions import AddBall, AddBody, Cut, Erase, EraseBody, Join, Pin, Resize, Tool, Tug, TugBody
from goo.game.events import EventType
from goo.game.rules.building import OBSTRUCTED, in_sight
from goo.game.rules.hands import take_in_hand
from goo.game.rules.layout import add_strands
from goo.game.rules.scene import Scene
from goo.game.rules.structure import distance_between, let_go, remove_balls, remove_bodies, snap, strand_between
from goo.game.state import Mode
from goo.level.shapes import Polygon, outlines, signed_area
from goo.physics.bodies import add_body, to_local
from goo.physics.table import NONE
from goo.physics.terrain import Solid

STRAND_LENGTHS = 0.05, 1000.0
BODY_MASSES = 1e-3, 1e6
SMALLEST_BODY = 1e-3  # m²


def use(scene: Scene, tool: Tool) -> None:
    """A tool aimed at a ball that has just gone does nothing, like a click that misses."""
    state = scene.state
    match tool:
        case AddBall(x, y, name, bare):
            index = scene.kinds.index(name)
            kind = scene.kinds[index]
            added = state.balls.add(1, position=(x, y), kind=index, mass=kind.mass, radius=kind.radius)
            state.set_mode(added, Mode.ATTACHED if bare else Mode.LOOSE)
        case AddBody(outline, mass):
            _add_body(scene, Polygon(outline), mass)
        case Join(first, second, name) if _exist(scene, first, second):
            _join(scene, first, second, scene.kinds.index(name))
        case Cut(first, second) if _exist(scene, first, second):
            snap(scene, strand_between(scene, first, second))
        case Resize(first, second, length) if _exist(scene, first, second):
            state.strands.target[strand_between(scene, first, second)] = np.clip(length, *STRAND_LENGTHS)
        case Pin(ball, pinned) if _exist(scene, ball):
            _get_off_strand(scene, ball)
            let_go(scene, np.array([ball]))
            state.balls.pinned[ball], state.balls.anchor[ball], state.balls.velocity[ball] = pinned, NONE, 0
        case Erase(ball) if _exist(scene, ball):
            remove_balls(scene, np.array([ball]), EventType.POPPED)
        case EraseBody(body) if 0 <= body < len(state.bodies):
            remove_bodies(scene, np.array([body]))
        case Tug(ball, player) if _exist(scene, ball) and state.hands.ball[player] == NONE:
            _get_off_strand(scene, ball)
            if not state.hands.present[player]:
                state.hands.at[player] = state.balls.position[ball]
            scene.tell(EventType.GRABBED, [ball])
            take_in_hand(scene, player, ball)
        case TugBody(body, x, y, player) if 0 <= body < len(state.bodies) and state.hands.ball[player] == NONE:
            state.hands.body[player], state.hands.at[player] = body, (x, y)
            state.hands.grip[player] = to_local(state.bodies, np.array([body]), np.array([x, y]))[0]


def _exist(scene: Scene, *indices: int) -> bool:
    balls = scene.state.balls
    return all(0 <= ball < len(balls) and balls.mode[ball] not in (Mode.GONE, Mode.HELD) for ball in indices)


def _get_off_strand(scene: Scene, ball: int) -> None:
    if scene.state.balls.mode[ball] == Mode.WALKING:
        scene.state.set_mode(ball, Mode.LOOSE)


def _join(scene: Scene, first: int, second: int, kind: int) -> None:
    span = distance_between(scene, np.array([first]), second)
    if span[0] >= STRAND_LENGTHS[0] and not strand_between(scene, first, second).any():
        if not in_sight(scene, np.array([first, second])):
            raise GooError(f"{OBSTRUCTED}.")
        add_strands(scene.state, scene.kinds, np.array([[first, second]]), kind, span, span)
        scene.tell(EventType.ATTACHED, [second])


def _add_body(scene: Scene, polygon: Polygon, mass: float) -> None:
    if len(polygon.points) < 3 or signed_area(*outlines(polygon)) < SMALLEST_BODY:
        raise GooError("A body needs an outline that encloses some area.")
    add_body(scene.state, Solid(outlines=outlines(polygon)), float(np.clip(mass, *BODY_MASSES)))
