from goo.geometry import Point
from goo.level.field_types import ANGLE, Choice, Number
from goo.level.keys import Listing, Thing, key
from goo.level.sequences import POINT

ORNAMENTS = ("tree", "bush", "flower", "mushroom", "rock", "fence", "lamp", "post", "gear", "crystal")


class Decoration(Thing):
    noun = "a decoration"
    section = "decorations"
    listing = Listing("Small motifs that stand in the level. `scenery` can do more.")
    framed = False
    cosmetic = True

    kind: str = key(Choice(ORNAMENTS), "What it is. Nothing touches it.")
    at: Point = key(POINT, "Its foot.")
    size: float = key(Number(0.05, 100), "A factor on its usual size.", default=1.0)
    angle: float = key(ANGLE, "Its turn, counter-clockwise.", default=0.0)
