from goo.geometry import Point
from goo.level import limits
from goo.level.field_types import Flag, Name
from goo.level.keys import Component, key
from goo.level.model import Goal, Level
from goo.level.sequences import Names
from goo.level.shapes import centre
from goo.level.solids import Body, Ground


class Shredder(Component):
    hosts = (Ground, Body)

    shreds: bool = key(Flag(), "It destroys the bodies that touch it, whether or not it is solid.", default=False)


class DestroyGoal(Goal):
    noun = "a demolition goal"
    needs_structure = False

    destroy: tuple[str, ...] = key(Names(Name("body"), 1, limits.BODIES), "The bodies that must be gone, by any means.")

    def place_in(self, level: Level, x: float) -> Point:
        places = (centre(body.shape) for body in level.bodies if body.id in self.destroy)
        return min(places, key=lambda place: abs(place[0] - x), default=(x, 0.0))
