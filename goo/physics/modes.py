"""Modal analysis: the frequencies at which a pinned structure rings when it is disturbed a little from rest.

The structure may be swinging when it is asked, so Newton's method first finds the shape in which it would rest. The
frequencies are then those of K·u = ω²·M·u, where K is the tangent stiffness of the strands in that shape.
"""

import math
from typing import NamedTuple

import numpy as np

from goo.arrays import Bools, Floats
from goo.physics.settings import DOUBLING_SQUEEZE
from goo.physics.table import NONE
from goo.physics.world import World
from goo.variables import Variables

MOST_NODES = 200  # that are free to move: the matrices are dense, and the time grows as the cube
MOST_STEPS = 60
LONGEST_STEP = 0.4  # the share of its length by which one step of Newton's method may turn or stretch a strand
AT_REST = 1e-5  # metres: two steps as short as this are the last
ROD_STIFFNESS = 1e7  # N/m
SLOWEST = 0.02  # Hz: anything slower is a part that swings or drifts freely


class NoModes(Exception):
    """The message says why there are no frequencies to give."""


class Modes(NamedTuple):
    frequencies: Floats  # in Hz, lowest first, without damping
    sideways: Floats  # each one's effective mass in x, as a share of all: 0 if shaking from side to side leaves it be
    rest: Floats  # where the nodes that can move would come to rest


def natural_modes(world: World, variables: Variables, loads: Floats) -> Modes:
    """Of all that strands join to a pin, under a steady force on each ball. Nodes on the ground are held by it."""
    balls = world.balls
    free = _hanging_from_pins(world)
    if not free.any():
        raise NoModes("Nothing is joined to a pin")
    if (balls.anchor[free] != NONE).any():
        raise NoModes("The structure is fixed to a body")
    free &= ~balls.normal.any(axis=1)
    if not free.any():
        raise NoModes("The structure lies on the ground")

    truss = _Truss(world, variables, free)
    scale = np.repeat((balls.mass + balls.carried_mass)[free], 2) ** -0.5  # makes the eigenproblem a symmetric one
    least, longest = (math.tau * SLOWEST) ** 2, math.inf
    for _ in range(MOST_STEPS):
        pulls, stiffness = truss.linearise()
        squares, shapes = np.linalg.eigh(stiffness * scale * scale[:, None])
        # Dividing by the eigenvalues' sizes makes every step go downhill, even where the structure is buckling.
        push = shapes.T @ (scale * (pulls + loads[free].ravel()))
        reach = LONGEST_STEP / truss.distortion(shapes * scale[:, None])
        step = scale * (shapes @ np.clip(push / np.maximum(np.abs(squares), least), -reach, reach))
        before, longest = longest, np.abs(step).max()
        if max(before, longest) < AT_REST:
            break
        truss.move(step * LONGEST_STEP / max(truss.distortion(step[:, None])[0], LONGEST_STEP))
    else:
        raise NoModes("The structure finds no rest")
    if squares[0] < -least:
        raise NoModes("The structure is about to topple")
    ringing, across = squares > least, 1 / scale[::2]
    sideways = (across @ shapes[::2, ringing]) ** 2 / (across @ across)
    return Modes(np.sqrt(squares[ringing]) / math.tau, sideways, truss.position[free])


def _hanging_from_pins(world: World) -> Bools:
    """The unpinned balls from which strands lead to a pin."""
    pinned, ends = world.balls.pinned & world.balls.active, world.strands.ends
    reached = pinned.copy()
    while (frontier := reached[ends[:, 0]] != reached[ends[:, 1]]).any():
        reached[ends[frontier]] = True
        if np.count_nonzero(reached & ~pinned) > MOST_NODES:
            raise NoModes(f"The structure has over {MOST_NODES} nodes")
    return reached & ~pinned


class _Truss:
    """The strands that pull on the free nodes, in a shape that can be changed."""

    def __init__(self, world: World, variables: Variables, free: Bools) -> None:
        strands = world.strands
        rows = free[strands.ends].any(axis=1)
        self.position, self._free = world.balls.position.copy(), free
        self._ends, self._rest, self._rope = strands.ends[rows], strands.rest[rows], strands.rope[rows]
        self._stiffness = np.where(strands.rigid, ROD_STIFFNESS, variables.springk * strands.stiffness)[rows]
        self._stiffening = variables.loadstiffen / DOUBLING_SQUEEZE * ~strands.rigid[rows]
        self._expected: Floats = np.zeros(len(self._rest))  # each strand's tension, as the last step foresaw it
        self._unknowns = 2 * np.count_nonzero(free)
        # The x and y of each strand's two ends, as rows of the matrix. All that are fixed share two spare rows.
        node = np.where(free, np.cumsum(free) - 1, self._unknowns // 2)
        self._rows = (2 * node[self._ends][:, :, None] + (0, 1)).reshape(-1, 4)

    def _strands(self) -> tuple[Floats, Floats, Floats, Floats]:
        """Each one's direction, length, tension, and the slope of its tension against its length."""
        span = self.position[self._ends[:, 1]] - self.position[self._ends[:, 0]]
        length = np.maximum(np.hypot(*span.T), 1e-9)
        stretch = length - self._rest
        stiffness = self._stiffness * ~(self._rope & (stretch < 0))
        hardening = self._stiffening * np.maximum(-stretch / self._rest, 0)
        return span / length[:, None], length, stiffness * stretch * (1 + hardening), stiffness * (1 + 2 * hardening)

    def linearise(self) -> tuple[Floats, Floats]:
        """The strands' force on each coordinate, and the tangent stiffness matrix."""
        direction, length, tension, slope = self._strands()
        along = np.hstack([-direction, direction])
        across = along[:, [1, 0, 3, 2]] * (1, -1, 1, -1)
        # Tension resists turning (geometric stiffness), which is all that a pendulum has. The foreseen tension is used
        # for it, since a stiff strand that a straight step has turned is stretched far more than it will stay.
        blocks = slope[:, None, None] * along[:, :, None] * along[:, None, :]
        blocks += (self._expected / length)[:, None, None] * across[:, :, None] * across[:, None, :]
        size = self._unknowns
        pulls, stiffness = np.zeros(size + 2), np.zeros((size + 2, size + 2))
        np.add.at(pulls, self._rows, -tension[:, None] * along)
        np.add.at(stiffness, (self._rows[:, :, None], self._rows[:, None, :]), blocks)
        return pulls[:size], stiffness[:size, :size]

    def distortion(self, steps: Floats) -> Floats:
        """For each column: the most that it moves one end of a strand from the other, as a share of its length."""
        ends = np.pad(steps, ((0, 2), (0, 0)))[self._rows]
        lengths = np.maximum(self._strands()[1], self._rest)
        return (np.abs(ends[:, 2:] - ends[:, :2]) / lengths[:, None, None]).max(axis=(0, 1))

    def move(self, step: Floats) -> None:
        direction, _, tension, slope = self._strands()
        lengthening = (np.append(step, (0, 0))[self._rows] * np.hstack([-direction, direction])).sum(axis=1)
        self._expected = tension + slope * lengthening
        self.position[self._free] += step.reshape(-1, 2)
