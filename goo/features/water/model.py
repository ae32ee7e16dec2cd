from goo.geometry import Rectangle
from goo.level.field_types import Number
from goo.level.keys import Listing, Thing, key
from goo.level.sequences import Area


class Water(Thing):
    noun = "a pool of water"
    section = "waters"
    listing = Listing("It floats things. Where pools overlap, the denser counts.", "water", single=True)
    carries = True

    area: Rectangle = key(Area(), "Where it is.")
    density: float = key(Number(0, 10_000, "kg/m²"), "What is less dense floats. Common goo has 14.", default=30.0)
