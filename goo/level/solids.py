"""What is solid in a level: terrain, bodies and their hinges."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self

from goo.geometry import Point
from goo.level import limits
from goo.level.field_types import TURNING, Choice, Flag, FlagOr, Name, Number, PictureFile, Plain, ReadContext, Schema
from goo.level.keys import FIRST, Declared, Flaw, Namespace, Thing, key, one_of, when
from goo.level.records import ListOf, RecordType
from goo.level.sequences import POINT, VELOCITY
from goo.level.shapes import SHAPE_KEYS, Shape, centre
from goo.level.tree import Entries, Items, Node, Scalar

SURFACES = ("rock", "ice", "rubber")
MATERIALS = ("wood", "stone", "metal")
_FRICTION = Number(0, 10), "Its Coulomb friction."
_BOUNCE = Number(0, 1), "Its restitution."
_BREAKABLE = Flag(), "A bomb destroys it."
_SOLID = FlagOr(("true", "false", "goo")), "Whether things meet it. With goo, bodies and terrain pass through."
_INVISIBLE = Flag(), "Only the editor shows it."


class Ground(Thing):
    noun = "a piece of terrain"
    section = "terrain"

    shape: Shape = one_of(*SHAPE_KEYS)
    surface: str = key(
        Choice(SURFACES), "Its look. Ice is slippery and rubber bouncy, unless stated otherwise.", default="rock"
    )
    friction: float | None = key(*_FRICTION, default=None, unset="the usual")
    bounce: float | None = key(*_BOUNCE, default=None, unset="the usual")
    breakable: bool = key(*_BREAKABLE, default=False)
    solid: str = key(*_SOLID, default="true")
    invisible: bool = key(*_INVISIBLE, default=False)


class Hinge(Declared):
    noun = "a hinge"

    at: Point = key(POINT, "Where the pin is.", in_file=None, unset="the body's centre")
    to: str | None = key(
        Name("body", vital=True), "The body on the other side of the pin.", default=None, unset="the backdrop"
    )
    speed: float = key(TURNING, "Makes it a motor that turns this fast, counter-clockwise.", default=0.0)
    torque: float | None = key(
        Number(0, 1e9, "N·m"), "The most that the motor gives.", default=None, unset="very strong"
    )
    when: str | None = when("The trigger that runs the motor, which otherwise holds still.")


class _Hinges(ListOf):
    """Also `hinge: true` for a plain one at the centre, and `hinge: [x, y]`."""

    def read(self, node: Node, context: ReadContext) -> tuple[Any, ...]:
        if isinstance(node, Scalar) and node.text.isalpha():
            return (self.each.read(Entries(node.line, node.column), context),) if Flag().read(node, context) else ()
        if isinstance(node, Scalar) or (isinstance(node, Items) and node.items and isinstance(node.items[0], Scalar)):
            node = Entries(node.line, node.column, [(Scalar(node.line, node.column, "at"), node)])
        return super().read(node, context)

    def write(self, value: tuple[Any, ...]) -> Plain:
        written = super().write(value)
        return True if written == {} else written

    def describe(self) -> str:
        return "true for a hinge at its centre, [x, y], the keys of a hinge, or a list of hinges"

    def schema(self) -> Schema:
        return {"anyOf": [*super().schema()["anyOf"], Flag().schema(), POINT.schema()]}


class Body(Thing):
    noun = "a body"
    section = "bodies"
    namespace = Namespace("body")
    carries = True

    shape: Shape = one_of(*SHAPE_KEYS)
    id: str | None = key(Name(), "The name by which hinges, balls and goals refer to it.", default=None, order=FIRST)
    mass: float = key(Number(0.001, 1e9, "kg"), "Its mass.", default=5.0)
    material: str = key(Choice(MATERIALS), "Its look.", default="wood")
    picture: str | None = key(
        PictureFile(), "A picture that is stretched over it and moves with it.", default=None, cosmetic=True
    )
    friction: float | None = key(*_FRICTION, default=None, unset="the usual")
    bounce: float | None = key(*_BOUNCE, default=None, unset="the usual")
    breakable: bool = key(*_BREAKABLE, default=False)
    solid: str = key(*_SOLID, default="true")
    invisible: bool = key(*_INVISIBLE, default=False)
    velocity: Point = key(VELOCITY, "How it moves at the start.", default=(0.0, 0.0))
    spin: float = key(TURNING, "How it turns at the start.", default=0.0)
    hinges: tuple[Hinge, ...] = key(
        _Hinges(RecordType(Hinge), limits.HINGES, single=True),
        "Pins it to the backdrop or to another body.",
        default=(),
        name="hinge",
    )

    def completed(self) -> Self:
        """A hinge that does not say where it is stands at the centre."""
        return replace(self, hinges=tuple(hinge.changed(at=hinge.at or centre(self.shape)) for hinge in self.hinges))

    def abridged(self) -> Self:
        hinges = (hinge.changed(at=None) if hinge.at == centre(self.shape) else hinge for hinge in self.hinges)
        return replace(self, hinges=tuple(hinges))

    def flaws(self) -> Iterator[Flaw]:
        if self.id is not None and any(hinge.to == self.id for hinge in self.hinges):
            yield Flaw("hinge", "This body is hinged to itself.", "Name another, or remove `to`.")
        if any(hinge.when and not hinge.speed for hinge in self.hinges):
            yield Flaw("hinge", "This hinge waits for a trigger, and has no motor to start.", "Give it a `speed`.")
