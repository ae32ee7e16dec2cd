"""Liquid's part in a tick. How it moves is the engine's: see `goo.physics.liquid`."""

from typing import Any

import numpy as np

from goo.features.liquids.drops import Drops, Stones, remove_drops, substances
from goo.features.liquids.filling import fill
from goo.features.liquids.model import Drain, Liquid, Tap
from goo.features.liquids.outlets import Drains, Taps, pour, swallow
from goo.game.rules.bounds import is_lost
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.level.model import Level
from goo.physics.liquid.solver import LiquidSolver

ARRIVAL_TICKS = 20  # a ball that is let go under the surface makes room for itself in this time


class LiquidSystem(System):
    subject = Liquid
    tables = (Drops, Stones, Taps, Drains)

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        """Liquid can be poured into any level. Until it is, the tables are empty and nothing is done."""
        return True

    def start(self, scene: Scene) -> None:
        Taps.of(scene.state).add(len(scene.level.all(Tap)))
        Drains.of(scene.state).add(len(scene.level.all(Drain)))
        fill(scene)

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
            solver.load(drops, stones, scene.terrain, scene.fields, presence)

    def react(self, scene: Scene) -> None:
        if scene.fluid:
            if scene.level.bounds:
                remove_drops(scene, is_lost(scene, Drops.of(scene.state).rows["position"]))
            if len(Drains.of(scene.state)):
                swallow(scene)
        if len(Taps.of(scene.state)):
            pour(scene)


def _solver(scene: Scene) -> LiquidSolver:
    return LiquidSolver(substances(scene).materials)
