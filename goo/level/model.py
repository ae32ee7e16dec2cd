"""A level as frozen dataclasses, with the keys of its file. Lengths are metres, and angles degrees counter-clockwise.

Stored levels depend on the names, defaults and ranges of all keys, here and in the features: they belong to the format.
"""

from collections.abc import Iterator, Mapping
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from goo import registry
from goo.geometry import Point, Rectangle
from goo.level import limits
from goo.level.field_types import Flag, KindName, Name, Number, SoundFile, Text
from goo.level.keys import FIRST, LAST, AnyComponent, Component, Declared, Flaw, Key, Namespace, Thing, key, when
from goo.level.kinds import BALL_MASS, BALL_RADIUS, Kind, KindTable, built_in_kinds
from goo.level.records import ListOf, OneOf, RecordType
from goo.level.sequences import POINT, VELOCITY, Area, Names
from goo.level.solids import Body, Ground
from goo.level.themes import THEMES, OwnTheme, ThemeType
from goo.level.variable_types import PHYSICS, TUNING
from goo.level.views import MOST_STOPS, CameraSetup, Stop
from goo.variables import VARIABLES, Invitation, Value

AnyThing = TypeVar("AnyThing", bound=Thing)


class Ball(Thing):
    noun = "a ball"
    section = "balls"
    namespace = Namespace("ball")

    at: Point = key(POINT, "Its centre.")
    id: str | None = key(Name(), "The name by which strands and scripts refer to it.", default=None, order=FIRST)
    kind: str = key(KindName(), "What goo it is.", default="common")
    count: int = key(Number(1, limits.BALLS, whole=True), "Makes it a heap of so many.", default=1)
    pinned: bool = key(Flag(), "It never moves.", default=False)
    asleep: bool = key(Flag(), "It cannot be picked up until a structure comes near.", default=False)
    body: str | None = key(Name("body"), "The body that it is fixed to.", default=None)
    velocity: Point = key(VELOCITY, "How it moves at the start.", default=(0.0, 0.0))
    mass: float | None = key(BALL_MASS, "Its mass.", default=None, unset="its kind's")
    radius: float | None = key(BALL_RADIUS, "Its radius.", default=None, unset="its kind's")
    when: str | None = when("It sleeps until this trigger wakes it, whatever comes near.", unset="none")

    def flaws(self) -> Iterator[Flaw]:
        if self.count > 1 and self.id is not None:
            yield Flaw("count", "A heap cannot have an `id`, which names one ball.", "Remove `id` or `count`.")
        if self.pinned and self.body is not None:
            yield Flaw("body", "This ball is both pinned and fixed to a body.", "Remove `pinned` or `body`.")


class Strand(Thing):
    noun = "a strand"
    section = "strands"
    shorthand = "ends"

    ends: tuple[str, str] = key(Names(Name("ball"), 2, 2), "The two balls that it joins.")
    length: float | None = key(
        Number(0.001, limits.COORDINATE, "m"), "Its rest length.", default=None, unset="as it starts"
    )
    kind: str | None = key(KindName(), "The goo that it is made of.", default=None, unset="its second end's")


class Goal(Thing):
    """Features subclass it. The first key of each tells it from the others."""

    noun = "a goal"
    section = "goals"
    namespace = Namespace("goal", linked=True)
    needs_structure: ClassVar[bool] = True

    id: str | None = key(Name(), "The name by which a trigger refers to it.", default=None, order=FIRST, kw_only=True)
    when: str | None = key(
        Name("trigger"), "The trigger that makes it appear.", default=None, unset="always", order=LAST, kw_only=True
    )

    @property
    def wants(self) -> int:
        """How many balls it must be given."""
        return 0

    def place(self, x: float) -> Point:
        """Where it is. One that is no single place answers with its nearest to `x`."""
        raise NotImplementedError

    def place_in(self, level: "Level", x: float) -> Point:
        """The same, for one that may stand where other things do."""
        return self.place(x)


MEDALS, MASTER = ("balls", "moves", "time"), "master"


class Marks(Declared):
    noun = "the master's mark"

    balls: int | None = key(
        Number(0, limits.BALLS, whole=True), "At least so many collected; with no pipe, left unused.", default=None
    )
    moves: int | None = key(Number(0, 1e6, whole=True), "At most so many moves up to the win.", default=None)
    time: float | None = key(Number(0, 1e6, "s"), "At most so long up to the win.", default=None)

    def judge(self, balls: int, moves: int, time: float) -> dict[str, bool]:
        """For each figure that is stated, whether this score meets it."""
        met = {
            "balls": None if self.balls is None else balls >= self.balls,
            "moves": None if self.moves is None else moves <= self.moves,
            "time": None if self.time is None else time <= self.time,
        }
        return {name: is_met for name, is_met in met.items() if is_met is not None}

    def all_met(self, balls: int, moves: int, time: float) -> bool:
        return set(self.judge(balls, moves, time).values()) == {True}


class Medals(Marks):
    noun = "the medals"

    master: Marks = key(
        RecordType(Marks), "The master's mark: all that it states must be met in one run.", default=Marks()
    )

    @property
    def offered(self) -> tuple[str, ...]:
        stated = tuple(self.judge(0, 0, 0.0))
        return stated if self.master == Marks() else (*stated, MASTER)

    def earned_by(self, balls: int, moves: int, time: float) -> frozenset[str]:
        met = self.judge(balls, moves, time) | {MASTER: self.master.all_met(balls, moves, time)}
        return frozenset(name for name in met if met[name])


class MusicName(SoundFile):
    built_in = (*THEMES, "title", "silence")


class AmbienceName(SoundFile):
    built_in = ("breeze", "rainfall", "waves", "drips", "machinery", "crickets")


class Level(Declared):
    """Besides these fields it has a list for each of the features' things: see `all`."""

    noun = "a level"

    name: str = key(Text(200), "Its title.", default="Untitled", cosmetic=True)
    author: str = key(Text(200), "Who made it.", default="", cosmetic=True)
    idea: str = key(Text(1000), "What it is about, in a sentence.", default="", cosmetic=True)
    teaser: str = key(
        Text(1000),
        "What menus say of it, which gives nothing away.",
        default="",
        unset="on the map, its idea",
        cosmetic=True,
    )
    theme: str | OwnTheme = key(ThemeType(), "Its sky, palette, weather and music.", default=THEMES[0], cosmetic=True)
    music: str | None = key(MusicName(), "What plays, over and over.", default=None, unset="its theme's", cosmetic=True)
    ambience: str | None = key(AmbienceName(), "What is heard behind the music.", default=None, cosmetic=True)
    bounds: Rectangle | None = key(
        Area(),
        "What the camera shows, unless it has `limits`. What falls out is lost, unless it is pinned or hinged.",
        default=None,
        unset="nothing is lost",
    )
    camera: tuple[CameraSetup, ...] = key(
        ListOf(RecordType(CameraSetup), 1, single=True),
        "The opening view, and how far one may look.",
        default=(),
        cosmetic=True,
    )
    tour: tuple[Stop, ...] = key(
        ListOf(RecordType(Stop), MOST_STOPS), "What the camera shows before play begins.", default=(), cosmetic=True
    )
    porous: bool = key(Flag(), "Strands may be built through its terrain, and pass through it.", default=False)
    physics: Mapping[str, Value] = key(PHYSICS, "The variables that differ from their defaults.", default_factory=dict)
    tuning: Mapping[str, Invitation] = key(
        TUNING, "The variables that the player is invited to turn, and how far.", default_factory=dict
    )
    kinds: tuple[Kind, ...] = key(KindTable(built_in_kinds), "Kinds of goo of its own.", default=())
    terrain: tuple[Ground, ...] = key(
        ListOf(RecordType(Ground), limits.PIECES), "What is solid and never moves.", default=()
    )
    bodies: tuple[Body, ...] = key(ListOf(RecordType(Body), limits.BODIES), "What is solid and moves.", default=())
    balls: tuple[Ball, ...] = key(
        ListOf(RecordType(Ball), limits.BALLS),
        "The goo. A ball with a strand is a node; any other is loose.",
        default=(),
    )
    strands: tuple[Strand, ...] = key(
        ListOf(RecordType(Strand), limits.STRANDS), "What joins balls into structures.", default=()
    )
    goals: tuple[Goal, ...] = key(
        ListOf(OneOf(Goal), limits.GOALS, single=True),
        "All must be met. With none, it is a scene to play with.",
        default=(),
        name="goal",
        order=LAST,
    )
    medals: Medals = key(RecordType(Medals), "The marks to beat.", default=Medals(), order=LAST, cosmetic=True)
    path: Path | None = field(default=None, compare=False)  # the file that it came from
    # By name, the pictures that the editor has taken from elsewhere and not yet saved beside it.
    borrowed: Mapping[str, Path] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def added_keys(cls) -> Iterator[Key]:
        yield from super().added_keys()
        for thing in registry.subclasses("model", Thing):
            if listing := vars(thing).get("listing"):
                listed = ListOf(OneOf(thing) if listing.variants else RecordType(thing), listing.most, listing.single)
                yield Key(listing.name or thing.section, listed, listing.help, thing.section, ())

    @classmethod
    def sections(cls) -> list[str]:
        """The fields that are lists of things."""
        return [key.field for key in cls.keys_of(ListOf, KindTable)]

    @property
    def blurb(self) -> str:
        """What a player is told of it."""
        return self.teaser or self.idea

    @cached_property
    def body_rows(self) -> dict[str, int]:
        """By id, the index of each body that has one."""
        return {body.id: index for index, body in enumerate(self.bodies) if body.id is not None}

    def all(self, sort: type[AnyThing]) -> list[AnyThing]:
        return [thing for thing in getattr(self, sort.section) if isinstance(thing, sort)]

    def hosts_of(
        self, component: type[AnyComponent], host: type[AnyThing]
    ) -> Iterator[tuple[int, AnyThing, AnyComponent]]:
        """The things that have a component, each with its index in its section and the component."""
        for index, thing in enumerate(getattr(self, host.section)):
            if thing.extras and (found := thing.get(component)):
                yield index, thing, found

    def holds(self, sort: type[Thing | Component]) -> bool:
        if issubclass(sort, Thing):
            return bool(self.all(sort))
        hosts = (thing for host in sort.hosts for thing in (self.all(host) if issubclass(host, Thing) else [self]))
        return any(host.extras and host.get(sort) for host in hosts)

    def things(self) -> Iterator[tuple[int, Any]]:
        """Every thing, with its index in its section."""
        return (each for section in self.sections() for each in enumerate(getattr(self, section)))

    def invites(self, name: str, value: Value) -> bool:
        """Whether its `tuning` lets the player give a variable this value."""
        return name in self.tuning and VARIABLES[name].is_among(self.tuning[name], value)

    def has_carriers(self) -> bool:
        """Whether anything but gravity, strands and hands may move its goo."""
        return any(part.carries for _, thing in self.things() for part in (thing, *thing.components()))

    def adding(self, *things: Thing) -> Self:
        sections = {thing.section: [*getattr(self, thing.section)] for thing in things}
        for thing in things:
            sections[thing.section].append(thing)
        return self.changed(**{section: tuple(items) for section, items in sections.items()})
