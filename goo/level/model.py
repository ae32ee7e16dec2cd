"""A level as frozen dataclasses. Lengths are metres and angles are degrees, counter-clockwise."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from goo.geometry import Point, Rectangle
from goo.level.kinds import Kind
from goo.variables import Value

FORMAT = 1
THEMES = ("meadow", "coast", "foundry", "moons", "lab")
SURFACES = ("rock", "ice", "rubber")
MATERIALS = ("wood", "stone", "metal")
DIRECTIONS = ("up", "down", "left", "right")
ORNAMENTS = ("tree", "bush", "flower", "mushroom", "rock", "fence", "lamp", "post", "gear", "crystal")
SPIKE_HEIGHT = 0.35


@dataclass(frozen=True)
class Polygon:
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Box:
    at: Point
    size: Point
    angle: float = 0.0


@dataclass(frozen=True)
class Circle:
    at: Point
    radius: float


@dataclass(frozen=True)
class Tiles:
    at: Point
    size: Point
    rows: tuple[str, ...]


Shape = Polygon | Box | Circle | Tiles


@dataclass(frozen=True)
class Ground:
    """One piece of terrain."""

    shape: Shape
    friction: float | None = None
    bounce: float | None = None
    surface: str = "rock"  # ice and rubber have a look, and a friction or bounce where none is stated
    breakable: bool = False
    gravity: float = 0.0  # makes a circle a planet: the pull at its surface, which falls with distance squared


@dataclass(frozen=True)
class Hinge:
    at: Point
    to: str | None = None  # another body; the backdrop if None
    speed: float = 0.0  # degrees a second
    torque: float | None = None  # the motor's limit; with a speed and no limit, the motor is very strong


@dataclass(frozen=True)
class Body:
    shape: Shape
    id: str | None = None
    mass: float = 5.0
    friction: float | None = None
    bounce: float | None = None
    velocity: Point = (0.0, 0.0)
    spin: float = 0.0
    hinges: tuple[Hinge, ...] = ()
    material: str = "wood"
    picture: str | None = None  # a PNG in the level's folder, stretched over the body's starting bounding box
    breakable: bool = False


@dataclass(frozen=True)
class Ball:
    at: Point
    id: str | None = None
    kind: str = "common"
    count: int = 1
    pinned: bool = False
    velocity: Point = (0.0, 0.0)
    mass: float | None = None
    radius: float | None = None
    asleep: bool = False
    body: str | None = None  # the body that it is fixed to


@dataclass(frozen=True)
class Strand:
    ends: tuple[str, str]
    length: float | None = None
    kind: str | None = None  # if None, the kind of the second end, as if that ball had just been attached


@dataclass(frozen=True)
class Spikes:
    """A row standing on a line, SPIKE_HEIGHT tall, on the left as one goes from start to end."""

    start: Point
    end: Point


@dataclass(frozen=True)
class Saw:
    at: Point
    radius: float = 0.7
    to: Point | None = None  # it glides there and back
    period: float = 6.0


@dataclass(frozen=True)
class Fire:
    at: Point
    radius: float = 0.4


@dataclass(frozen=True)
class Wind:
    force: Point  # newtons on a ball of common size
    area: Rectangle | None = None  # everywhere if None
    period: float = 0.0  # above zero, it swells from nothing to full force and back in so many seconds


@dataclass(frozen=True)
class Water:
    area: Rectangle
    density: float = 30.0  # kg/m²; common goo has 14, and floats


@dataclass(frozen=True)
class Sign:
    at: Point  # the foot of its post
    text: str


@dataclass(frozen=True)
class Decoration:
    kind: str
    at: Point
    size: float = 1.0
    angle: float = 0.0


@dataclass(frozen=True)
class PipeGoal:
    pipe: Point
    collect: int = 1
    kinds: tuple[str, ...] = ()  # all if empty
    leads: str = "up"  # the way in which the pipe runs from its mouth


@dataclass(frozen=True)
class HeightGoal:
    height: float


@dataclass(frozen=True)
class BodyGoal:
    body: str
    to: Point
    within: float = 1.0


Goal = PipeGoal | HeightGoal | BodyGoal


@dataclass(frozen=True)
class Medals:
    balls: int | None = None  # collected by pipes; with no pipe, left unused
    moves: int | None = None  # made up to the win
    time: float | None = None  # seconds up to the win


@dataclass(frozen=True)
class Level:
    name: str = "Untitled"
    idea: str = ""
    theme: str = "meadow"
    bounds: Rectangle | None = None
    physics: Mapping[str, Value] = field(default_factory=dict)
    tuning: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # what the player is invited to turn
    kinds: tuple[Kind, ...] = ()  # its own
    terrain: tuple[Ground, ...] = ()
    bodies: tuple[Body, ...] = ()
    balls: tuple[Ball, ...] = ()
    strands: tuple[Strand, ...] = ()
    spikes: tuple[Spikes, ...] = ()
    saws: tuple[Saw, ...] = ()
    fires: tuple[Fire, ...] = ()
    winds: tuple[Wind, ...] = ()
    waters: tuple[Water, ...] = ()
    signs: tuple[Sign, ...] = ()
    decorations: tuple[Decoration, ...] = ()
    goals: tuple[Goal, ...] = ()
    medals: Medals = Medals()
    path: Path | None = field(default=None, compare=False)  # the file that it came from
    # By name, the pictures that the editor has taken from elsewhere and not yet saved beside it.
    borrowed: Mapping[str, Path] = field(default_factory=dict, compare=False, repr=False)
