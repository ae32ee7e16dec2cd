import math
from enum import Enum, auto

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, Rows, kernel
from goo.features.fire.model import Fire, can_burn
from goo.game.events import Event, EventType
from goo.game.rules.aims import Aim
from goo.game.rules.environment import Environment, solid_of
from goo.game.rules.hazard_shapes import Hazards, hazards_of, met_in_tick
from goo.game.rules.scene import Scene
from goo.game.rules.structure import let_go, remove_balls, remove_bodies, snap
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds, Traits
from goo.game.state import FeatureTable, GooBalls, GooStrands, Mode, State, is_in_play
from goo.geometry import point
from goo.level.model import Level
from goo.level.shapes import bounding_box, outlines
from goo.physics.bodies import to_world
from goo.physics.collision.queries import BodyArrays, body_surface
from goo.physics.collision.tree import Tree, add_box, box_around, build, query
from goo.physics.table import column
from goo.physics.terrain import Terrain
from goo.physics.world import Bodies
from goo.variables import TICK
from goo.vectors import as_points, as_vectors, cross, nearest_share, norm, normalized, scaled, segment_distance, unit

BALL_BURN_TIME = 2.0  # seconds
STRAND_BURN_TIME = 0.6  # for the flame to run from end to end; it falls apart when the flame has run back
SPARK_REACH = 0.7  # a burning ball lights flammable goo this near
BLAST_SPEED = 6.0  # what a blast gives to 1 kg at its centre
SPARK = 1e-6
SURE_BLAST = 0.6  # the share of its reach within which a bomb is well placed


class FireEvent(Enum):
    IGNITED = auto()
    EXPLODED = auto()  # amount: the blast's radius
    CRUMBLED = auto()  # something breakable broke; `at` and `to` are opposite corners of its bounding box


class Doused(FeatureTable):
    """The fires that have been put out for good."""

    name = "doused"
    fire: Ints = column(int)  # its place among the level's. It is only ever compared


def alight(scene: Scene) -> Bools:
    """For each of the level's fires."""
    fires, doused = scene.level.all(Fire), Doused.of(scene.state).fire.tolist()
    return np.array([row not in doused and scene.is_on(fire.when) for row, fire in enumerate(fires)], bool)


class FireSystem(System):
    subject = Fire
    tables = (Doused,)

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return can_burn(level)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        discs = [(fire.at, fire.at, fire.radius, 1.0) for fire in level.all(Fire)]
        # What is flammable catches light instead of bursting.
        fatal = ~(kinds.inert | kinds.flammable | kinds.fireproof)
        self._flames = hazards_of(discs, fatal, feared=fatal | (kinds.flammable & ~kinds.inert))
        environment.hazards["The fire will burn it"] = self._flames
        self._triggers, self._was_doused = [fire.when for fire in level.all(Fire)], False
        environment.switch_hazards(self._flames, self._triggers)
        environment.hazard_updates.append(self._switch_doused)

    def _switch_doused(self, state: State) -> None:
        """Those with a trigger have just been switched by it. An undo may light the others again."""
        doused, on = Doused.of(state), self._flames.each["on"]
        if len(doused) or self._was_doused:
            on[[trigger is None for trigger in self._triggers]] = True
            on &= ~np.isin(np.arange(len(on)), doused.fire)
        self._was_doused = len(doused) > 0

    def aims(self, scene: Scene) -> list[Aim]:
        """While there is something to blow up: a fuse to it with a bomb on the end, and then a fuse to a fire."""
        balls, kinds, fuses = scene.state.balls, scene.kinds, tuple(scene.kinds.flammable)
        pieces = zip(scene.level.terrain, scene.state.pieces.standing, strict=False)
        walls = [ground.shape for ground, standing in pieces if standing and ground.breakable]
        bombs = (kinds.blast[balls.kind] > 0) & (balls.mode != Mode.GONE)
        fires = [fire for fire, lit in zip(scene.level.all(Fire), alight(scene), strict=True) if lit]
        if not (walls and fires and bombs.any()):
            return []
        reach = float(kinds.blast[balls.kind[bombs]].min()) * SURE_BLAST
        laid, aims = balls.position[bombs & ((balls.mode == Mode.ATTACHED) | balls.pinned)], []
        for box in (bounding_box(np.vstack(outlines(wall))) for wall in walls):
            if not (norm(as_vectors(laid - laid.clip(box[:2], box[2:]))) < reach / SURE_BLAST).any():
                low, high = complex(*box[:2]), complex(*box[2:])
                aims.append(Aim(low, high, reach, builds=fuses, ends=tuple(kinds.blast > 0), optional=True))
        ready, burning = len(aims) < len(walls), bool(balls.burn.any() or scene.state.strands.burn.any())
        for fire in fires:
            at = complex(*fire.at)
            aims.append(Aim(at, at, fire.radius / 2, builds=fuses, reached=burning, ready=ready, optional=True))
        return aims

    def react(self, scene: Scene) -> None:
        balls, strands = scene.state.balls, scene.state.strands
        lit, hazards, kinds = scene.buffer(bool, len(balls)), self._flames, scene.kinds.rows
        burnt_through = _burn_fuses(strands.rows, balls.rows, kinds, hazards, lit)
        changed = _burn_balls(balls.rows, scene.previous_positions, kinds, hazards, scene.time, scene.ball_tree(), lit)
        if burnt_through:
            snap(scene, strands.burn.min(axis=1) >= 1)
        if not changed:
            return
        ignite(scene, lit[: len(balls)])
        spent = (balls.burn >= 1).nonzero()[0]
        remove_balls(scene, spent, EventType.POPPED)
        for ball in spent.tolist():
            if reach := scene.kinds[balls.kind[ball]].blast:
                at = point(balls.position[ball])
                kind = int(balls.kind[ball])
                scene.events.append(Event(FireEvent.EXPLODED, at, at, kind, ball, reach, destructive=True))
                _explode(scene, balls.position[ball], reach)


@kernel
def _burn_fuses(
    strands: Rows[GooStrands], balls: Rows[GooBalls], kinds: Array[Traits], hazards: Hazards, lit: Array[bool]
) -> bool:
    """Marks the balls that a flame has reached along a strand. Returns whether any strand has burnt through."""
    for index in range(len(balls)):
        lit[index] = False
    burnt_through = False
    for strand in strands:
        if not kinds[strand.kind].flammable:
            continue
        first, second, burnt = balls[strand.ends[0]], balls[strand.ends[1]], strand.burn  # from each end
        lit[strand.ends[0]] |= burnt.imag >= 1
        lit[strand.ends[1]] |= burnt.real >= 1
        at_first = burnt.real > 0 or first.burn > 0 or burnt.imag >= 1
        at_second = burnt.imag > 0 or second.burn > 0 or burnt.real >= 1
        low, high = box_around(first.position, second.position, 0.0)
        for index in query(hazards.tree, low, high):
            fire = hazards.each[index]
            if fire.on and segment_distance(fire.start, first.position, second.position) < fire.size:
                nearer_second = nearest_share(fire.start, first.position, second.position) > 0.5
                at_first, at_second = at_first or not nearer_second, at_second or nearer_second
        step = TICK / STRAND_BURN_TIME
        strand.burn = complex(min(burnt.real + at_first * step, 1.0), min(burnt.imag + at_second * step, 1.0))
        burnt_through |= min(strand.burn.real, strand.burn.imag) >= 1
    return burnt_through


@kernel
def _burn_balls(
    balls: Rows[GooBalls],
    previous: Array[complex],
    kinds: Array[Traits],
    hazards: Hazards,
    time: float,
    tree: Tree,
    lit: Array[bool],
) -> bool:
    """Marks the balls that a fire or a spark reaches. Returns whether any catches light or has burnt down."""
    changed, burning = False, 0
    for index in range(len(balls)):
        ball = balls[index]
        if ball.burn > 0:
            ball.burn = min(ball.burn + TICK / BALL_BURN_TIME, 1.0)
            low, high = box_around(ball.position, ball.position, SPARK_REACH)
            changed, burning = changed or ball.burn == 1, add_box(tree, burning, index, low, high)
    build(tree, burning)
    for index in range(len(balls)):
        ball = balls[index]
        if is_in_play(ball) and ball.burn == 0 and kinds[ball.kind].flammable:
            lit[index] |= met_in_tick(hazards, ball, previous[index], time)
            for other in query(tree, ball.position, ball.position):
                lit[index] |= norm(balls[other].position - ball.position) < SPARK_REACH
            changed |= lit[index]
    return changed


def ignite(scene: Scene, lit: Bools) -> None:
    balls = scene.state.balls
    catching = (lit & balls.in_play & (balls.burn == 0) & scene.kinds.flammable[balls.kind]).nonzero()[0]
    balls.burn[catching] = SPARK
    scene.tell(FireEvent.IGNITED, catching)


def _explode(scene: Scene, centre: Floats, reach: float) -> None:
    balls, found = scene.state.balls, scene.found()
    outward, free = as_vectors(balls.position - centre), balls.active & ~balls.pinned
    ignite(scene, norm(outward) < reach)
    speed = BLAST_SPEED * np.maximum(1 - norm(outward) / reach, 0) / np.sqrt(np.maximum(balls.mass, 1))
    balls.velocity[free] += as_points(unit(outward) * speed)[free]
    struck = found[: _blast_bodies(scene.state.bodies.rows, scene.shapes, complex(*centre), reach, found)].copy()
    _break_terrain(scene, centre, reach)
    _break_bodies(scene, struck)


@kernel
def _blast_bodies(bodies: Rows[Bodies], shapes: BodyArrays, centre: complex, reach: float, found: Array[int]) -> int:
    """Each is struck where it is nearest, or from within. Lists those in reach."""
    count = 0
    for index in range(len(bodies)):
        body = bodies[index]
        distance, normal = body_surface(shapes, index, body, centre)
        if body.active and distance < reach:
            away = -normal if distance > 0 else normalized(body.position - centre)
            lever = cross(centre - body.position, away)
            # That point gets the speed that a ball of the same mass would.
            speed = BLAST_SPEED * (1 - max(distance, 0.0) / reach) / math.sqrt(max(body.mass, 1.0))
            impulse = speed / (1 / body.mass + lever * lever / body.inertia)
            body.velocity += scaled(away, impulse / body.mass)
            body.spin += impulse * lever / body.inertia
            found[count], count = index, count + 1
    return count


def _break_terrain(scene: Scene, centre: Floats, reach: float) -> None:
    balls, standing = scene.state.balls, scene.state.pieces.standing
    for piece, ground in enumerate(scene.level.terrain):
        if not (ground.breakable and standing[piece]):
            continue
        alone = Terrain([solid_of(ground.shape, None, None)])
        if alone.nearest(centre[None], reach)[0][0] < reach:
            standing[piece] = False
            _tell_crumbled(scene, np.concatenate(outlines(ground.shape)))
            let_go(scene, np.flatnonzero(alone.nearest(balls.position, 1.0)[0] < 2 * balls.radius))


def _break_bodies(scene: Scene, struck: Ints) -> None:
    state, declared = scene.state, scene.level.bodies
    for index in struck.tolist():
        if index < len(declared) and declared[index].breakable:
            own = state.corners.body == index
            disc = state.bodies.position[index] + state.bodies.radius[index] * np.array([[-1.0], [1.0]])
            corners = to_world(state.bodies, state.corners.body[own], state.corners.at[own])
            _tell_crumbled(scene, np.concatenate([disc, corners]))
            remove_bodies(scene, np.array([index]))


def _tell_crumbled(scene: Scene, outline: Floats) -> None:
    box = bounding_box(outline)
    scene.events.append(Event(FireEvent.CRUMBLED, box[:2], box[2:], destructive=True))
