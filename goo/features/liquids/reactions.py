"""What liquids do to each other, to pools, to fire and to goo."""

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.compiled import Array, Rows, kernel
from goo.features.fire.model import Fire
from goo.features.fire.rules import SPARK, Doused, FireEvent, alight, ignite
from goo.features.liquids.drops import (
    TOUCH,
    Drops,
    LiquidEvent,
    drops_in_discs,
    drops_touching,
    remove_drops,
    substances,
    tell_of_drops,
)
from goo.features.liquids.stone import SETTING_TICKS, harden
from goo.game.events import EventType
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls
from goo.physics.collision.tree import query
from goo.physics.fields import Fields
from goo.physics.liquid.particles import SPACING
from goo.physics.liquid.solver import LiquidSolver
from goo.physics.liquid.substep import TOUCHES_GROUND
from goo.variables import TICK
from goo.vectors import as_vectors

BURN_TIME = 4.0  # seconds
KINDLING = 0.02  # a drop that has burnt this far lights others, so a flame runs at about 1.5 m/s
FLAME_HEIGHT = 0.25  # metres above a burning drop at which it also scorches
CHILL_TIME = 0.25
WET, BURNING, MOLTEN = 2, 4, 8  # tags, beside `TOUCHES_GROUND`
HOT = BURNING | MOLTEN


def react_with_liquid(scene: Scene, solver: LiquidSolver) -> None:
    """Straight after the engine has run, while the solver still knows which drops touch."""
    drops, kinds = Drops.of(scene.state), substances(scene)
    tags, has_pools = _tags(scene), len(scene.fields.pools) > 0
    if not (has_pools or (tags & HOT).any() or drops.burn.any() or drops.chill.any()):
        return
    met, in_pool = solver.tags_met(tags), np.zeros(len(drops), bool)
    if has_pools:
        _mark_in_pools(drops.rows, scene.fields, in_pool)
    wet = tags & WET > 0

    quenched = (tags & MOLTEN > 0) & (in_pool | (met & WET > 0))
    _advance(drops.chill, quenched, CHILL_TIME)
    tell_of_drops(scene, LiquidEvent.HISSED, quenched.nonzero()[0])
    caught = kinds.flammable[drops.kind] & (drops.burn == 0) & (met & HOT > 0)
    _advance(drops.burn, caught, BURN_TIME)
    tell_of_drops(scene, LiquidEvent.CAUGHT, caught.nonzero()[0])
    tell_of_drops(scene, LiquidEvent.JOINED, (wet & in_pool).nonzero()[0])

    gone = (wet & (in_pool | (met & MOLTEN > 0))) | (drops.burn >= 1)
    if scene.state.tick % SETTING_TICKS == 0:
        ready = ((drops.chill >= 1) & (met & TOUCHES_GROUND > 0) & ~gone).nonzero()[0]
        gone[harden(scene, ready) if len(ready) else ready] = True
    remove_drops(scene, gone)


def _advance(progress: Floats, starting: Bools, seconds: float) -> None:
    """What has started goes on to 1."""
    going = (starting | (progress > 0)).nonzero()[0]
    progress[going] = np.minimum(progress[going] + TICK / seconds, 1.0)


def _tags(scene: Scene) -> Ints:
    drops, kinds = Drops.of(scene.state), substances(scene)
    tags = np.empty(len(drops), int)
    _fill_tags(drops.rows, kinds.wet, kinds.molten, tags)
    return tags


@kernel
def _fill_tags(drops: Rows[Drops], wet: Array[bool], molten: Array[bool], tags: Array[int]) -> None:
    for index in range(len(drops)):
        drop = drops[index]
        tags[index] = (
            WET * wet[drop.kind] + BURNING * (drop.burn > KINDLING) + MOLTEN * (molten[drop.kind] and drop.chill == 0)
        )


@kernel
def _mark_in_pools(drops: Rows[Drops], fields: Fields, in_pool: Array[bool]) -> None:
    for index in range(len(drops)):
        at = drops[index].position
        for _ in query(fields.pool_tree, at, at):
            in_pool[index] = True


def react_with_goo(scene: Scene) -> None:
    """After fire has had its turn."""
    state, tags = scene.state, _tags(scene)
    if scene.level.holds(Fire):
        _meet_fires(scene, tags)
    if (tags & HOT).any():
        _scorch(scene, tags)
    if state.balls.burn.any() or state.strands.burn.any():
        _meet_fuses(scene, tags)


def _light(scene: Scene, rows: Ints) -> None:
    drops = Drops.of(scene.state)
    rows = np.unique(rows[substances(scene).flammable[drops.kind[rows]] & (drops.burn[rows] == 0)])
    drops.burn[rows] = SPARK
    tell_of_drops(scene, LiquidEvent.CAUGHT, rows)


def _meet_fires(scene: Scene, tags: Ints) -> None:
    fires = scene.level.all(Fire)
    radii = alight(scene) * [fire.radius for fire in fires]
    rows, reached = drops_in_discs(scene, as_vectors([fire.at for fire in fires]), radii)
    if (wet := tags[rows] & WET > 0).any():
        doused = np.unique(reached[wet])
        Doused.of(scene.state).add(len(doused), fire=doused)
        tell_of_drops(scene, LiquidEvent.HISSED, rows[wet])
    if len(rows):
        _light(scene, rows)


def _scorch(scene: Scene, tags: Ints) -> None:
    """As fire does, heat lights flammable goo, destroys other goo and spares what is inert."""
    balls, kinds = scene.state.balls, scene.kinds
    frail = ~kinds.inert[balls.kind] | kinds.flammable[balls.kind]
    rows, touched = drops_touching(scene, frail)
    touched = touched[tags[rows] & HOT > 0]
    if (tags & BURNING).any():
        rows, licked = drops_touching(scene, frail, above=FLAME_HEIGHT)
        touched = np.concatenate([touched, licked[tags[rows] & BURNING > 0]])
    if len(touched := np.unique(touched)):
        ignite(scene, np.bincount(touched, minlength=len(balls)) > 0)
        remove_balls(scene, touched[~(kinds.flammable | kinds.fireproof)[balls.kind[touched]]], EventType.POPPED)


def _meet_fuses(scene: Scene, tags: Ints) -> None:
    """Burning balls, and the flames that run along strands, go out where they are wet and light what is flammable."""
    balls, strands = scene.state.balls, scene.state.strands
    strand, end = np.nonzero((strands.burn > 0) & (strands.burn < 1))
    near, far = (balls.rows["position"][strands.ends[strand, side]] for side in (end, 1 - end))
    by_flames, flames = drops_in_discs(scene, near + (far - near) * strands.burn[strand, end], TOUCH + SPACING / 2)
    by_balls, burning = drops_touching(scene, balls.burn > 0)
    _light(scene, np.concatenate([by_flames, by_balls]))

    wet_flames, wet_balls = tags[by_flames] & WET > 0, tags[by_balls] & WET > 0
    flames, burning = flames[wet_flames], burning[wet_balls]
    # A flame beside a wet ball or strand lights it again in every tick. That is no news.
    was_lit = np.concatenate([strands.burn[strand[flames], end[flames]] > 0.1, balls.burn[burning] > SPARK])
    tell_of_drops(scene, LiquidEvent.HISSED, np.concatenate([by_flames[wet_flames], by_balls[wet_balls]])[was_lit])
    scene.events[:] = [each for each in scene.events if each.what is not FireEvent.IGNITED or each.ball not in burning]
    strands.burn[strand[flames], end[flames]] = balls.burn[burning] = 0.0
