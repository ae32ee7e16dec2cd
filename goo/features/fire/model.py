from goo.geometry import Point
from goo.level.census import kinds_used
from goo.level.field_types import RADIUS
from goo.level.keys import Listing, Thing, key, when
from goo.level.model import Level
from goo.level.sequences import POINT


class Fire(Thing):
    noun = "a fire"
    section = "fires"
    listing = Listing("They light flammable goo, and destroy other goo.")

    at: Point = key(POINT, "Its centre.")
    radius: float = key(RADIUS, "How far it burns.", default=0.4)
    when: str | None = when("The trigger that keeps it alight.")


def can_burn(level: Level) -> bool:
    """Other things than fires may light its goo."""
    return level.holds(Fire) or any(kind.flammable for kind in kinds_used(level))
