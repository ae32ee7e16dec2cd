"""What each event looks like: drops, dust, sparks, rings and confetti."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from goo.game.events import Event, EventType
from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.brush import CLEAR, WHITE, Ink, glowing, ink, thinned
from goo.graphics.gl import Owner, Rows
from goo.graphics.particles import BIRTH, LIFE, WIDTH, Particles, particles, spray
from goo.graphics.view import View
from goo.physics.table import NONE
from goo.render.colours import EMBER, FLAME
from goo.render.theme import Theme

MOST_PARTICLES = 1500
MOST_EVENTS = 24  # of one frame: in a great collapse, nobody misses the rest
UP = math.pi / 2
CONFETTI = np.array([ink(code) for code in ("#ff5d73", "#ffc845", "#5fd068", "#4ac0ff", "#c084fc", "#ffffff")])

_RAYS = partial(particles, life=0.5, drag=5, radius=0.035, to=0, tail=0.12)
_DROPLETS = partial(particles, gravity=9, drag=0.8, to=0, tail=0.025, gloss=0.6, shade=0.3)
_PUFFS = partial(particles, fade=CLEAR, gravity=-1, drag=3.5, soft=0.45)
_SPARKS = partial(particles, fade=EMBER, gravity=3, drag=2.5, radius=0.035, to=0, tail=0.06)
_FLASH = partial(particles, fade=CLEAR, life=0.3, radius=0.3, to=0.8, soft=1.5)
_CHIPS = partial(particles, gravity=3.2, drag=2.8, radius=0.06, to=0.01, shade=0.3, flutter=0.12)


class Effects(Owner):
    def __init__(self, theme: Theme, sources: Sequence[Callable[[Event, "Effects"], list[Rows]]]) -> None:
        """Each of the `sources` gives the bursts for a feature's own events."""
        self._sources = sources
        self.theme = theme
        self.rng = np.random.default_rng(0)
        self._particles = self.own(Particles(repeats=False))
        self.reset()

    def reset(self) -> None:
        self._flying = np.empty((0, WIDTH), np.float32)
        self._launched: list[Rows] = []
        self._clock = self._quiet_at = self._tremor = 0.0
        self._events = 0
        self._particles.upload(self._flying)

    def update(self, dt: float) -> None:
        self._clock += dt
        self._tremor *= math.exp(-6 * dt)
        self._events = 0

    def quake(self, metres: float) -> None:
        self._tremor = max(self._tremor, metres)

    @property
    def shake(self) -> Point:
        """Metres by which a blast has thrown the picture."""
        return self._tremor * math.sin(self._clock * 61), self._tremor * math.cos(self._clock * 47)

    def notice(self, event: Event, game: Game) -> None:
        self._events += 1
        if self._events > MOST_EVENTS and not (event.destructive or event.what is EventType.WON):
            return
        colour = WHITE if event.kind == NONE else ink(game.kinds[event.kind].color)
        for rows in self._particles_of(event, colour):
            rows[:, BIRTH] += self._clock
            self._launched.append(rows)
        if len(self._launched) > MOST_PARTICLES:  # nobody is drawing
            del self._launched[: MOST_PARTICLES // 2]

    def draw(self, view: View) -> None:
        if self._launched:
            rows = np.concatenate([self._flying, *self._launched])
            self._flying = rows[rows[:, BIRTH] + rows[:, LIFE] > self._clock][-MOST_PARTICLES:]
            self._quiet_at = float((rows[:, BIRTH] + rows[:, LIFE]).max())
            self._launched.clear()
            self._particles.upload(self._flying)
        if self._clock < self._quiet_at:
            self._particles.paint(view, time=self._clock)

    def _particles_of(self, event: Event, colour: Ink) -> list[Rows]:
        at, inks = event.at, self.theme.palette
        match event.what:
            case EventType.GRABBED:
                return [self.ring(at, 0.5, thinned(inks["chalk"], 0.6))]
            case EventType.PLUCKED:
                return [self.drops(at, 7, 2.5, colour)]
            case EventType.ATTACHED:
                return [self.ring(at, 0.7, inks["chalk"]), self.drops(at, 6, 2.4, colour, 0.04)]
            case EventType.LANDED if event.amount > 2.5:
                return [self.puffs((at[0], at[1] - 0.1), 4, 1.3, 0.16, thinned(inks["petal"], 0.5), UP, 3.2)]
            case EventType.SNAPPED:
                along = np.linspace(at, event.to, 14)
                return [self.drops(along, 14, 2.6, colour), self.ring(along[7], 0.6, inks["chalk"])]
            case EventType.POPPED:
                splash = self.drops(at, 16, 4.2, colour, 0.075)
                return [splash, self.ring(at, 0.6, colour), self.drops(at, 2, 3.5, WHITE)]
            case EventType.WOKE:
                rays = spray(self.rng, 5, 2.6, UP, 2.0)
                return [_RAYS(5, at + rays * 0.12, inks["lamp"], velocity=rays)]
            case EventType.STUCK:
                return [self.drops(at, 8, 1.8, colour), self.ring(at, 0.55, colour)]
            case EventType.WON:
                return self._celebration(at)
        return [rows for source in self._sources for rows in source(event, self)]

    def ring(self, at: Any, reach: float, colour: Ink, life: float = 0.4) -> Rows:
        wall = 0.03 + 0.03 * reach
        return particles(1, at, colour, fade=CLEAR, life=life, radius=0.25 * reach, to=reach, hollow=wall)

    def drops(self, at: Any, count: int, speed: float, colour: Ink, size: float = 0.06, fan: float = 5.5) -> Rows:
        velocity, lives = spray(self.rng, count, speed, UP, fan), self.rng.uniform(0.45, 0.9, count)
        sizes = size * self.rng.uniform(0.5, 1.3, count)
        return _DROPLETS(count, at, colour, velocity=velocity, life=lives, radius=sizes)

    def puffs(
        self, at: Any, count: int, speed: float, size: float, colour: Ink, toward: float = 0.0, fan: float = math.tau
    ) -> Rows:
        velocity = spray(self.rng, count, speed, toward, fan)
        lives = self.rng.uniform(0.7, 1.3, count) * (0.4 + size * 1.4)
        return _PUFFS(count, at, colour, velocity=velocity, life=lives, radius=size * 0.4, to=size)

    def sparks(self, at: Point, count: int, speed: float) -> Rows:
        velocity, lives = spray(self.rng, count, speed), self.rng.uniform(0.3, 0.8, count)
        return _SPARKS(count, at, FLAME, velocity=velocity, life=lives)

    def _celebration(self, at: Point) -> list[Rows]:
        rng, bursts = self.rng, [self.ring(at, 2.6, self.theme.palette["lamp"], life=0.7)]
        for delay, offset in ((0.0, (0, 0)), (0.3, (-2.2, 0.6)), (0.55, (2.2, 0.9)), (0.85, (0, 1.6))):
            where, colours = np.add(at, offset), CONFETTI[rng.integers(len(CONFETTI), size=44)]
            velocity, lives = spray(rng, 44, 8.5), rng.uniform(1.6, 3.0, 44)
            bursts += [
                _FLASH(1, where, glowing(FLAME, 0.7), birth=delay),
                _CHIPS(44, where, colours, velocity=velocity, birth=delay, life=lives, tumble=rng.uniform(-12, 12, 44)),
            ]
        return bursts
