"""Goo soaks in wet drops and in pools, and moisture wicks along its strands."""

from enum import Enum, auto

import numpy as np

from goo.arrays import Bools, Floats
from goo.features.liquids.drops import Drops, drops_touching, substances
from goo.features.swelling.model import Swelling
from goo.features.water.rules import in_pools
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import FeatureTable, Mode
from goo.level.model import Level
from goo.physics.table import column
from goo.variables import TICK

SOAKING = 2.5  # seconds
WICK_LOSS = 0.02  # a node is at most this much less wet than its wettest neighbour


class SwellingEvent(Enum):
    SWELLED = auto()  # a dry ball has begun to
    SHRANK = auto()


class Soaked(FeatureTable):
    """A row for each ball that there was when any last soaked or dried."""

    name = "soaked"
    wetness: Floats = column(float, least=0.0)  # up to 1


def wetness_of(scene: Scene) -> Floats:
    """For every ball."""
    known, wetness = Soaked.of(scene.state).wetness[: len(scene.state.balls)], np.zeros(len(scene.state.balls))
    wetness[: len(known)] = np.minimum(known, 1)
    return wetness


class SwellingSystem(System):
    subject = Swelling
    tables = (Soaked,)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._kinds = frozenset(np.flatnonzero(kinds.swell != 1).tolist())

    def react(self, scene: Scene) -> None:
        if self._kinds.isdisjoint(scene.kinds_present):
            return
        balls, strands = scene.state.balls, scene.state.strands
        swell, drying = scene.kinds.swell[balls.kind], scene.kinds.drying[balls.kind]
        wicks = (scene.kinds.swell[strands.kind] != 1).nonzero()[0]
        before, ends = wetness_of(scene), strands.ends[wicks]
        porous = (swell != 1) & (balls.mode != Mode.GONE)

        moisture = _moisture(scene, porous)
        np.maximum.at(moisture, ends, before[ends[:, ::-1]] - WICK_LOSS)
        driest = before - np.divide(TICK, drying, out=np.zeros(len(balls)), where=drying > 0)
        after = np.where(porous, np.clip(moisture, driest, before + TICK / SOAKING), before)
        if (after == before).all():
            return
        soaked = Soaked.of(scene.state)
        soaked.resize(len(balls))
        soaked.wetness = after
        balls.radius *= _growth(swell, before, after)
        strands.target[wicks] *= _growth(
            scene.kinds.swell[strands.kind[wicks]], before[ends].max(axis=1), after[ends].max(axis=1)
        )
        began = (before == 0) & (after > 0)
        scene.tell(SwellingEvent.SWELLED, (began & (swell > 1)).nonzero()[0])
        scene.tell(SwellingEvent.SHRANK, (began & (swell < 1)).nonzero()[0])

    def is_busy(self, scene: Scene) -> bool:
        """Drying may be too slow to count as motion."""
        balls = scene.state.balls
        if not (drying := (wetness_of(scene) > 0) & (scene.kinds.drying[balls.kind] > 0) & balls.in_play).any():
            return False
        return not _moisture(scene, drying).any()


def _moisture(scene: Scene, among: Bools) -> Floats:
    """1 for each of some balls that is in a pool or touches a wet drop, and 0 for every other ball."""
    balls, drops = scene.state.balls, Drops.of(scene.state)
    moisture, rows = np.zeros(len(balls)), (among & (balls.mode != Mode.HELD)).nonzero()[0]
    moisture[rows[in_pools(scene, rows)]] = 1
    touching, touched = drops_touching(scene, among)
    moisture[touched[substances(scene).wet[drops.kind[touching]]]] = 1
    return moisture


def _growth(swell: Floats, before: Floats, after: Floats) -> Floats:
    """Size is linear in wetness."""
    return (1 + (swell - 1) * after) / (1 + (swell - 1) * before)
