"""Each jelly is one ball, which scripts and reports know it by, and a ring of beads that the engine moves.

A jelly that is pinned or part of a structure has no beads, and is a ball like any other.
"""

import math
from enum import Enum, auto
from functools import partial
from typing import Any

import numpy as np

from goo.arrays import Ints
from goo.compiled import Array, Record, Rows, kernel
from goo.features.jellies.cutting import halves
from goo.features.jellies.model import MOST, Jelly
from goo.features.jellies.soft_body import (
    BEAD_RADIUS,
    BEADS,
    CIRCLE,
    RING_AREA,
    RING_RADIUS,
    Jellies,
    add_jelly_forces,
    area_of,
    mean_motion,
    roll_to_whistles,
)
from goo.game.actions import Action, Move, Tug
from goo.game.events import Event, EventType
from goo.game.rules import tools
from goo.game.rules.environment import Environment
from goo.game.rules.hazard_shapes import Hazards, centre_at
from goo.game.rules.naming import ball_ids
from goo.game.rules.scene import Scene
from goo.game.rules.spawning import reachable
from goo.game.rules.structure import remove_balls
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import GooBalls, Mode, is_free
from goo.level.model import Level
from goo.variables import TICK, TICKS_PER_SECOND
from goo.vectors import Vectors, as_point, as_points, clamp, cross, norm, normalized, scaled

SMALLEST_CUT = 0.3  # the radius below which a saw bursts it instead
BITE = 0.7  # a blade cuts once it is this many radii from the centre...
CLEAR = 1.2  # ...and has been left at this many
HEALING = TICKS_PER_SECOND  # for so long a new half cannot be cut
MOST_ASIDE = 0.35  # radii from the centre to the cut, so that no half is a sliver
PARTING_SPEED = 2.5  # m/s


class JellyEvent(Enum):
    CUT = auto()  # from `at` to `to`


class Cut(Record):
    ball: int
    through: complex
    along: complex


class JellySystem(System):
    subject = Jelly
    tables = (Jellies,)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._soft = kinds.softness > 0
        self._kinds = frozenset(self._soft.nonzero()[0].tolist())
        kinds.forbid_picking(self._soft)

    def start(self, scene: Scene) -> None:
        self._reconcile(scene)

    def act(self, scene: Scene, action: Action) -> bool:
        """The laboratory's hand takes a jelly by the scruff."""
        jellies = Jellies.of(scene.state)
        if not (isinstance(action, Tug) and action.ball in jellies.ball):
            return False
        beads = jellies.beads[jellies.ball == action.ball][0]
        tools.use(scene, Tug(int(beads[scene.state.balls.position[beads, 1].argmax()]), action.player))
        return True

    def after_action(self, scene: Scene, action: Action) -> None:
        if not isinstance(action, Move):
            self._reconcile(scene)

    def parts(self, scene: Scene) -> Ints:
        return Jellies.of(scene.state).beads.ravel()

    def is_busy(self, scene: Scene) -> bool:
        """A jelly comes to a whistle."""
        return bool((scene.state.balls.mode[Jellies.of(scene.state).ball] == Mode.LOOSE).any())

    def as_level(self, scene: Scene, level: Level) -> Level:
        """Beads are not saved, and so nor are strands to them."""
        ids = {ball.id for ball in level.balls}
        return level.changed(strands=tuple(strand for strand in level.strands if ids.issuperset(strand.ends)))

    def report(self, scene: Scene) -> dict[str, Any]:
        if self._kinds.isdisjoint(scene.kinds_present):
            return {}
        jellies, ids = Jellies.of(scene.state), ball_ids(scene)
        rings = scene.state.balls.rows["position"][jellies.beads]
        return {
            "jellies": [
                {"id": ids[ball], "area": float(math.pi * area_of(ring) / RING_AREA), "skin": as_points(ring).tolist()}
                for ball, ring in zip(jellies.ball, rings, strict=True)
            ]
        }

    def apply_forces(self, scene: Scene) -> None:
        state, jellies = scene.state, Jellies.of(scene.state).rows
        if len(jellies):
            roll_to_whistles(jellies, state.balls.rows, state.hands.rows, scene.fields, scene.variables.gravity)
            tables = jellies, state.balls.rows, state.strands.rows
            scene.substep_forces.append(partial(add_jelly_forces, *tables, scene.kinds.softness, scene.fields))

    def after_motion(self, scene: Scene) -> None:
        if len(jellies := Jellies.of(scene.state).rows):
            _follow_beads(jellies, scene.state.balls.rows)

    def react(self, scene: Scene) -> None:
        self._reconcile(scene)
        state, jellies = scene.state, Jellies.of(scene.state)
        for blades in scene.environment.hazards.values() if len(jellies) else ():
            if blades.cuts:
                cuts = scene.buffer(Cut, len(jellies))
                count = _find_cuts(jellies.rows, state.balls.rows, blades, state.tick, scene.time, cuts)
                for cut in cuts[:count].tolist():
                    _cut(scene, *cut)

    def _reconcile(self, scene: Scene) -> None:
        """Do away with the jellies that have lost a bead or their freedom, and give beads to those that lack them."""
        if self._kinds.isdisjoint(scene.kinds_present):
            return
        state, balls, jellies = scene.state, scene.state.balls, Jellies.of(scene.state)
        found = scene.found()
        for ball in found[: _find_broken(jellies.rows, balls.rows, found)].tolist():
            torn = (balls.mode[jellies.beads[jellies.ball == ball]] == Mode.GONE).any()
            _remove_beads(scene, ball)
            state.set_mode(ball, Mode.GONE if torn else Mode(balls.mode[ball]))
        count = _find_bare(jellies.rows, balls.rows, self._soft, scene.buffer(bool, len(balls)), found)
        for ball in found[:count].tolist():
            ring = balls.rows["position"][ball] + CIRCLE * RING_RADIUS * balls.radius[ball]
            _add_beads(scene, ball, ring, balls.rows["velocity"][ball])


def _add_beads(scene: Scene, ball: int, ring: Vectors, velocity: Vectors | complex, on_blade: bool = False) -> None:
    balls = scene.state.balls
    centre = balls.rows["position"][ball]
    if not scene.terrain.contains(balls.position[[ball]])[0]:
        ring = reachable(scene, centre, ring, balls.radius[ball] * BEAD_RADIUS)
    beads = scene.add_balls(int(balls.kind[ball]), ring, velocity)
    balls.mass[beads], balls.radius[beads] = balls.mass[ball] / BEADS, balls.radius[ball] * BEAD_RADIUS
    balls.active[ball] = balls.collides[ball] = False
    Jellies.of(scene.state).add(1, ball=ball, beads=beads, on_blade=on_blade)


def _remove_beads(scene: Scene, ball: int) -> None:
    jellies = Jellies.of(scene.state)
    remove_balls(scene, jellies.beads[jellies.ball == ball].ravel(), None)
    jellies.keep(jellies.ball != ball)


def _cut(scene: Scene, ball: int, through: complex, along: complex) -> None:
    balls, jellies = scene.state.balls, Jellies.of(scene.state)
    kind, radius, mass = int(balls.kind[ball]), float(balls.radius[ball]), float(balls.mass[ball])
    velocity, rings = balls.rows["velocity"][ball], balls.rows["position"][jellies.beads[jellies.ball == ball]]
    if radius < SMALLEST_CUT:
        _remove_beads(scene, ball)
        remove_balls(scene, np.array([ball]), EventType.POPPED)
    elif 0 < len(rings) <= len(jellies) < MOST and (pieces := halves(rings[0], radius, through, along)):
        _remove_beads(scene, ball)
        remove_balls(scene, np.array([ball]), None)
        for (share, ring), side in zip(pieces, (1j, -1j), strict=True):
            own = velocity + side * along * PARTING_SPEED * (1 - share)  # which keeps the momentum
            (half,) = scene.add_balls(kind, ring.mean(keepdims=True), own)
            balls.radius[half], balls.mass[half] = radius * math.sqrt(share), mass * share
            _add_beads(scene, half, ring, own, on_blade=True)
        ends = as_point(through - along * radius), as_point(through + along * radius)
        scene.events.append(Event(JellyEvent.CUT, *ends, kind, ball, destructive=True))


@kernel
def _follow_beads(jellies: Rows[Jellies], balls: Rows[GooBalls]) -> None:
    for jelly in jellies:
        balls[jelly.ball].position, balls[jelly.ball].velocity, _ = mean_motion(jelly.beads, balls)


@kernel
def _find_broken(jellies: Rows[Jellies], balls: Rows[GooBalls], found: Array[int]) -> int:
    """It also leaves the balls of the rest out of the engine, which waking would have put back."""
    count = 0
    for jelly in jellies[: len(found)]:
        ball = balls[jelly.ball]
        whole = is_free(ball)
        for bead in jelly.beads:
            whole &= balls[bead].mode != Mode.GONE
        if whole:
            ball.active = ball.collides = False
        else:
            found[count], count = jelly.ball, count + 1
    return count


@kernel
def _find_bare(
    jellies: Rows[Jellies], balls: Rows[GooBalls], soft: Array[bool], taken: Array[bool], found: Array[int]
) -> int:
    for index in range(len(balls)):
        taken[index] = False
    for jelly in jellies:
        taken[jelly.ball] = True
        for bead in jelly.beads:
            taken[bead] = True
    count = 0
    for index in range(len(balls)):
        if soft[balls[index].kind] and not taken[index] and is_free(balls[index]) and len(jellies) + count < MOST:
            found[count], count = index, count + 1
    return count


@kernel
def _find_cuts(
    jellies: Rows[Jellies], balls: Rows[GooBalls], blades: Hazards, tick: int, time: float, cuts: Array[Cut]
) -> int:
    """A cut runs through the blade's centre, the way that the jelly is moving past it."""
    count = 0
    for jelly in jellies:
        ball, gap, offset, velocity = balls[jelly.ball], math.inf, 0j, 0j
        for blade in blades.each:
            centre = centre_at(blade, time)
            if blade.on and norm(centre - ball.position) - blade.size < gap:
                gap, offset = norm(centre - ball.position) - blade.size, centre - ball.position
                velocity = ball.velocity - scaled(centre - centre_at(blade, time - TICK), 1 / TICK)
        if jelly.on_blade:
            jelly.on_blade = gap < CLEAR * ball.radius or tick - ball.since < HEALING
        elif gap < BITE * ball.radius:
            along = normalized(velocity) if norm(velocity) > 0.01 else 1j
            aside = clamp(cross(along, offset), -MOST_ASIDE * ball.radius, MOST_ASIDE * ball.radius)
            cut, count = cuts[count], count + 1
            cut.ball, cut.through, cut.along = jelly.ball, ball.position + scaled(1j * along, aside), along
    return count
