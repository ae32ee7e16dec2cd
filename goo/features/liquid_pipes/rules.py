"""The pipe drinks what comes to its mouth. It holds a node of hose goo that comes near, and drinks from that."""

from enum import Enum, auto
from functools import partial
from typing import Any

import numpy as np

from goo.arrays import Bools, Ints
from goo.features.hoses.model import Hose
from goo.features.hoses.network import Contents, Plumbing, network_of
from goo.features.liquid_pipes.model import LiquidGoal
from goo.features.liquids.drops import Drops, drops_in_discs, remove_drops, substances
from goo.features.liquids.model import Tap
from goo.features.liquids.outlets import Taps
from goo.features.pipes.rules import LIP, Mouths
from goo.features.water.model import Water
from goo.game.events import Event
from goo.game.rules.environment import Environment
from goo.game.rules.goals import GoalSystem
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Kinds
from goo.game.state import FeatureTable
from goo.level.census import involves
from goo.level.model import Level
from goo.physics.liquid.particles import DROP_AREA
from goo.physics.table import NONE, column
from goo.vectors import as_vectors

REACH = 0.5  # metres from its mouth
FLOWING = 0.3  # m/s: while any drop is faster, it may yet arrive
GULP = 15  # drops


class LiquidPipeEvent(Enum):
    GULPED = auto()  # it has taken another `GULP`, or the last that it needs. amount: how many gulps; variant: of what


class Drunk(FeatureTable):
    """One row for each of the level's goals."""

    name = "drunk"
    row_count = "fixed"
    drops: Ints = column(int, least=0)


def drops_wanted(goal: LiquidGoal) -> int:
    return round(goal.amount / DROP_AREA)


def drops_left(scene: Scene, goal: LiquidGoal) -> float:
    """The most that could still reach a pipe."""
    state, kinds = scene.state, substances(scene)
    hosed = hasattr(state, Contents.name)
    if hosed and scene.level.holds(Water) and goal.kind in (None, "water"):
        return np.inf
    there = np.concatenate([Drops.of(state).kind, Contents.of(state).kind if hosed else []])
    taps = zip(scene.level.all(Tap), Taps.of(state).poured.tolist(), strict=True)
    to_come = (
        np.round((tap.amount or np.inf) / DROP_AREA) - poured for tap, poured in taps if goal.kind in (None, tap.kind)
    )
    return float(sum(to_come) + (np.count_nonzero(there == kinds.index(goal.kind)) if goal.kind else len(there)))


class LiquidPipeSystem(GoalSystem):
    subject = LiquidGoal
    tables = (Drunk,)

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        super().__init__(level, kinds, environment)
        self._mouths = Mouths(self.goals) if involves(level, Hose) else None

    def start(self, scene: Scene) -> None:
        Drunk.of(scene.state).add(len(scene.level.goals))

    def report(self, scene: Scene) -> dict[str, Any]:
        return {"drunk": (Drunk.of(scene.state).drops[list(self.goals)] * DROP_AREA).tolist()}

    def apply_forces(self, scene: Scene) -> None:
        if self._mouths:
            self._mouths.suck(scene)

    def after_motion(self, scene: Scene) -> None:
        if self._mouths:
            goals = scene.state.goals
            thirsty = (row for row in self.goals if goals.node[row] != NONE and not goals.met[row])
            scene.derived(Plumbing).outlets = {int(goals.node[row]): partial(self._from_hose, row) for row in thirsty}

    def _takes(self, scene: Scene, row: int, kinds: Ints) -> Bools:
        name = self.goals[row].kind
        return kinds == substances(scene).index(name) if name else np.ones(len(kinds), bool)

    def _from_hose(self, row: int, scene: Scene, kind: int) -> bool:
        """What it does not want is spilt at the end of the hose."""
        if self._takes(scene, row, np.array([kind]))[0]:
            self._drink(scene, row, 1, kind)
        else:
            node = scene.state.goals.node[row]
            Contents.of(scene.state).add(
                1, kind=kind, node=node, behind=node, spilt=True, at=scene.state.balls.position[node]
            )
        return True

    def _drink(self, scene: Scene, row: int, count: int, kind: int) -> None:
        drunk, goal = Drunk.of(scene.state).drops, self.goals[row]
        before, drunk[row] = int(drunk[row]), drunk[row] + count
        scene.state.goals.met[row] = full = drunk[row] >= drops_wanted(goal)
        if full or drunk[row] // GULP > before // GULP:
            scene.events.append(
                Event(LiquidPipeEvent.GULPED, goal.pipe, goal.pipe, amount=drunk[row] // GULP, variant=kind)
            )

    def update_goals(self, scene: Scene) -> None:
        if self._mouths:
            self._mouths.hold(scene, network_of(scene).graph.links)
        drops = Drops.of(scene.state)
        for row, goal in self.goals.items():
            if len(drops) and not scene.state.goals.met[row] and scene.is_on(goal.when):
                near = drops_in_discs(scene, as_vectors([goal.pipe]), REACH)[0]
                if len(near := near[self._takes(scene, row, drops.kind[near])]):
                    near = near[~scene.blocked(drops.position[near], _lip(scene, goal))]
                if len(near := near[: drops_wanted(goal) - Drunk.of(scene.state).drops[row]]):
                    self._drink(scene, row, len(near), int(drops.kind[near[0]]))
                    remove_drops(scene, near)

    def is_busy(self, scene: Scene) -> bool:
        speeds = np.abs(Drops.of(scene.state).rows["velocity"])
        return bool(Taps.of(scene.state).running.any() or (speeds > FLOWING).any())

    def is_hopeless(self, scene: Scene, usable: Bools) -> bool:
        drunk = Drunk.of(scene.state).drops
        return any(drops_left(scene, goal) < drops_wanted(goal) - drunk[row] for row, goal in self.goals.items())


def _lip(scene: Scene, goal: LiquidGoal) -> Any:
    """A mouth that is sunk a little into the terrain drinks from its surface."""
    (depth,), (outward,) = scene.terrain.nearest([goal.pipe], 0.01)
    return np.add(goal.pipe, outward * (0.01 - depth) if -LIP <= depth <= 0.01 else 0)[None]
