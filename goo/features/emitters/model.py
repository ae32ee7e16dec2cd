from goo.geometry import Rectangle
from goo.level.field_types import Choice, Flag, Number
from goo.level.keys import Listing, Thing, key
from goo.level.palette import PaletteColor
from goo.level.sequences import Area
from goo.level.weather import SORTS


class Emitter(Thing):
    noun = "an emitter"
    section = "emitters"
    listing = Listing("Weather in one place, which nothing feels.", most=100)
    framed = False
    cosmetic = True

    weather: str = key(Choice(SORTS), "What it gives off.")
    area: Rectangle = key(Area(), "Where each particle starts.")
    count: int = key(Number(1, 1000, whole=True), "How many there are at once.", default=30)
    size: float = key(Number(0.05, 10), "A factor on their size and speed.", default=1.0)
    color: str | None = key(PaletteColor(), "Their colour.", default=None, unset="the weather's")
    front: bool = key(Flag(), "They are drawn over goo, and not behind terrain.", default=False)
