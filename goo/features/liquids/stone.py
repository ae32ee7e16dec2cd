"""What is molten sets as stone. To goo and bodies that is terrain, and to liquid it is drops that do not move."""

import numpy as np

from goo.arrays import Ints
from goo.features.liquids.drops import STONE_RADIUS, Drops, LiquidEvent, Stones, drops_touching, tell_of_drops
from goo.game.rules.scene import Scene
from goo.game.state import State
from goo.physics.bodies import nearest_body
from goo.physics.terrain import Terrain

SETTING_TICKS = 6  # stone is laid in batches, since each makes the terrain anew


class StoneTerrain:
    """The environment's `deposit`. It keeps the last terrain that it made."""

    def __init__(self) -> None:
        self._bedrock = self._stones = object()
        self._bytes = b""

    def __call__(self, bedrock: Terrain, state: State) -> Terrain:
        stones = Stones.of(state)
        if not len(stones.memory):
            return bedrock
        if bedrock is not self._bedrock or (
            stones.memory is not self._stones and stones.memory.tobytes() != self._bytes
        ):
            self._terrain = bedrock.with_discs(stones.rows["position"], STONE_RADIUS)
            self._bedrock, self._bytes = bedrock, stones.memory.tobytes()
        self._stones = stones.memory
        return self._terrain


def harden(scene: Scene, rows: Ints) -> Ints:
    """Lay stone where some drops are, unless it would bury a ball or a body. Returns the drops that it replaces."""
    drops = Drops.of(scene.state)
    rows = np.setdiff1d(rows, drops_touching(scene)[0])
    rows = rows[nearest_body(scene.state, drops.position[rows])[0] > STONE_RADIUS]
    if len(rows):
        Stones.of(scene.state).add(len(rows), position=drops.position[rows], since=scene.state.tick)
        tell_of_drops(scene, LiquidEvent.HARDENED, rows)
    return rows
