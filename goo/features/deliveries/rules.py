import math

from goo.arrays import Bools
from goo.features.deliveries.model import BodyGoal
from goo.game.rules.aims import Aim
from goo.game.rules.goals import GoalSystem, hold
from goo.game.rules.scene import Scene


class DeliverySystem(GoalSystem):
    subject = BodyGoal

    def update_goals(self, scene: Scene) -> None:
        bodies = scene.state.bodies
        for row, goal in self.goals.items():
            body = scene.level.body_rows[goal.body]
            hold(scene, row, bodies.active[body] and math.dist(bodies.position[body], goal.to) <= goal.within)

    def aim(self, scene: Scene, row: int) -> Aim:
        goal = self.goals[row]
        place, body = complex(*goal.to), scene.level.body_rows[goal.body]
        return Aim(place, place, goal.within, body, reached=bool(scene.state.goals.held[row]))

    def is_hopeless(self, scene: Scene, usable: Bools) -> bool:
        met, active, rows = scene.state.goals.met, scene.state.bodies.active, scene.level.body_rows
        return any(not (met[row] or active[rows[goal.body]]) for row, goal in self.goals.items())
