from collections.abc import Iterator

from goo.features.triggers.model import Trigger
from goo.features.water.model import Water
from goo.geometry import Point, Rectangle
from goo.level.field_types import HEADING, RADIUS, Choice, Color, Flag, Name, Number, ReadContext, Schema
from goo.level.keys import Flaw, Listing, Namespace, Thing, key, when
from goo.level.model import Level
from goo.level.sequences import POINT, Area
from goo.level.tree import Node, keyword

BUILT_IN = ("water", "slime", "oil", "lava")
OWN_KINDS = 16  # that a level may define
MOST_AREA = 500  # m² of liquid and stone at one time
OUTLETS = 100  # taps, and drains


def size_of(area: Rectangle) -> float:
    left, bottom, right, top = area
    return (right - left) * (top - bottom)


class LiquidName(Name):
    of: str = "liquid"

    def read(self, node: Node, context: ReadContext) -> str:
        return keyword(super().read(node, context))

    def describe(self) -> str:
        return f"{', '.join(BUILT_IN)} or a name from `liquid_kinds`" if self.of else "a name"

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": list(BUILT_IN)}, super().schema()]}


class LiquidKind(Thing):
    noun = "a kind of liquid"
    section = "liquid_kinds"
    listing = Listing("Kinds of liquid of its own.", most=OWN_KINDS)
    namespace = Namespace("liquid", "name", built_in=BUILT_IN)

    name: str = key(LiquidName(of=""), "What `kind` calls it. With a built-in kind's name, it takes that one's place.")
    like: str | None = key(
        Choice(BUILT_IN),
        "The kind that supplies whatever is left out.",
        default=None,
        unset="the built-in kind of this name, or water",
    )
    color: str | None = key(Color(), "Its colour.", default=None)
    density: float | None = key(Number(15, 120, "kg/m²"), "What is less dense floats on it.", default=None)
    viscosity: float | None = key(Number(0, 0.8, "m²/s"), "How thick it is.", default=None)
    cohesion: float | None = key(Number(0, 5, "m²/s²"), "How strongly it beads and clings.", default=None)
    wet: bool | None = key(Flag(), "It puts out fire, cools what is molten, and mixes into pools.", default=None)
    flammable: bool | None = key(Flag(), "Fire lights it, and it burns away.", default=None)
    molten: bool | None = key(Flag(), "It burns as fire does, and what is wet turns it to stone.", default=None)


class Liquid(Thing):
    noun = "some liquid"
    section = "liquids"
    listing = Listing("Liquid that flows.")
    carries = stands_alone = True

    area: Rectangle = key(Area(), "It fills the free part of this at the start.")
    kind: str = key(LiquidName(), "What liquid it is.", default="water")

    @property
    def size(self) -> float:
        return size_of(self.area)

    def flaws_in(self, level: Level) -> Iterator[Flaw]:
        if self is level.all(Liquid)[-1] and (total := sum(each.size for each in level.all(Liquid))) > MOST_AREA:
            cause = f"The areas of liquid come to {total:,.6g} m², and a level holds at most {MOST_AREA} m²."
            yield Flaw("area", cause, "Make them smaller, or use `water` for a sea.")


class Tap(Thing):
    noun = "a tap"
    section = "taps"
    listing = Listing("They pour liquid.", most=OUTLETS)
    carries = stands_alone = True

    at: Point = key(POINT, "Its mouth.")
    kind: str = key(LiquidName(), "What it pours.", default="water")
    angle: float = key(HEADING, "The way that it points: 0 is to the right, and 90 up.", default=-90.0)
    rate: float = key(Number(0.001, 20, "m²/s"), "How much it pours.", default=0.5)
    speed: float = key(
        Number(0.5, 25, "m/s"), "How fast it comes out. The stream is about rate/speed wide.", default=3.0
    )
    amount: float | None = key(Number(0.01, 1e6, "m²"), "It runs dry after so much.", default=None, unset="endless")
    when: str | None = when("It pours only while this trigger is on.")


class Drain(Thing):
    noun = "a drain"
    section = "drains"
    listing = Listing("They swallow liquid, and leave goo alone.", most=OUTLETS)

    at: Point = key(POINT, "Its centre.")
    radius: float = key(RADIUS, "It swallows what comes this near.", default=0.3)
    when: str | None = when("It is open only while this trigger is on.")
    invisible: bool = key(Flag(), "It is not drawn.", default=False)


class Flood(Trigger):
    noun = "a liquid trigger"
    debounce = 0.25

    liquid: Rectangle = key(Area(), "The area that liquid must fill.")
    amount: float | None = key(
        Number(0.01, MOST_AREA, "m²"), "How much it needs in there.", default=None, unset="half of the area"
    )
    kind: str | None = key(LiquidName(), "The liquid that counts.", default=None, unset="any")


def may_be_wet(level: Level) -> bool:
    """Whether there may be liquid to see. With no goal the laboratory may pour some, and a hose may draw on a pool."""
    return not level.goals or any(level.holds(thing) for thing in (Liquid, Tap, Drain, Water))
