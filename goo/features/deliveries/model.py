from goo.geometry import Point
from goo.level.field_types import RADIUS, Name
from goo.level.keys import key
from goo.level.model import Goal
from goo.level.sequences import POINT


class BodyGoal(Goal):
    noun = "a body goal"
    needs_structure = False

    body: str = key(Name("body"), "The body to bring.")
    to: Point = key(POINT, "Where its centre must come and stay for a second.")
    within: float = key(RADIUS, "How near is near enough.", default=1.0)

    def place(self, x: float) -> Point:
        return self.to
