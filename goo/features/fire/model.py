from goo.geometry import Point
from goo.level.census import kinds_used
from goo.level.field_types import RADIUS, Flag
from goo.level.keys import Component, Listing, Thing, key, when
from goo.level.kinds import Kind
from goo.level.model import Level
from goo.level.sequences import POINT


class Fire(Thing):
    noun = "a fire"
    section = "fires"
    listing = Listing("They light flammable goo, and destroy other goo.")

    at: Point = key(POINT, "Its centre.")
    radius: float = key(RADIUS, "How far it burns.", default=0.4)
    when: str | None = when("The trigger that keeps it alight.")


class Fireproof(Component):
    hosts = (Kind,)

    fireproof: bool = key(
        Flag(), "Fire and lava do not destroy it, though they light it if it is flammable.", default=False
    )


def can_burn(level: Level) -> bool:
    """Other things than fires may light its goo."""
    return level.holds(Fire) or any(kind.flammable for kind in kinds_used(level))
