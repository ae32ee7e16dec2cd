"""What a blow-up would have done: a copy of the game that runs on with no monitor, and the rehearsal of it.

Time here is counted in swings. A swing is about half a period of the structure's quickest vibration, which is the one
that grows, and is never less than a substep.
"""

import copy
import math
from collections import deque
from collections.abc import Generator
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

import numpy as np

from goo.arrays import Floats
from goo.game.events import Event
from goo.game.game import Game
from goo.game.rules.structure import snap, strand_lengths
from goo.game.state import Mode
from goo.physics.engine import Engine, Unstable
from goo.physics.stability import Vibration, quickest_vibration
from goo.physics.steppers import STEPPERS
from goo.variables import TICK
from goo.vectors import Vectors, as_points, as_vectors, norm

# Strands hold on until they are twice their length. At `breakstrain` the first few to go would leave a softer
# structure, which the stepper can carry, and the runaway would end before it was plain to see.
TEARING_STRAIN = 1.0
# For the same reason, from the first tear on each substep is this much longer than those of the swing before.
# So too for a structure that only buzzes: just past the limit, the strands' own turning can check a shudder.
CRESCENDO = 1.05
BURST = 1 / 3  # the share of its strands that a structure has lost when it counts as flying apart
FEWEST_SWINGS = 10  # before the first tear, for a shudder to be seen growing
AIMED_SWINGS = 16, 30  # where the substep has to be changed
MOST_SEEN_SWINGS, MOST_SWINGS = 40, 300  # then the crescendo begins, tear or no tear
QUIET_SWINGS = 20  # a trial that has shown nothing by then is a gentle one
EXCESS = 0.003, 3.0  # the least and the most by which it is then too long, in radians of the quickest vibration
FINEST = 0.12  # radians: a swing of shorter substeps would take too long to work out
SEARCHES = 7
NUDGE = 0.003  # metres of shudder that it then starts with, lest the ground hold it until it is too late
VISIBLE_SHAKE, VISIBLE_JUMP = 0.008, 0.15  # metres; what comes before either is not shown
FLIGHT = 5.0  # metres that the goo has flown when all is over, or half the structure's size if that is more
MOST_FLIGHT_SWINGS = 60

Result = TypeVar("Result")
Work = Generator[int, None, Result]  # yields the substeps that it has just run, so that it can be spread over frames


def stand_in(game: Game) -> Game:
    """A copy that shares only what never changes, with nobody pointing at it."""
    twin = copy.copy(game)
    twin.restore(game.state)
    twin.state.hands.present[:] = False
    return twin


def strains(game: Game) -> Floats:
    strands = game.state.strands
    strain = strand_lengths(game) / strands.rest - 1
    return np.where(strands.rope, np.maximum(strain, 0), strain)


def tear(game: Game) -> list[Event]:
    game.events = []
    if (doomed := strains(game) > TEARING_STRAIN).any():
        snap(game, doomed)
    return game.events


class Runaway:
    """Only the engine runs, and the tearing of strands. `stretch` multiplies the length of a substep."""

    def __init__(self, game: Game, rate: float, stretch: float = 1.0) -> None:
        self.game = stand_in(game)
        self.swings, self.seconds = 0, 0.0
        self.seen_swings, self.quiet_until = 0, 0.0  # at first it moves too little to be seen
        self._nodes = np.flatnonzero((game.state.balls.mode == Mode.ATTACHED) & ~game.state.balls.pinned)
        self._home = as_vectors(game.state.balls.position[self._nodes])
        self._path = deque([self._home] * 3, 3)
        self._strands = len(game.state.strands)
        self._set_substep(stretch * TICK / game.variables.substeps)
        self.substeps = max(round(2 / (rate * self._substep)), 1)  # in a swing
        self._engine = Engine(game.terrain, game.fields)
        if stretch < 1:
            self.game.state.balls.velocity[self._nodes] += as_points(np.exp(1j * self._nodes**2) * (NUDGE * rate))
        self.game.apply_forces()

    @property
    def torn(self) -> float:
        """The share of the strands that are gone."""
        return 1 - len(self.game.state.strands) / self._strands

    @property
    def places(self) -> Vectors:
        """Of the nodes that were free to move."""
        return self._path[-1]

    def swing(self) -> None:
        """Raises Unstable if the numbers overflow."""
        game, balls = self.game, self.game.state.balls
        overdue = self.seen_swings > MOST_SEEN_SWINGS or self.swings > MOST_SWINGS
        if (self.torn or overdue) and self.torn < 1 - BURST:
            self._set_substep(self._substep * CRESCENDO)
        self._engine.step(game.state, game.variables, self.substeps, monitored=False)
        self.swings, self.seconds = self.swings + 1, self.seconds + self.substeps * self._substep
        if len(walkers := game.in_mode(Mode.WALKING)):
            along = balls.along[walkers, None]
            for column in balls.position, balls.velocity:
                column[walkers] = column[balls.behind[walkers]] * (1 - along) + column[balls.ahead[walkers]] * along
        tear(game)
        self._path.append(as_vectors(balls.position[self._nodes]))
        shaken = norm(self._path[0] - 2 * self._path[1] + self._path[2]) / 4
        moved = norm(self.places - self._home)
        if self.seen_swings or self.torn or shaken.max() > VISIBLE_SHAKE or moved.max() > VISIBLE_JUMP:
            self.seen_swings += 1
        else:
            self.quiet_until = self.seconds

    def _set_substep(self, seconds: float) -> None:
        in_a_tick: Any = TICK / seconds  # the engine only divides by it, so it need not be whole
        self._substep, self.game.variables = seconds, replace(self.game.variables, substeps=in_a_tick)


class Script(NamedTuple):
    """How a runaway goes. Its times are in seconds from the last sane state."""

    game: Game  # a copy, in the last sane state
    rate: float  # of the quickest vibration, in radians a second
    stretch: float
    start: float  # until then there is nothing to see
    burst: float
    end: float


def rehearse(game: Game) -> Work[Script | None]:
    """Find how a game that has blown up can be shown doing so. None if its structure does not fly apart.

    The game's own substep serves if it can. One that is far too long tears everything at once, with no shudder to
    see, so then it is shortened until it is only a little too long.
    """
    if game.state.balls.pinned[game.state.strands.ends].all():
        return None
    game, variables = stand_in(game), game.variables  # the game itself may be edited while this goes on
    vibration = quickest_vibration(game.state, variables)
    rate = max(math.sqrt(variables.springk * vibration.stiffness), variables.springkf * vibration.friction, 1.0)
    if STEPPERS[variables.stepper].relaxes or not (variables.loadstiffen or vibration.grows(variables)):
        return None  # it was not the strands that ran away
    swings = yield from _swings_to_tear(Runaway(game, rate), FEWEST_SWINGS)
    stretch = 1.0 if swings is None else (yield from _gentler(game, vibration, rate))
    start, burst, end = yield from _turning_points(Runaway(game, rate, stretch))
    return Script(game, rate, stretch, start, burst, end) if start < burst < end else None


def _swings_to_tear(runaway: Runaway, most: int) -> Work[int | None]:
    """Those that can be seen, or None if there are more than `most`. Zero if the numbers overflow first."""
    while runaway.seen_swings < most and runaway.swings < most + QUIET_SWINGS:
        try:
            runaway.swing()
        except Unstable:
            return 0
        yield runaway.substeps
        if runaway.torn:
            return runaway.seen_swings
    return None


def _gentler(game: Game, vibration: Vibration, rate: float) -> Work[float]:
    """Bisect for how far past the longest stable substep to go."""
    variables, trials = game.variables, np.geomspace(1e-6, 1, 20_000)
    stable = vibration.stable(variables, variables.springk, variables.springkf, variables.substeps / trials)
    limit = 0.0 if stable.all() else float(trials[stable].max(initial=0))
    radian, (calm, violent) = variables.substeps / (rate * TICK), EXCESS
    calm = max(calm, FINEST - limit / radian)
    for _ in range(SEARCHES):
        excess = math.sqrt(calm * violent)
        if (stretch := limit + excess * radian) >= 1:
            violent = excess
        elif (swings := (yield from _swings_to_tear(Runaway(game, rate, stretch), AIMED_SWINGS[1]))) is None:
            calm = excess
        elif swings < AIMED_SWINGS[0]:
            violent = excess
        else:
            return stretch
    return min(limit + calm * radian, 1.0)


def _turning_points(runaway: Runaway) -> Work[tuple[float, float, float]]:
    """It ends when half of the nodes have flown far, or with the last swing before the numbers overflow."""
    far = max(FLIGHT, 0.5 * float(np.ptp(as_points(runaway.places), axis=0).max()))
    burst = end = flown = 0.0
    burst_at, swings_left = runaway.places, MOST_FLIGHT_SWINGS
    while swings_left and runaway.swings < 2 * MOST_SWINGS:
        try:
            runaway.swing()
        except Unstable:
            break
        yield runaway.substeps
        if runaway.torn < BURST:
            burst, burst_at = runaway.seconds, runaway.places
        else:
            swings_left -= 1
            before, flown = flown, float(np.median(norm(runaway.places - burst_at)))
            if flown > far:
                return runaway.quiet_until, burst, float(np.interp(far, (before, flown), (end, runaway.seconds)))
        end = runaway.seconds
    return runaway.quiet_until, burst, end
