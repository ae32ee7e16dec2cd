import math

from goo.arrays import Bools
from goo.features.deliveries.model import BodyGoal
from goo.game.rules.environment import Environment
from goo.game.rules.goals import GoalSystem, hold
from goo.game.rules.layout import body_indices
from goo.game.rules.scene import Scene
from goo.game.rules.traits import Kinds
from goo.level.model import Level


class DeliverySystem(GoalSystem):
    subject = BodyGoal

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        super().__init__(level, kinds, environment)
        self._bodies = {row: body_indices(level)[goal.body] for row, goal in self.goals.items()}

    def update_goals(self, scene: Scene) -> None:
        bodies = scene.state.bodies
        for row, body in self._bodies.items():
            goal = self.goals[row]
            hold(scene, row, bodies.active[body] and math.dist(bodies.position[body], goal.to) <= goal.within)

    def is_hopeless(self, scene: Scene, usable: Bools) -> bool:
        state = scene.state
        return any(not (state.goals.met[row] or state.bodies.active[body]) for row, body in self._bodies.items())
