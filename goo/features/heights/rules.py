from goo.features.heights.model import HeightGoal
from goo.game.rules.goals import GoalSystem, highest_node, hold
from goo.game.rules.scene import Scene
from goo.geometry import Point


class HeightSystem(GoalSystem):
    subject = HeightGoal

    def update_goals(self, scene: Scene) -> None:
        top = highest_node(scene)
        for row, goal in self.goals.items():
            hold(scene, row, top is not None and top[1] >= goal.height)

    def winning_place(self, scene: Scene, goal: HeightGoal) -> Point:
        return highest_node(scene) or (0.0, 0.0)
