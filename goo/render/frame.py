"""What one frame is drawn with: the player's options, and poses interpolated between ticks."""

from dataclasses import dataclass

import numpy as np

from goo.game.game import Game
from goo.game.rules.geometry import point
from goo.game.state import Mode
from goo.geometry import Point
from goo.physics.table import Floats
from goo.render.bunches import fanned_out
from goo.variables import TICK

ASIDE = 0.085  # metres


@dataclass(frozen=True)
class DrawOptions:
    stress: bool = False  # colour strands by tension and compression
    reduced_motion: bool = False  # no weather, drift, wobble or shaking
    text_size: float = 1.0
    words: bool = True  # signs and hints; a thumbnail is better without


PLAIN = DrawOptions()


class Frame:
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
