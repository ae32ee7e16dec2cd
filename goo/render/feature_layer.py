"""How a feature takes part in the picture."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, ClassVar

from goo.arrays import Ints
from goo.game.events import Event
from goo.game.game import Game
from goo.graphics import gl
from goo.graphics.brush import FixedStrokes, Painting
from goo.graphics.camera import Camera
from goo.graphics.gl import Rows
from goo.graphics.view import View
from goo.level.census import involves
from goo.level.keys import Component, Thing
from goo.level.model import Level
from goo.render.creatures import Portrait
from goo.render.effects import Effects
from goo.render.frame import DrawOptions, Frame
from goo.render.theme import TerrainStyle, Theme


class Depth(Enum):
    """Where a feature can draw, from the back to the front."""

    DISTANCE = auto()
    # The back walls of caves, and terrain that is not solid.
    SCENERY = auto()
    AIR = auto()
    FIXTURES = auto()
    POSTS = auto()
    # The terrain.
    FACING = auto()
    # The backdrop's foreground.
    BOARDS = auto()
    MACHINES = auto()
    # Bodies.
    RIDERS = auto()
    # What was painted `under`, and goo.
    ON_GOO = auto()
    LIQUID = auto()
    SUBMERGED = auto()
    FOREGROUND = auto()
    # What was painted `over`, and the bursts of events.
    WORDS = auto()


@dataclass
class DrawContext:
    """All that one frame is drawn with."""

    frame: Frame
    view: View
    camera: Camera
    options: DrawOptions
    clock: float  # seconds of animation, which go on while the game is paused
    rock_field: Callable[[], dict[str, Any]]  # the uniforms with which a shader can tell where rock is
    under: Painting = field(default_factory=Painting)  # the goo
    over: Painting = field(default_factory=Painting)
    portraits: list[Portrait] = field(default_factory=list)  # goo that is only a picture
    own_balls: list[Ints] = field(default_factory=list)  # that features draw themselves
    own_strands: list[Ints] = field(default_factory=list)  # likewise
    own_eyes: list[int] = field(default_factory=list)  # balls whose eyes they draw


class FeatureLayer(gl.Owner):
    """A feature's `drawing` module subclasses this. A renderer makes one only if its level holds the `subject`."""

    subject: ClassVar[type[Thing | Component]]

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return involves(level, cls.subject)

    def __init__(self, game: Game, theme: Theme) -> None:
        self.level, self.theme = game.level, theme
        self.passes: dict[Depth, Callable[[DrawContext], None]] = {}
        self.surfaces: dict[int, TerrainStyle | None] = {}  # by index, terrain that has another look, or is not drawn
        self.finale = 0.0  # seconds after a win for which it has something to show

    def fix(self, depth: Depth, strokes: Rows) -> None:
        """Make a pass of strokes that never change."""
        fixed = self.own(FixedStrokes(strokes))
        self.passes[depth] = lambda context: fixed.paint(context.view)

    def paint(self, context: DrawContext) -> None:
        """Add what moves to the context's paintings, before any pass is drawn."""

    def notice(self, event: Event, clock: float) -> None: ...

    def voices(self, game: Game) -> list[Event]:
        """Events to be heard that the game does not report, because they are only for show. It is asked each frame."""
        return []

    def bursts(self, event: Event, effects: Effects) -> list[Rows]:
        """The particles for one of its own events."""
        return []

    def reset(self) -> None:
        """Forget what it has noticed, because the state has jumped."""
