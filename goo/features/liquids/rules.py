"""Liquid's part in a tick. How it moves is the engine's: see `goo.physics.liquid`."""

from typing import Any

import numpy as np

from goo.compiled import Array, Rows, kernel
from goo.features.liquids.actions import Pour
from goo.features.liquids.drops import Drops, Stones, remove_drops, substances
from goo.features.liquids.filling import fill
from goo.features.liquids.model import Drain, Flood, Liquid, Tap, size_of
from goo.features.liquids.outlets import Drains, Taps, pour, swallow
from goo.features.liquids.pouring import pour_by_hand
from goo.features.liquids.reactions import react_with_goo, react_with_liquid
from goo.features.liquids.splashes import note_splashes
from goo.features.liquids.stone import StoneTerrain
from goo.features.triggers.sensors import OTHER_SENSORS
from goo.features.wind.model import Wind
from goo.features.wind.rules import Gust, blowing, wind_at
from goo.game.actions import Action
from goo.game.rules.bounds import is_lost
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.level.model import Level
from goo.physics.collision.queries import TerrainArrays, buries_bodies
from goo.physics.collision.tree import Tree
from goo.physics.liquid.particles import DROP_AREA, SPACING, Material
from goo.physics.liquid.pressure import OWN_WEIGHT
from goo.physics.liquid.solver import LiquidSolver
from goo.physics.table import NONE
from goo.variables import TICK
from goo.vectors import is_in_box, scaled

SWEEP_TICKS = 10  # between searches for buried drops
ARRIVAL_TICKS = 20  # a ball that is let go under the surface makes room for itself in this time


class LiquidSystem(System):
    subject = Liquid
    tables = (Drops, Stones, Taps, Drains)

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        """Liquid can be poured into any level. Until it is, the tables are empty and nothing is done."""
        return True

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        environment.deposit = StoneTerrain()

    def start(self, scene: Scene) -> None:
        Taps.of(scene.state).add(len(scene.level.all(Tap)))
        Drains.of(scene.state).add(len(scene.level.all(Drain)))
        fill(scene)

    def act(self, scene: Scene, action: Action) -> bool:
        if isinstance(action, Pour):
            pour_by_hand(scene, action)
        return isinstance(action, Pour)

    def report(self, scene: Scene) -> dict[str, Any]:
        drops, kinds = Drops.of(scene.state), substances(scene)
        rows = zip(drops.kind.tolist(), drops.position.tolist(), drops.velocity.tolist(), strict=True)
        listed = [{"kind": kinds[kind].name, "at": at, "velocity": velocity} for kind, at, velocity in rows]
        stones = Stones.of(scene.state).position.tolist()
        return {"drops": listed + [{"kind": "stone", "at": at, "velocity": [0.0, 0.0]} for at in stones]}

    def apply_forces(self, scene: Scene) -> None:
        state, scene.fluid = scene.state, None
        if len(drops := Drops.of(state)):
            scene.fluid = solver = scene.derived(_solver)
            since, stones = state.balls.since, Stones.of(state).rows["position"].copy()
            presence = np.where(since > 0, np.minimum((state.tick - since) / ARRIVAL_TICKS, 1), 1.0)
            self._velocities = drops.rows["velocity"].copy()
            solver.load(drops, stones, scene.bedrock, scene.fields, presence)

    def after_motion(self, scene: Scene) -> None:
        if scene.fluid:
            note_splashes(scene, self._velocities)
            react_with_liquid(scene, scene.derived(_solver))

    def react(self, scene: Scene) -> None:
        if scene.fluid:
            drops = Drops.of(scene.state)
            if scene.level.holds(Wind):
                _blow(drops.rows, substances(scene).materials, *blowing(scene), scene.time)
            react_with_goo(scene)
            if scene.level.bounds:
                remove_drops(scene, is_lost(scene, drops.rows["position"]))
            if scene.state.tick % SWEEP_TICKS == 0:
                _remove_buried(scene)
            if len(Drains.of(scene.state)):
                swallow(scene)
        if len(Taps.of(scene.state)):
            pour(scene)


def _remove_buried(scene: Scene) -> None:
    """What a door has shut on would otherwise fall out through the ground."""
    drops = Drops.of(scene.state)
    buried = np.empty(len(drops), bool)
    _mark_buried(drops.rows, scene.bedrock.arrays, buried)
    remove_drops(scene, buried)


@kernel
def _mark_buried(drops: Rows[Drops], terrain: TerrainArrays, buried: Array[bool]) -> None:
    for index in range(len(drops)):
        buried[index] = buries_bodies(terrain, drops[index].position)


def _solver(scene: Scene) -> LiquidSolver:
    return LiquidSolver(substances(scene).materials)


@kernel
def _blow(drops: Rows[Drops], materials: Array[Material], gusts: Array[Gust], tree: Tree, time: float) -> None:
    """Wind takes hold of spray and thin streams, and not of what is sheltered by other drops."""
    for drop in drops:
        if drop.crowding < 1:
            width = SPACING * min((1 - drop.crowding) / (1 - OWN_WEIGHT), 1.0)
            drop.velocity += scaled(wind_at(gusts, tree, drop.position, time), width * TICK / materials[drop.kind].mass)


def _flooding(flood: Flood, scene: Scene) -> float:
    (left, bottom, right, top), kind = flood.liquid, substances(scene).index(flood.kind) if flood.kind else NONE
    count = _count_within(Drops.of(scene.state).rows, kind, complex(left, bottom), complex(right, top))
    return count * DROP_AREA / (flood.amount or size_of(flood.liquid) / 2)


@kernel
def _count_within(drops: Rows[Drops], kind: int, low: complex, high: complex) -> int:
    """The drops of one kind, or of any if that is NONE."""
    count = 0
    for drop in drops:
        count += is_in_box(drop.position, low, high) and kind in (NONE, drop.kind + 0)
    return count


OTHER_SENSORS[Flood] = _flooding
