"""Finding the goo that touches tagged shapes, and doing to it what their tags say."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache, partial
from typing import Any

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, Record, Rows, kernel, routine
from goo.features.surfaces.model import Touch, has_tags, shape_with
from goo.game.events import EventType
from goo.game.rules.environment import Environment, solid_of
from goo.game.rules.hazard_shapes import GRAZE, Hazards, hazards_of
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls, snap, strands_at
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import GooBalls, Mode, State, is_fixed, is_in_play
from goo.level.model import Level
from goo.level.shapes import Circle, Shape, centre, outlines
from goo.level.solids import Body
from goo.physics.collision.queries import BodyArrays, TerrainArrays, body_surface, nearest_surface, terrain_blocks
from goo.physics.shapes import arrays_of
from goo.physics.table import NONE
from goo.physics.terrain import Terrain
from goo.physics.world import Bodies
from goo.variables import TICK
from goo.vectors import dot, nearest_share, norm, rotation, scaled

CONTACT_GAP = 0.01  # metres of air across which a ball still touches
FILM = 0.03  # metres by which the hazard that lines an outline stands out, so that a ball held against it is warned of


class SurfaceEvent(Enum):
    DETACHED = auto()


class TaggedBody(Record):
    row: int
    whole: bool  # or only some parts


def _in_own_frame(shape: Shape, body: Body) -> tuple[float, list[Floats]]:
    if isinstance(shape, Circle):
        return shape.radius, []
    return 0.0, [loop - centre(body.shape) for loop in outlines(shape)]


class Tagged:
    """The shapes that have one tag."""

    def __init__(self, level: Level, tag: str) -> None:
        self.pieces = {
            piece: ground.changed(shape=shape)
            for piece, ground in enumerate(level.terrain)
            if (shape := shape_with(tag, ground))
        }
        shapes = {row: shape for row, body in enumerate(level.bodies) if (shape := shape_with(tag, body))}
        whole = [shape is level.bodies[row].shape for row, shape in shapes.items()]
        self._bodies = TaggedBody.array(len(shapes), row=list(shapes), whole=whole)
        self._shapes = arrays_of([_in_own_frame(shape, level.bodies[row]) for row, shape in shapes.items()])
        self._standing_terrain = lru_cache(maxsize=1)(self._terrain)

    def __bool__(self) -> bool:
        return bool(self.pieces) or len(self._bodies) > 0

    def _terrain(self, standing: bytes) -> Terrain:
        return Terrain([solid_of(ground.shape, None, None) for piece, ground in self.pieces.items() if standing[piece]])

    def touching(self, scene: Scene, kinds: Bools) -> tuple[Ints, Array[complex]]:
        """The balls of some kinds that have touched one in this tick, and by ball, the outward normal there."""
        state, found = scene.state, scene.found()
        terrain, normals = (
            self._standing_terrain(state.pieces.standing.tobytes()),
            scene.buffer(complex, len(state.balls)),
        )
        shapes = terrain.arrays, self._bodies, state.bodies.rows, self._shapes
        count = _find_touching(state.balls.rows, scene.previous_positions, kinds, *shapes, found, normals)
        count += _find_touching_outlines(state.balls.rows, kinds, *shapes, scene.shapes, found[count:])
        return np.unique(found[:count]) if count else found[:0], normals


class SurfaceSystem(System):
    subject = Touch

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return has_tags(level)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        alive, nobody = ~kinds.inert, np.zeros(len(kinds), bool)
        self._rules: list[tuple[Tagged, Bools, Callable[[Scene, Ints, Array[complex]], None]]] = []
        for tag, affected, act, warning in (
            ("deadly", alive, _destroy, "It will touch something deadly"),
            ("spiky", alive & ~kinds.spikeproof, _destroy, "It will touch something spiky"),
            ("grinds", np.array([bool(kind.stored_goo()) for kind in kinds]), _destroy, ""),
            ("detaches", ~nobody, _detach, ""),
            ("turnback", alive, _turn_round, "It will be turned back"),
            ("fence", alive, _turn_those_on_foot, "It will be fenced off"),
        ):
            if tagged := Tagged(level, tag):
                self._rules.append((tagged, affected, act))
            if tagged.pieces and warning:
                _line_with_hazards(environment, warning, tagged, affected if act is _destroy else nobody, affected)

    def react(self, scene: Scene) -> None:
        for tagged, affected, act in self._rules:
            balls, normals = tagged.touching(scene, affected)
            if len(balls):
                act(scene, balls, normals)


def _line_with_hazards(environment: Environment, warning: str, tagged: Tagged, fatal: Bools, feared: Bools) -> None:
    """So goo on foot stops short of the terrain, and the player is warned of it, as with spikes."""
    rows, pieces = [], []
    for piece, ground in tagged.pieces.items():
        if isinstance(shape := ground.shape, Circle):
            lining = [(shape.at, shape.at, shape.radius + FILM, 1.0)]
        else:
            sides = (zip(loop.tolist(), np.roll(loop, -1, axis=0).tolist(), strict=True) for loop in outlines(shape))
            lining = [(end, start, FILM, 0.0) for loop in sides for start, end in loop]
        rows += lining
        pieces += [piece] * len(lining)
    environment.hazards[warning] = hazards = hazards_of(rows, fatal, feared)
    if any(ground.breakable for ground in tagged.pieces.values()):
        environment.hazard_updates.append(partial(_follow_pieces, hazards, np.array(pieces)))


def _follow_pieces(hazards: Hazards, pieces: Ints, state: State) -> None:
    hazards.each["on"] = state.pieces.standing[pieces]


def _destroy(scene: Scene, balls: Ints, normals: Array[complex]) -> None:
    remove_balls(scene, balls, EventType.POPPED)


def _detach(scene: Scene, balls: Ints, normals: Array[complex]) -> None:
    if (doomed := strands_at(scene, balls)).any():
        scene.tell(SurfaceEvent.DETACHED, np.intersect1d(balls, scene.state.strands.ends))
        snap(scene, doomed)


def _turn_round(scene: Scene, balls: Ints, normals: Array[complex]) -> None:
    _turn(scene.state.balls.rows, scene.previous_positions, balls, normals)


def _turn_those_on_foot(scene: Scene, balls: Ints, normals: Array[complex]) -> None:
    _turn_round(scene, balls[scene.state.balls.mode[balls] != Mode.WALKING], normals)


@kernel
def _find_touching(
    balls: Rows[GooBalls],
    previous: Array[complex],
    kinds: Array[bool],
    terrain: TerrainArrays,
    tagged_bodies: Array[TaggedBody],
    bodies: Rows[Bodies],
    shapes: BodyArrays,
    found: Array[int],
    normals: Array[complex],
) -> int:
    """What the level has fixed in place is spared. A walker meets nothing solid, so a near miss is a miss for it."""
    count = 0
    for index in range(len(balls)):
        ball = balls[index]
        if (
            not kinds[ball.kind]
            or not (is_in_play(ball) or ball.mode == Mode.WALKING)
            or (is_fixed(ball) and not ball.gripping)
        ):
            continue
        reach = ball.radius + CONTACT_GAP if is_in_play(ball) else GRAZE * ball.radius
        bend = ball.impact_at if ball.impact > 0 else ball.position  # where it bounced hardest
        gap, normal, _ = nearest_surface(terrain, ball.position, reach)
        gap = min(gap, nearest_surface(terrain, bend, reach)[0]) if ball.impact > 0 else gap
        if gap > reach and norm(bend - previous[index]) > reach and terrain_blocks(terrain, previous[index], bend, 0.0):
            gap = 0.0  # it has flown right through one that is not solid
        for nth in range(len(tagged_bodies)):
            row = tagged_bodies[nth].row
            if tagged_bodies[nth].whole and ball.touched_body == row:
                to_body, outward = 0.0, ball.normal
            else:
                to_body, outward = _gap_to_body(shapes, nth, bodies[row], previous[index], bend, ball, reach)
            if to_body < gap:
                gap, normal = to_body, outward
        if gap <= reach:
            found[count], normals[index], count = index, normal, count + 1
    return count


@routine
def _gap_to_body(
    shapes: BodyArrays, index: int, body: Any, start: complex, bend: complex, ball: Any, reach: float
) -> tuple[float, complex]:
    """The least along the ball's path in this tick, which is looked at often enough that nothing is stepped over."""
    least, normal, way = np.inf, 0j, start - ball.position
    if body.active and norm(ball.position - body.position) <= shapes.outlines[index].extent + reach + norm(way):
        samples = min(1 + int(norm(way) / reach), 32)
        for sample in range(samples):
            gap, outward = body_surface(shapes, index, body, ball.position + scaled(way, sample / samples))
            if gap < least:
                least, normal = gap, outward
        gap, outward = body_surface(shapes, index, body, bend)
        if gap < least:
            least, normal = gap, outward
    return least, normal


@kernel
def _find_touching_outlines(
    balls: Rows[GooBalls],
    kinds: Array[bool],
    terrain: TerrainArrays,
    tagged_bodies: Array[TaggedBody],
    bodies: Rows[Bodies],
    tagged_shapes: BodyArrays,
    shapes: BodyArrays,
    found: Array[int],
) -> int:
    """The balls for which a body stands in, by that body's shape. One that was knocked may have bounced clear."""
    count = 0
    for index in range(len(bodies)):
        body = bodies[index]
        if body.ball == NONE or not body.active or not kinds[balls[body.ball].kind]:
            continue
        reach = CONTACT_GAP + TICK * min(balls[body.ball].impact, norm(body.velocity))
        touched = False
        for edge in shapes.edges[shapes.outlines[index].first : shapes.outlines[index].stop]:
            start, end = edge.start * rotation(body.angle), edge.end * rotation(body.angle)
            touched |= terrain_blocks(terrain, body.position + start, body.position + end, edge.radius + reach)
        for nth in range(len(tagged_bodies)):
            other, span = bodies[tagged_bodies[nth].row], shapes.outlines[index].extent + reach
            if other.active and norm(other.position - body.position) < span + tagged_shapes.outlines[nth].extent:
                touched |= _corner_gap(shapes, index, body, tagged_shapes, nth, other) < reach
                touched |= _corner_gap(tagged_shapes, nth, other, shapes, index, body) < reach
        if touched:
            found[count], count = body.ball, count + 1
    return count


@routine
def _corner_gap(shapes: BodyArrays, index: int, body: Any, others: BodyArrays, nth: int, other: Any) -> float:
    """From the corners of a shape on one body to the surface of a shape on another. A circle is all corner."""
    gap = np.inf
    for edge in shapes.edges[shapes.outlines[index].first : shapes.outlines[index].stop]:
        corner = body.position + edge.start * rotation(body.angle)
        gap = min(gap, body_surface(others, nth, other, corner)[0] - edge.radius)
    return gap


@kernel
def _turn(balls: Rows[GooBalls], previous: Array[complex], touching: Array[int], normals: Array[complex]) -> None:
    for nth in range(len(touching)):
        ball, outward = balls[touching[nth]], normals[touching[nth]]
        if ball.mode == Mode.WALKING:
            start, end = balls[ball.behind].position, balls[ball.ahead].position
            if dot(end - start, outward) < 0:  # it also takes its step back, or one in a hurry would edge through
                ball.behind, ball.ahead = ball.ahead, ball.behind
                ball.along = nearest_share(previous[touching[nth]], end, start)
                ball.position = end + scaled(start - end, ball.along)
        elif ball.heading * dot(-1j * ball.normal, outward) < 0:
            ball.heading = -ball.heading
