"""Fuses and bombs."""

import numpy as np

from goo.game.events import Event, Happening
from goo.game.rules.geometry import length, near_pairs, nearest_on_segments, point, unit
from goo.game.rules.hazards import in_fire
from goo.game.rules.layout import ground_solid
from goo.game.rules.scene import Scene
from goo.game.rules.structure import let_go, remove_balls, remove_bodies, snap
from goo.level.shapes import outlines
from goo.physics.bodies import nearest_body, to_world
from goo.physics.table import Bools, Floats
from goo.physics.terrain import Terrain
from goo.variables import TICK

BALL_BURN_TIME = 2.0  # seconds
STRAND_BURN_TIME = 0.6  # for the flame to run from end to end; it falls apart when the flame has run back
SPARK_REACH = 0.7  # a burning ball lights flammable goo this near
BLAST_SPEED = 6.0  # what a blast gives to 1 kg at its centre
SPARK = 1e-6


def burn(scene: Scene) -> None:
    balls, strands = scene.state.balls, scene.state.strands
    if not scene.level.fires:
        return
    burning = balls.burn > 0
    lit = in_fire(scene, balls.position, balls.radius)
    if burning.any():
        lit[near_pairs(balls.position, balls.position[burning], SPARK_REACH)[0]] = True
        balls.burn[burning] = np.minimum(balls.burn[burning] + TICK / BALL_BURN_TIME, 1)

    fuses = scene.kinds.flammable[strands.kind].nonzero()[0]
    if len(fuses):
        ends, burnt = strands.ends[fuses], strands.burn[fuses]
        reached = burnt[:, ::-1] >= 1
        lit[ends[reached]] = True
        alight = (burnt > 0) | burning[ends] | reached
        for fire in scene.level.fires:
            along, gap = nearest_on_segments(np.array(fire.at), *balls.position[ends.T])
            alight[gap < fire.radius, np.rint(along[gap < fire.radius]).astype(int)] = True
        strands.burn[fuses] = np.minimum(burnt + alight * (TICK / STRAND_BURN_TIME), 1)
        if (burnt_through := strands.burn.min(axis=1) >= 1).any():
            snap(scene, burnt_through)
    _ignite(scene, lit)

    spent = (balls.burn >= 1).nonzero()[0]
    remove_balls(scene, spent, Happening.POPPED)
    for ball in spent.tolist():
        if reach := scene.kinds[balls.kind[ball]].blast:
            scene.tell(Happening.EXPLODED, [ball], np.array([reach]))
            _explode(scene, balls.position[ball], reach)


def _ignite(scene: Scene, lit: Bools) -> None:
    balls = scene.state.balls
    catching = (lit & balls.active & (balls.burn == 0) & scene.kinds.flammable[balls.kind]).nonzero()[0]
    balls.burn[catching] = SPARK
    scene.tell(Happening.IGNITED, catching)


def _explode(scene: Scene, centre: Floats, reach: float) -> None:
    balls, bodies = scene.state.balls, scene.state.bodies
    _ignite(scene, length(balls.position - centre) < reach)
    for things, free in (balls, balls.active & ~balls.pinned), (bodies, bodies.active):
        outward = things.position - centre
        speed = BLAST_SPEED * np.maximum(1 - length(outward) / reach, 0) / np.sqrt(np.maximum(things.mass, 1))
        things.velocity[free] += (unit(outward) * speed[:, None])[free]
    _break_terrain(scene, centre, reach)
    _break_bodies(scene, centre, reach)


def _break_terrain(scene: Scene, centre: Floats, reach: float) -> None:
    balls, standing = scene.state.balls, scene.state.pieces.standing
    for piece, ground in enumerate(scene.level.terrain):
        if not (ground.breakable and standing[piece]):
            continue
        alone = Terrain([ground_solid(ground)])
        if alone.nearest(centre[None], reach)[0][0] < reach:
            standing[piece] = False
            _tell_crumbled(scene, np.concatenate(outlines(ground.shape)))
            let_go(scene, np.flatnonzero(alone.nearest(balls.position, 1.0)[0] < 2 * balls.radius))


def _break_bodies(scene: Scene, centre: Floats, reach: float) -> None:
    state = scene.state
    for index, body in enumerate(scene.level.bodies):
        if not (body.breakable and state.bodies.active[index]):
            continue
        alone = state.copy()
        alone.bodies.active[:] = np.arange(len(alone.bodies)) == index
        if nearest_body(alone, centre[None])[0][0] < reach:
            own = state.corners.body == index
            disc = state.bodies.position[index] + state.bodies.radius[index] * np.array([[-1.0], [1.0]])
            _tell_crumbled(
                scene, np.concatenate([disc, to_world(state.bodies, state.corners.body[own], state.corners.at[own])])
            )
            remove_bodies(scene, np.array([index]))


def _tell_crumbled(scene: Scene, outline: Floats) -> None:
    scene.events.append(Event(Happening.CRUMBLED, point(outline.min(axis=0)), point(outline.max(axis=0))))
