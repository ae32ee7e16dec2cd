"""The closed-form motion of a mass that hangs from one strand, to compare the steppers with."""

import cmath
from dataclasses import replace
from typing import NamedTuple

from goo.game.game import Game
from goo.physics.table import NONE
from goo.variables import TICK

PLUMB = 0.01  # m, and m/s: more sideways than this is a swinging spring, which has no closed form


class Oscillator(NamedTuple):
    """y'' + damping·y' + stiffness·(y - balance) = 0, from a height and a speed at time zero."""

    stiffness: float  # k/m
    damping: float  # springkf/m + drag
    balance: float
    height: float
    speed: float

    def height_at(self, time: float) -> float:
        """
        >>> round(Oscillator(4.0, 0.0, balance=1.0, height=3.0, speed=0.0).height_at(cmath.pi / 2), 9)
        -1.0
        """
        # With a = damping/2 and s² = a² - k/m, the offset is e^(-at)·(u·cosh(st) + (v + a·u)·sinh(st)/s). That covers
        # ringing (s imaginary) and creeping (s real). It is written in decaying exponentials, which cannot overflow.
        decay, offset = self.damping / 2, self.height - self.balance
        spread = cmath.sqrt(decay**2 - self.stiffness)
        slow, quick = cmath.exp((spread - decay) * time), cmath.exp((-spread - decay) * time)
        # Near critical damping the difference would lose its digits, and sinh(x)/x = 1 + x²/6 + ... does not.
        odd = cmath.exp(-decay * time) * time * (1 + (spread * time) ** 2 / 6)
        if abs(spread * time) > 1e-3:
            odd = (slow - quick) / (2 * spread)
        return self.balance + (offset * (slow + quick) / 2 + (self.speed + decay * offset) * odd).real


def lone_spring(game: Game) -> tuple[int, int] | None:
    """The pinned end and the free end, if the only strand is a plain spring with one of each."""
    balls, strands = game.state.balls, game.state.strands
    if len(strands) != 1 or strands.rope[0] or strands.rigid[0] or game.kinds.pulse[strands.kind[0]]:
        return None
    free, pinned = sorted(strands.ends[0].tolist(), key=lambda ball: bool(balls.pinned[ball]))
    return (pinned, free) if balls.pinned[pinned] and not balls.pinned[free] else None


def why_no_formula(game: Game, pivot: int, bob: int) -> str | None:
    """What a lone spring is doing that the formula leaves out."""
    state, balls = game.state, game.state.balls
    aside, above = balls.position[bob] - balls.position[pivot]
    if max(abs(aside), abs(balls.velocity[bob, 0])) > PLUMB or above >= 0:
        return "It is swinging"
    if game.variables.loadstiffen or not game.variables.springk * state.strands.stiffness[0]:
        return "It does not obey Hooke's law"
    pulled = game.kinds.lift[balls.kind[bob]] or game.level.changed(bodies=()).has_carriers()
    if pulled or balls.carried_mass[bob] or balls.anchor[bob] != NONE:
        return "Something else pulls on it"
    return None


def solvable_spring(game: Game) -> tuple[int, int] | None:
    """The ends of a lone spring for which there is a formula now."""
    ends = lone_spring(game)
    return None if ends is None or why_no_formula(game, *ends) else ends


class ExactSpring:
    """It restarts from the simulation's state whenever a variable changes or something else moves the spring."""

    def __init__(self) -> None:
        self._oscillator: Oscillator | None = None
        self._start = self._last = NONE  # ticks
        self._terms: object = None  # all that it was worked out from

    def forget(self) -> None:
        self._oscillator = None

    def follow(self, game: Game) -> float | None:
        """Where the free end should be now, if there is a formula for it. Call it after every tick."""
        ends, state = solvable_spring(game), game.state
        if ends is None:
            self.forget()
            return None
        (pivot, bob), balls = ends, state.balls
        top = float(balls.position[pivot, 1] - state.strands.rest[0])
        terms = replace(game.variables, timescale=1.0), ends, top
        disturbed = bob in state.hands.ball or balls.normal[bob].any() or state.tick - self._last not in (0, 1)
        if self._oscillator is None or disturbed or terms != self._terms:
            self._oscillator, self._start, self._terms = _oscillator(game, bob, top), state.tick, terms
        self._last = state.tick
        return self.height_before(0)

    def height_before(self, ticks: float) -> float | None:
        """So long before the tick that was last followed, for drawing between ticks."""
        return self._oscillator.height_at(max(self._last - self._start - ticks, 0) * TICK) if self._oscillator else None


def _oscillator(game: Game, bob: int, unstretched: float) -> Oscillator:
    variables, balls = game.variables, game.state.balls
    per_mass = float(game.state.strands.stiffness[0] / balls.mass[bob])
    stiffness, damping = variables.springk * per_mass, variables.springkf * per_mass + variables.drag
    balance = unstretched - variables.gravity / stiffness
    return Oscillator(stiffness, damping, balance, float(balls.position[bob, 1]), float(balls.velocity[bob, 1]))
