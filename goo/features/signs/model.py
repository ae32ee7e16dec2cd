from goo.geometry import Point
from goo.level.field_types import Flag, Text
from goo.level.keys import Listing, Thing, key, when
from goo.level.sequences import POINT


class Sign(Thing):
    noun = "a sign"
    section = "signs"
    listing = Listing("A few words for the player.")
    cosmetic = True

    at: Point = key(POINT, "The foot of its post.")
    text: str = key(Text(1000, lines=True), "Its words.")
    folded: bool = key(Flag(), "It is a small board until it is pointed at.", default=False)
    when: str | None = when("The trigger that shows it.")
