"""What can be measured of a game: the series of the plots and of `goo run --csv`, and what the overlays show."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from goo.errors import GooError, quote
from goo.game.exact_spring import ExactSpring, lone_spring, solvable_spring
from goo.game.game import Game
from goo.game.rules.forces import gravity_at
from goo.game.rules.geometry import turned_right, unit
from goo.game.rules.naming import ball_ids, find_ball
from goo.game.rules.structure import strand_between
from goo.game.state import Mode
from goo.physics.energy import energy
from goo.physics.table import Bools, Floats

Probe = tuple[int] | tuple[int, int]  # a ball, for its height; or the two ends of a strand, for its force


class Series(NamedTuple):
    name: str
    unit: str


ENERGIES = tuple(Series(name, "J") for name in ("kinetic", "spring", "gravitational", "total"))


def find_probe(game: Game, text: str) -> Probe:
    """A ball by its id, or a strand by the ids of its ends with a comma between."""
    first, comma, second = text.partition(",")
    if not comma or text in game.state.names:
        return (find_ball(game, text),)
    ends = find_ball(game, first.strip()), find_ball(game, second.strip())
    if not strand_between(game, *ends).any():
        raise GooError(f"No strand joins {quote(first.strip())} and {quote(second.strip())}.")
    return ends


class Meter:
    """Reads the energies and some probes. A lone spring's end has a second series: its exact height."""

    def __init__(self, game: Game, probes: Sequence[Probe] = ()) -> None:
        self.exact = ExactSpring()
        self.series = list(ENERGIES)
        self._columns: list[tuple[Probe, bool]] = []  # with whether it is the exact height
        ids, spring = ball_ids(game) if probes else [], solvable_spring(game)
        for probe in probes:
            names = ",".join(ids[ball] for ball in probe)
            self.series.append(Series(f"force {names}", "N") if probe[1:] else Series(f"height {names}", "m"))
            self._columns.append((probe, False))
            if spring and probe == spring[1:]:
                self.series.append(Series(f"exact height {names}", "m"))
                self._columns.append((probe, True))

    def read(self, game: Game) -> list[float]:
        """A value for each series, or NaN for what is not there. Call it after every tick."""
        energies, height = energy(game.state, game.variables), self.exact.follow(game)
        exact = {} if height is None or not (spring := lone_spring(game)) else {spring[1]: height}
        probed = (exact.get(probe[0], math.nan) if ideal else _probed(game, probe) for probe, ideal in self._columns)
        return [*energies, energies.total, *probed]


def is_there(game: Game, probe: Probe) -> bool:
    balls = game.state.balls
    if len(probe) == 2:
        return bool(strand_between(game, *probe).any())
    return probe[0] < len(balls) and bool(balls.mode[probe[0]] != Mode.GONE)


def _probed(game: Game, probe: Probe) -> float:
    if not is_there(game, probe):
        return math.nan
    if len(probe) == 2:
        strands, row = game.state.strands, strand_between(game, *probe).argmax()
        return float(strands.force[row]) if strands.born[row] < game.state.tick else math.nan  # a tick finds it
    return float(game.state.balls.position[probe[0], 1])


def free_balls(game: Game) -> Bools:
    return game.state.balls.active & ~game.state.balls.pinned


def centre_of_mass(game: Game) -> Floats | None:
    """Of the structure, with those who walk on it; or, where none can move, of all that can."""
    balls, bodies = game.state.balls, game.state.bodies
    nodes = free_balls(game) & (balls.mode == int(Mode.ATTACHED))
    if nodes.any():
        return np.average(balls.position[nodes], axis=0, weights=(balls.mass + balls.burden)[nodes])
    mass = np.concatenate([balls.mass * free_balls(game), bodies.mass * bodies.active])
    return mass @ np.concatenate([balls.position, bodies.position]) / mass.sum() if mass.any() else None


def weights(game: Game) -> Floats:
    """Gravity's force on each ball, and then on each body."""
    balls, bodies = game.state.balls, game.state.bodies
    mass = np.concatenate([(balls.mass + balls.burden) * free_balls(game), bodies.mass * bodies.active])
    return gravity_at(game, np.concatenate([balls.position, bodies.position])) * mass[:, None]


def strand_pulls(game: Game) -> Floats:
    """The force of all its strands together on each ball."""
    position, strands = game.state.balls.position, game.state.strands
    first, second = strands.ends.T
    pulls, total = unit(position[second] - position[first]) * strands.force[:, None], np.zeros_like(position)
    np.add.at(total, first, pulls)
    np.subtract.at(total, second, pulls)
    return total


def contact_forces(game: Game) -> Floats:
    """The force at each of `state.supports`, friction included, on what its normal points into."""
    supports = game.state.supports
    return supports.normal * supports.force[:, :1] - turned_right(supports.normal) * supports.force[:, 1:]
