from collections.abc import Iterator

from goo.features.heights.model import HeightGoal
from goo.level.keys import Flaw
from goo.level.lint import GoalLint


class HeightLint(GoalLint):
    goal = HeightGoal

    def out_of_reach(self, goal: HeightGoal) -> Iterator[Flaw]:
        if self.level.bounds and goal.height > self.level.bounds[3]:
            yield Flaw("height", "This goal is above the bounds.", "Lower it, or raise them.")
        if goal.height > self.goo.ceiling():
            yield Flaw("height", "There is too little goo to build this high.", "Add goo, or lower the goal.")
