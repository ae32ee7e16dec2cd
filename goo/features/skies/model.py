from goo.level.field_types import Color, Number
from goo.level.keys import Listing, Thing, key
from goo.level.sequences import COORDINATE


class Sky(Thing):
    noun = "a sky"
    section = "skies"
    listing = Listing("Colours over the backdrop that change with height, each blending into the next.", most=32)
    framed = False
    cosmetic = True

    height: float = key(COORDINATE, "The y at which it has this colour. The highest and the lowest go on for ever.")
    color: str = key(Color(), "Its colour.", default="#0c1030")
    opacity: float = key(Number(0, 1), "How much of the backdrop it hides.", default=1.0)
