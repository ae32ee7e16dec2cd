from goo.geometry import Point
from goo.level.keys import key
from goo.level.model import Goal
from goo.level.sequences import COORDINATE


class HeightGoal(Goal):
    noun = "a height goal"

    height: float = key(COORDINATE, "The y that a node must reach, and hold for a second.")

    def place(self, x: float) -> Point:
        return x, self.height
