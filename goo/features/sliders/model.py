from goo.level.field_types import Number
from goo.level.joints import MOST, Rail
from goo.level.keys import Listing, key


class Slider(Rail):
    noun = "a slider"
    section = "sliders"
    listing = Listing("Rails on which bodies slide.", most=MOST)

    resistance: float = key(Number(0, 1e9, "N"), "The force that it takes to move the body.", default=0.0)
