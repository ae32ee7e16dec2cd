import math

from goo.features.heights.model import HeightGoal
from goo.game.rules.aims import Aim
from goo.game.rules.goals import GoalSystem, highest_node, hold
from goo.game.rules.scene import Scene
from goo.geometry import Point


class HeightSystem(GoalSystem):
    subject = HeightGoal

    def update_goals(self, scene: Scene) -> None:
        top = highest_node(scene)
        for row, goal in self.goals.items():
            hold(scene, row, top is not None and top[1] >= goal.height)

    def aim(self, scene: Scene, row: int) -> Aim:
        low, high = complex(-math.inf, self.goals[row].height), complex(math.inf, math.inf)
        return Aim(low, high, reached=bool(scene.state.goals.held[row]))

    def winning_place(self, scene: Scene, goal: HeightGoal) -> Point:
        return highest_node(scene) or (0.0, 0.0)
