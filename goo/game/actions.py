"""The only input that a game takes. Mouse, gamepad, console, script and replay all become these."""

from dataclasses import dataclass

from goo.geometry import Point
from goo.variables import Value

PLAYERS = 4


@dataclass(frozen=True)
class Move:
    """Put a pointer somewhere. It carries the ball that it holds, or else looks for one, of that kind if given."""

    x: float
    y: float
    kind: str | None = None
    player: int = 0


@dataclass(frozen=True)
class Grab:
    """Pick up the ball at a place, if there is one that may be picked up."""

    x: float
    y: float
    kind: str | None = None
    player: int = 0


@dataclass(frozen=True)
class Release:
    """Let go: the ball attaches if it can, and is thrown otherwise. `name` becomes the id of the new node."""

    name: str | None = None
    player: int = 0


@dataclass(frozen=True)
class Drop:
    """Open a hand, as when its player has gone: the ball just falls."""

    player: int = 0


@dataclass(frozen=True)
class Whistle:
    """Start or stop calling loose goo toward a pointer."""

    on: bool = True
    player: int = 0


@dataclass(frozen=True)
class Set:
    """Change a variable."""

    name: str
    value: Value


@dataclass(frozen=True)
class FeatureAction:
    """A feature's `actions` module subclasses this, and its system carries it out."""


# The laboratory's tools. They act only in a level with no goal.


@dataclass(frozen=True)
class FeatureTool(FeatureAction):
    """One that a feature adds."""


@dataclass(frozen=True)
class AddBall:
    """Make a ball. A bare one is a node with no strands yet; any other is loose."""

    x: float
    y: float
    kind: str = "common"
    bare: bool = False


@dataclass(frozen=True)
class AddBody:
    """Make a body from its outline."""

    outline: tuple[Point, ...]
    mass: float


@dataclass(frozen=True)
class Join:
    """Join two balls by a strand as long as they are apart."""

    first: int
    second: int
    kind: str = "common"


@dataclass(frozen=True)
class Cut:
    """Remove the strand between two balls."""

    first: int
    second: int


@dataclass(frozen=True)
class Resize:
    """Ease the strand between two balls to a new rest length."""

    first: int
    second: int
    length: float


@dataclass(frozen=True)
class Pin:
    ball: int
    pinned: bool = True


@dataclass(frozen=True)
class Erase:
    ball: int


@dataclass(frozen=True)
class EraseBody:
    body: int


@dataclass(frozen=True)
class Tug:
    """Take hold of any ball, strands and all, until the next `Release`."""

    ball: int
    player: int = 0


@dataclass(frozen=True)
class TugBody:
    """Take hold of a body at a place, until the next `Release`."""

    body: int
    x: float
    y: float
    player: int = 0


Tool = AddBall | AddBody | Join | Cut | Resize | Pin | Erase | EraseBody | Tug | TugBody | FeatureTool
Action = Move | Grab | Release | Drop | Whistle | Set | Tool | FeatureAction
