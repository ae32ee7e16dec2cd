import math
from collections.abc import Iterator

from goo.features.deliveries.model import BodyGoal
from goo.level.keys import Flaw
from goo.level.lint import GoalLint, outside_bounds
from goo.level.shapes import centre
from goo.numerals import format_number


class DeliveryLint(GoalLint):
    goal = BodyGoal

    def out_of_reach(self, goal: BodyGoal) -> Iterator[Flaw]:
        yield from outside_bounds(self.level, goal, "to")
        for body in (body for body in self.level.bodies if body.id == goal.body):
            for pin in (hinge.at for hinge in body.hinges if hinge.to is None):
                gap = abs(math.dist(pin, goal.to) - math.dist(pin, centre(body.shape)))
                if gap > goal.within:
                    cause = f"This goal's body is hinged, and comes no nearer than {format_number(round(gap, 2))} m."
                    yield Flaw("to", cause, "Move the goal, or remove the hinge.")
