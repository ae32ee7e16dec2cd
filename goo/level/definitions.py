"""The level format, key by key. Stored levels depend on these names, defaults and ranges: they belong to format 1."""

from dataclasses import replace
from typing import Any

from goo.level import limits, model
from goo.level.field_types import Choice, Flag, KindName, Name, Number, PictureFile, Plain, Reading, Schema, Text
from goo.level.kind_forms import BALL_MASS, BALL_RADIUS, KindTable, built_in_kinds
from goo.level.problems import Report
from goo.level.records import Key, ListOf, OneOf, Record, Wrapped
from goo.level.sequences import COORDINATE, POINT, Area, Corners, Names, Numbers, Rows, Size
from goo.level.shapes import centre
from goo.level.tree import Entries, Items, Node, Scalar
from goo.level.variable_forms import PHYSICS, TUNING

_ANGLE = Number(-3600, 3600, "degrees")
_TURNING = Number(-36_000, 36_000, "degrees a second")
_VELOCITY = Numbers(("x", "y"), Number(-10_000, 10_000, "m/s"))
_LENGTH = Number(0.001, limits.COORDINATE, "m")
_REACH = Number(0.05, 1000, "m")

BOX = Record(
    "a box",
    model.Box,
    Key("at", POINT, "Its centre."),
    Key("size", Size(), "Its width and height."),
    Key("angle", _ANGLE, "Its turn, counter-clockwise."),
)
CIRCLE = Record("a circle", model.Circle, Key("at", POINT, "Its centre."), Key("radius", _LENGTH, "Its radius."))
TILES = Record(
    "a map of tiles",
    model.Tiles,
    Key("at", POINT, "Its lower left corner."),
    Key("size", Size(terse=True), "The size of one tile.", default=(1.0, 1.0)),
    Key("rows", Rows(), "The tiles: # is solid and . is empty."),
)
_SHAPE = (
    Key(
        "polygon",
        Wrapped(model.Polygon, "points", Corners()),
        "An outline in either winding; it may be concave.",
        "shape",
        makes=model.Polygon,
    ),
    Key("box", BOX, "A rectangle.", "shape", makes=model.Box),
    Key("circle", CIRCLE, "A disc.", "shape", makes=model.Circle),
    Key("tiles", TILES, "A grid of solid and empty tiles.", "shape", makes=model.Tiles),
)
_CONTACT = (
    Key("friction", Number(0, 10), "Its Coulomb friction.", unset="the usual"),
    Key("bounce", Number(0, 1), "Its restitution.", unset="the usual"),
    Key("breakable", Flag(), "A bomb destroys it."),
)

GROUND = Record(
    "a piece of terrain",
    model.Ground,
    *_SHAPE,
    Key("surface", Choice(model.SURFACES), "Its look. Ice is slippery and rubber bouncy, unless stated otherwise."),
    *_CONTACT,
    Key("gravity", Number(-100, 100, "m/s²"), "Makes a circle a planet, with this pull at its surface."),
)

HINGE = Record(
    "a hinge",
    model.Hinge,
    Key("at", POINT, "Where the pin is.", default=None, unset="the body's centre"),
    Key("to", Name("body"), "The body on the other side of the pin.", unset="the backdrop"),
    Key("speed", _TURNING, "Makes it a motor that turns this fast, counter-clockwise."),
    Key("torque", Number(0, 1e9, "N·m"), "The most that the motor gives.", unset="very strong"),
)


class _Hinges(ListOf):
    """Also `hinge: true` for a plain one at the centre, and `hinge: [x, y]`."""

    def read(self, node: Node, reading: Reading) -> tuple[Any, ...]:
        if isinstance(node, Scalar) and node.text.isalpha():
            return (HINGE.read(Entries(node.line, node.column), reading),) if Flag().read(node, reading) else ()
        if isinstance(node, Scalar) or (isinstance(node, Items) and node.items and isinstance(node.items[0], Scalar)):
            node = Entries(node.line, node.column, [(Scalar(node.line, node.column, "at"), node)])
        return super().read(node, reading)

    def write(self, value: tuple[Any, ...]) -> Plain:
        written = super().write(value)
        return True if written == {} else written

    def describe(self) -> str:
        return "true for a hinge at its centre, [x, y], the keys of a hinge, or a list of hinges"

    def schema(self) -> Schema:
        return {"anyOf": [*super().schema()["anyOf"], Flag().schema(), POINT.schema()]}


class _Body(Record):
    """A hinge that does not say where it is stands at the centre of its body."""

    def read(self, node: Node, reading: Reading) -> model.Body:
        body: model.Body = super().read(node, reading)
        if all(hinge.at for hinge in body.hinges):
            return body
        body = replace(body, hinges=tuple(replace(hinge, at=hinge.at or centre(body.shape)) for hinge in body.hinges))
        reading.nodes[id(body)] = node
        return body

    def write(self, value: model.Body) -> Plain:
        unstated: Any = None
        hinges = (replace(hinge, at=unstated) if hinge.at == centre(value.shape) else hinge for hinge in value.hinges)
        return super().write(replace(value, hinges=tuple(hinges)))


BODY = _Body(
    "a body",
    model.Body,
    Key("id", Name(), "The name by which hinges, balls and goals refer to it."),
    *_SHAPE,
    Key("mass", Number(0.001, 1e9, "kg"), "Its mass."),
    Key("material", Choice(model.MATERIALS), "Its look."),
    Key("picture", PictureFile(), "A picture that is stretched over it and moves with it."),
    *_CONTACT,
    Key("velocity", _VELOCITY, "How it moves at the start."),
    Key("spin", _TURNING, "How it turns at the start."),
    Key("hinge", _Hinges(HINGE, limits.HINGES, single=True), "Pins it to the backdrop or to another body.", "hinges"),
)

BALL = Record(
    "a ball",
    model.Ball,
    Key("id", Name(), "The name by which strands and scripts refer to it."),
    Key("at", POINT, "Its centre."),
    Key("kind", KindName(), "What goo it is."),
    Key("count", Number(1, limits.BALLS, whole=True), "Makes it a heap of so many."),
    Key("pinned", Flag(), "It never moves."),
    Key("asleep", Flag(), "It cannot be picked up until a structure comes near."),
    Key("body", Name("body"), "The body that it is fixed to."),
    Key("velocity", _VELOCITY, "How it moves at the start."),
    Key("mass", BALL_MASS, "Its mass.", unset="its kind's"),
    Key("radius", BALL_RADIUS, "Its radius.", unset="its kind's"),
)

STRAND = Record(
    "a strand",
    model.Strand,
    Key("ends", Names(Name("ball"), 2, 2), "The two balls that it joins."),
    Key("length", _LENGTH, "Its rest length.", unset="as it starts"),
    Key("kind", KindName(), "The goo that it is made of.", unset="its second end's"),
    shorthand="ends",
)

SPIKES = Record(
    "a row of spikes",
    model.Spikes,
    Key("from", POINT, "One end of the line that they stand on.", "start"),
    Key("to", POINT, "The other end. They point to the left of the way there: up, from left to right.", "end"),
)
SAW = Record(
    "a saw",
    model.Saw,
    Key("at", POINT, "Its centre."),
    Key("radius", _REACH, "Its radius."),
    Key("to", POINT, "It glides here and back.", unset="it stays"),
    Key("period", Number(0.1, 3600, "s"), "The time there and back."),
)
FIRE = Record("a fire", model.Fire, Key("at", POINT, "Its centre."), Key("radius", _REACH, "How far it burns."))
WIND = Record(
    "a wind",
    model.Wind,
    Key("force", Numbers(("x", "y"), Number(-10_000, 10_000, "N")), "Its push on a ball of common size."),
    Key("area", Area(), "Where it blows.", unset="everywhere"),
    Key("period", Number(0, 3600, "s"), "Above 0, it swells from nothing to full force and back in this time."),
)
WATER = Record(
    "a pool of water",
    model.Water,
    Key("area", Area(), "Where it is."),
    Key("density", Number(0, 10_000, "kg/m²"), "What is less dense floats. Common goo has 14."),
)
SIGN = Record(
    "a sign", model.Sign, Key("at", POINT, "The foot of its post."), Key("text", Text(1000, lines=True), "Its words.")
)
DECORATION = Record(
    "a decoration",
    model.Decoration,
    Key("kind", Choice(model.ORNAMENTS), "What it is. Nothing touches it."),
    Key("at", POINT, "Its foot."),
    Key("size", Number(0.05, 100), "A factor on its usual size."),
    Key("angle", _ANGLE, "Its turn, counter-clockwise."),
)

PIPE_GOAL = Record(
    "a pipe goal",
    model.PipeGoal,
    Key("pipe", POINT, "Where its mouth is."),
    Key("collect", Number(1, limits.BALLS, whole=True), "How many balls it must take."),
    Key("kinds", Names(KindName(), 0, limits.KINDS), "The kinds that it takes.", unset="all"),
    Key("leads", Choice(model.DIRECTIONS), "The way in which it runs from its mouth."),
)
HEIGHT_GOAL = Record(
    "a height goal", model.HeightGoal, Key("height", COORDINATE, "The y that a node must reach, and hold for a second.")
)
BODY_GOAL = Record(
    "a body goal",
    model.BodyGoal,
    Key("body", Name("body"), "The body to bring."),
    Key("to", POINT, "Where its centre must come and stay for a second."),
    Key("within", _REACH, "How near is near enough."),
)
GOAL = OneOf("a goal", PIPE_GOAL, HEIGHT_GOAL, BODY_GOAL)

MEDALS = Record(
    "the medals",
    model.Medals,
    Key("balls", Number(0, limits.BALLS, whole=True), "At least so many collected; with no pipe, left unused."),
    Key("moves", Number(0, 1e6, whole=True), "At most so many moves up to the win."),
    Key("time", Number(0, 1e6, "s"), "At most so long up to the win."),
)


class _Level(Record):
    """`format` belongs to the file: the model is always of the newest."""

    def read(self, node: Node, reading: Reading) -> model.Level:
        given = self.given(node, reading)
        if stated := given.pop("format", None):
            number = reading.attempt(Number(1, 1e9, whole=True), stated, "format")
            if number and number > model.FORMAT:
                # That explains every other problem, so it is reported alone.
                cause = f"This level is in format {number}, and this release of Goo reads up to format {model.FORMAT}."
                raise Report(reading.report.file).fatal(stated, cause, "Update Goo to play it.")
        return model.Level(**self.values(given, reading))

    def write(self, value: model.Level) -> Plain:
        contents = (key for key in self.keys.values() if key.name != "format")
        return {"format": model.FORMAT, **self.differences(value, self.defaults, contents)}


LEVEL = _Level(
    "a level",
    model.Level,
    Key("format", Number(1, model.FORMAT, whole=True), "The version of the format.", default=1),
    Key("name", Text(200), "Its title."),
    Key("idea", Text(1000), "What it is about, in a sentence."),
    Key("theme", Choice(model.THEMES), "Its sky, palette, weather and music."),
    Key(
        "bounds",
        Area(),
        "What the camera shows. What falls out is lost, unless it is pinned or hinged.",
        unset="nothing is lost",
    ),
    Key("physics", PHYSICS, "The variables that differ from their defaults."),
    Key("tuning", TUNING, "The variables that the player is invited to turn, and how far."),
    Key("kinds", KindTable(built_in_kinds), "Kinds of goo of its own."),
    Key("terrain", ListOf(GROUND, limits.PIECES), "What is solid and never moves."),
    Key("bodies", ListOf(BODY, limits.BODIES), "What is solid and moves."),
    Key("balls", ListOf(BALL, limits.BALLS), "The goo. A ball with a strand is a node; any other is loose."),
    Key("strands", ListOf(STRAND, limits.STRANDS), "What joins balls into structures."),
    Key("spikes", ListOf(SPIKES, limits.MECHANISMS), "They destroy the goo that touches them."),
    Key("saws", ListOf(SAW, limits.MECHANISMS), "They destroy goo, and cut all strands but rods."),
    Key("fires", ListOf(FIRE, limits.MECHANISMS), "They light flammable goo, and destroy other goo."),
    Key("wind", ListOf(WIND, limits.MECHANISMS, single=True), "It pushes goo and bodies.", "winds"),
    Key(
        "water",
        ListOf(WATER, limits.MECHANISMS, single=True),
        "It floats things. Where pools overlap, the denser counts.",
        "waters",
    ),
    Key("signs", ListOf(SIGN, limits.MECHANISMS), "A few words for the player."),
    Key("decorations", ListOf(DECORATION, limits.MECHANISMS), "Scenery."),
    Key(
        "goal",
        ListOf(GOAL, limits.GOALS, single=True),
        "All must be met. With none, it is a scene to play with.",
        "goals",
    ),
    Key("medals", MEDALS, "The marks to beat."),
)

RECORDS: dict[type, Record] = {
    record.model: record
    for record in (
        *(LEVEL, GROUND, BOX, CIRCLE, TILES, BODY, HINGE, BALL, STRAND, SPIKES, SAW, FIRE, WIND, WATER, SIGN),
        *(DECORATION, PIPE_GOAL, HEIGHT_GOAL, BODY_GOAL, MEDALS),
    )
}
