"""What can be measured of a game: the series of the plots and of `goo run --csv`, and what the overlays show."""

import csv
import io
import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from goo.arrays import Bools, Floats
from goo.game.exact_spring import ExactSpring, lone_spring, solvable_spring
from goo.game.game import Game
from goo.game.probes import UNITS, Probe
from goo.game.rules.forces import gravity_at
from goo.game.state import Mode
from goo.physics.modes import Modes, NoModes, natural_modes
from goo.vectors import as_points, as_vectors, unit


class Series(NamedTuple):
    name: str
    unit: str

    @classmethod
    def of(cls, probe: Probe, exact: bool = False) -> "Series":
        return cls(f"{'exact ' * exact}{probe.quantity} {probe.subject.name}", UNITS[probe.quantity])


ENERGIES = tuple(Series(name, "J") for name in ("kinetic", "spring", "gravitational", "total"))
SHAKING = Series("shakefreq", "Hz")


class Meter:
    """Reads the energies, some probes and, with `shaking`, its frequency.

    The height of a lone spring's end has a second series: the exact one.
    """

    def __init__(self, game: Game, probes: Sequence[Probe] = (), shaking: bool = False) -> None:
        self.exact = ExactSpring()
        self._shaking = shaking
        self._columns: list[tuple[Probe, bool]] = []  # with whether it is the exact height
        spring = solvable_spring(game)
        for probe in probes:
            self._columns.append((probe, False))
            if spring and (probe.subject.sort, probe.subject.rows, probe.quantity) == ("ball", spring[1:], "height"):
                self._columns.append((probe, True))
        self.series = [*ENERGIES, *(Series.of(*column) for column in self._columns), *[SHAKING] * shaking]

    def read(self, game: Game) -> list[float]:
        """A value for each series, or NaN for what is not there. Call it after every tick."""
        energies, height = game.energy, self.exact.follow(game)
        exact = {} if height is None or not (spring := lone_spring(game)) else {spring[1]: height}
        probed = [
            exact.get(probe.subject.rows[0], math.nan) if ideal else probe.read(game) for probe, ideal in self._columns
        ]
        frequency = game.variables.shakefreq if game.variables.shake else math.nan
        return [*energies, energies.total, *probed, *[frequency] * self._shaking]


def csv_heading(series: Iterable[Series]) -> str:
    heading = io.StringIO()
    csv.writer(heading).writerow(["time (s)", *(f"{name} ({unit})" for name, unit in series)])
    return heading.getvalue().rstrip()


def csv_row(time: float, values: Iterable[float]) -> str:
    return ",".join("" if math.isnan(value) else f"{value + 0.0:.10g}" for value in (time, *values))


def free_balls(game: Game) -> Bools:
    return game.state.balls.active & ~game.state.balls.pinned


def centre_of_mass(game: Game) -> Floats | None:
    """Of the structure, with those who walk on it; or, where none can move, of all that can."""
    balls, bodies = game.state.balls, game.state.bodies
    nodes = free_balls(game) & (balls.mode == int(Mode.ATTACHED))
    if nodes.any():
        return np.average(balls.position[nodes], axis=0, weights=(balls.mass + balls.carried_mass)[nodes])
    mass = np.concatenate([balls.mass * free_balls(game), bodies.mass * bodies.active])
    return mass @ np.concatenate([balls.position, bodies.position]) / mass.sum() if mass.any() else None


def weights(game: Game) -> Floats:
    """Gravity's force on each ball, and then on each body."""
    balls, bodies = game.state.balls, game.state.bodies
    mass = np.concatenate([(balls.mass + balls.carried_mass) * free_balls(game), bodies.mass * bodies.active])
    return as_points(gravity_at(game, np.concatenate([balls.position, bodies.position])) * mass)


def strand_pulls(game: Game) -> Floats:
    """The force of all its strands together on each ball."""
    position, strands = as_vectors(game.state.balls.position), game.state.strands
    first, second = strands.ends.T
    pulls, total = unit(position[second] - position[first]) * strands.force, np.zeros_like(position)
    np.add.at(total, first, pulls)
    np.subtract.at(total, second, pulls)
    return as_points(total)


def contact_forces(game: Game) -> Floats:
    """The force at each of `state.contacts`, friction included, on what its normal points into."""
    contacts = game.state.contacts
    return as_points(as_vectors(contacts.normal) * as_vectors(contacts.force))  # along the normal, and to its left


def analysis_of(game: Game) -> Callable[[], Modes]:
    """A function that finds the modes in which a structure resonates, under its weight and its balloons' lift.

    It works on copies, so another thread can call it. It raises NoModes, with the reason, where the theory fails.
    """
    state, variables, terrain = game.snapshot(), game.variables, game.terrain
    lift = -unit(gravity_at(game, state.balls.position)) * game.kinds.lift[state.balls.kind]
    loads = weights(game)[: len(state.balls)] + as_points(lift)

    def analyse() -> Modes:
        modes = natural_modes(state, variables, loads)
        if terrain.contains(modes.rest).any():
            raise NoModes("The structure cannot hold itself up")
        return modes

    return analyse
