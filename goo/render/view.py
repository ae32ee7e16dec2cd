"""What one frame is drawn with: the player's choices, the uniforms that all shaders share, and poses between ticks."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from goo.game.game import Game
from goo.game.rules.geometry import point
from goo.game.state import Mode
from goo.geometry import Point, Rectangle
from goo.graphics import gl
from goo.physics.table import Floats
from goo.render.bunches import fanned_out
from goo.variables import TICK

ASIDE = 0.085  # metres


@dataclass(frozen=True)
class Look:
    stress: bool = False  # colour strands by tension and compression
    reduced_motion: bool = False  # no weather, drift, wobble or shaking
    text_size: float = 1.0
    words: bool = True  # signs and hints; a thumbnail is better without


PLAIN = Look()


class View:
    """A rectangle of some plane, mapped onto the viewport."""

    def __init__(self, centre: Point, scale: float, size: tuple[int, int], **uniforms: Any) -> None:
        self.centre, self.scale, self.size = centre, scale, size
        (x, y), across, up = centre, 2 * scale / size[0], 2 * scale / size[1]
        self.visible: Rectangle = x - 1 / across, y - 1 / up, x + 1 / across, y + 1 / up
        self.uniforms: dict[str, Any] = {"time": 0.0, "dusk": (1.0, 1.0, 1.0), **uniforms}
        self.uniforms["view"], self.uniforms["pixel"] = (x, y, across, up), 1 / scale

    def elsewhere(self, centre: Point, scale: float, **changes: Any) -> "View":
        """The same viewport and moment, looking at another plane."""
        return View(centre, scale, self.size, **self.uniforms | changes)

    def use(self, shader: str, *defines: str, **uniforms: Any) -> None:
        gl.program(shader, *defines).use(self.uniforms, **uniforms)


class Moment:
    """A game as it is some share of the way from its last tick but one to its last."""

    def __init__(self, game: Game, blend: float) -> None:
        self.game, self.state = game, game.state
        self.tick = max(game.state.tick - 1 + blend, 0.0)
        self.time = self.tick * TICK
        self.balls = _between(game.previous.balls, game.state.balls.position, blend)
        # Walkers would hide each other and their strand, so each keeps a little to one side of it.
        walkers = (game.state.balls.mode == Mode.WALKING).nonzero()[0]
        if len(walkers):
            aside = np.minimum((self.tick - game.state.balls.since[walkers]) * (ASIDE / 12), ASIDE)
            self.balls = self.balls.copy()
            self.balls.view(complex)[walkers, 0] += aside * np.exp(2.4j * walkers)
        self.balls = fanned_out(game, self.balls, self.tick)
        self.bodies = _between(game.previous.bodies, game.state.bodies.position, blend)
        self.angles = _between(game.previous.angles, game.state.bodies.angle, blend)

    def place_of(self, ball: int) -> Point:
        return point(self.balls[ball])


def _between(before: Floats, after: Floats, share: float) -> Floats:
    return after if share >= 1 or before.shape != after.shape else before + (after - before) * share
