"""What one frame is drawn with: the player's options, and poses interpolated between ticks."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from goo.arrays import Floats
from goo.game.game import Game
from goo.geometry import Point
from goo.render.kernels.poses import LARGEST_BUNCH, Balloon, fan_out_balloons, place_balls
from goo.variables import TICK

_BUNCH = Balloon.array(LARGEST_BUNCH)


@dataclass(frozen=True)
class DrawOptions:
    stress: bool = False  # colour strands by tension and compression
    reduced_motion: bool = False  # no weather, drift, wobble or shaking
    text_size: float = 1.0
    words: bool = True  # signs and hints; a thumbnail is better without
    waiting: bool = False  # also show what has yet to appear with a trigger, as the editor does
    as_placed: bool = False  # scenery keeps to where it was put, whatever its depth and drift
    covered: tuple[tuple[int, int, int, int], ...] = ()  # viewports under buttons, of which speech keeps clear


PLAIN = DrawOptions()


class Frame:
    """A game at a share `blend` of the way from its previous tick to its latest."""

    def __init__(self, game: Game, blend: float, waiting: bool = False) -> None:
        self.game, self.state, self._blend = game, game.state, blend
        self._shows_waiting = waiting
        self.tick = max(self.state.tick - 1 + blend, 0.0)
        self.time = self.tick * TICK
        balls, strands = self.state.balls.rows, self.state.strands.rows
        self.places = np.empty(len(balls), complex)  # where each ball is drawn
        place_balls(balls, game.previous.balls.ravel(), blend, self.tick, self.places)
        fan_out_balloons(balls, strands, game.kinds.rows, self.tick, self.places, np.empty(len(balls), int), _BUNCH)

    @cached_property
    def balls(self) -> Floats:
        """`places`, as rows of x and y."""
        return self.places.view(float).reshape(-1, 2)

    @cached_property
    def bodies(self) -> Floats:
        return self._between(self.game.previous.bodies, self.state.bodies.position)

    @cached_property
    def angles(self) -> Floats:
        return self._between(self.game.previous.angles, self.state.bodies.angle)

    def time_on(self, trigger: str | None) -> float:
        """The frame's time by a clock that runs only while a trigger is on."""
        game = self.game
        return (
            self.time
            if trigger is None
            else max(game.time_on(trigger) + (self.time - game.time) * game.is_on(trigger), 0.0)
        )

    def arrival(self, trigger: str | None, seconds: float = 0.5) -> float:
        """How far a thing that appears with a trigger has come, from 0 to 1."""
        game = self.game
        if trigger is None or self._shows_waiting or (game.is_on(trigger) and game.time_on(trigger) == game.time):
            return 1.0
        return game.is_on(trigger) * (1 - (1 - min(self.time_on(trigger) / seconds, 1.0)) ** 3)

    @property
    def pointer(self) -> Point:
        """What the eyes of goo follow: the first pointer that there is, or else somewhere far away."""
        hands, present = self.state.hands, self.state.hands.present.tolist()
        return tuple(hands.at[present.index(True)].tolist()) if True in present else (1e6, 1e6)

    def place_of(self, ball: int) -> Point:
        place = self.places.item(ball)
        return place.real, place.imag

    def _between(self, before: Floats, after: Floats) -> Floats:
        if self._blend >= 1 or before.shape != after.shape:
            return after.copy()  # contiguous, for kernels
        return before + (after - before) * self._blend
