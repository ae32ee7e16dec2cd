from goo.geometry import Point, Rectangle
from goo.level.field_types import RADIUS, Choice, Flag, Name, Number
from goo.level.keys import LAST, Listing, Thing, key
from goo.level.sequences import POINT, Area, Vector

_ACCELERATION = Number(-1000, 1000, "m/s²")


class Field(Thing):
    noun = "a force field"
    section = "force_fields"
    listing = Listing("They accelerate light and heavy things alike.", "fields", most=100, variants=True)
    framed = False
    carries = True

    damping: float = key(
        Number(0, 1000, "1/s"), "The rate at which it slows things.", default=0.0, order=LAST, kw_only=True
    )
    weightless: bool = key(
        Flag(), "The `gravity` variable does not act in it.", default=False, order=LAST, kw_only=True
    )
    gravity: bool = key(
        Flag(),
        "It counts as gravity: goo stands by it, and balloons rise against it.",
        default=False,
        order=LAST,
        kw_only=True,
    )
    moves: str = key(Choice(("all", "goo")), "What it acts on.", default="all", order=LAST, kw_only=True)
    invisible: bool = key(Flag(), "Only the editor shows it.", default=False, order=LAST, kw_only=True)
    when: str | None = key(
        Name("trigger"), "The trigger that powers it.", default=None, unset="always", order=LAST, kw_only=True
    )


class LinearField(Field):
    noun = "a linear field"

    push: Point = key(Vector(("x", "y"), _ACCELERATION), "Its acceleration.", default=(0.0, 0.0))
    area: Rectangle | None = key(Area(), "Where it acts.", default=None, unset="everywhere")


class RadialField(Field):
    noun = "a radial field"

    at: Point = key(POINT, "Its centre.")
    radius: float = key(RADIUS, "How far it reaches.", default=3.0)
    pull: float = key(_ACCELERATION, "Its acceleration toward the centre, there. Below 0, it repels.", default=0.0)
    rim: float | None = key(_ACCELERATION, "The same at its rim.", default=None, unset="as at the centre")

    @property
    def rim_pull(self) -> float:
        return self.pull if self.rim is None else self.rim
