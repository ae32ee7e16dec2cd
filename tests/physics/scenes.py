"""Small worlds for the engine's tests and benchmarks, built without the rules."""

import math

import numpy as np

from goo.physics.bodies import add_body
from goo.physics.engine import Engine
from goo.physics.terrain import Solid, Terrain
from goo.physics.world import World
from goo.variables import TICKS_PER_SECOND, Variables

ROW = math.sqrt(3) / 2
RADIUS = 0.15


def box(left, bottom, right, top, **surface):
    return polygon([(left, bottom), (right, bottom), (right, top), (left, top)], **surface)


def polygon(points, **surface):
    return Solid((np.array(points, float),), **surface)


def turned(solid, degrees, about=(0, 0)):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    loops = tuple((loop - about) @ np.array([[cos, sin], [-sin, cos]]) + about for loop in solid.outlines)
    return Solid(loops, friction=solid.friction, bounce=solid.bounce)


def floor(**surface):
    return box(-200, -2, 200, 0, **surface)


def bowl(radius, sides=40):
    """A half-round hollow whose lowest point is the origin."""
    angles = np.linspace(0, -math.pi, sides + 1)
    hollow = np.column_stack([radius * np.cos(angles), radius + radius * np.sin(angles)])
    outer = radius + 1
    return polygon([(-outer, -1), (outer, -1), (outer, radius), *hollow, (-outer, radius)])


def lattice(columns, rows):
    """Points and pairs of a triangular grid with sides of 1, row by row from the origin."""
    row, column = np.divmod(np.arange(columns * rows), columns)
    points = np.column_stack([column + row % 2 / 2, row * ROW])
    here, below_top = np.arange(len(points)), row < rows - 1
    slant = column + np.where(row % 2, 1, -1)
    pairs = [
        np.column_stack([here, here + 1])[column < columns - 1],
        np.column_stack([here, here + columns])[below_top],
        np.column_stack([here, (row + 1) * columns + slant])[below_top & (slant >= 0) & (slant < columns)],
    ]
    pairs = np.concatenate(pairs)
    return points, pairs[np.lexsort(pairs.T[::-1])]


class Scene:
    """A world with its engine and variables. Unless it is told otherwise, nothing drags and nothing snaps."""

    def __init__(self, *solids, **variables):
        self.world, self.terrain = World(), Terrain(solids)
        self.balls, self.strands, self.bodies = self.world.balls, self.world.strands, self.world.bodies
        self.engine = Engine(self.terrain)
        self.variables = Variables().changed({"drag": 0, "breakstrain": 0, **variables})

    def set(self, **changes):
        self.variables = self.variables.changed(changes)

    def node(self, x, y, **columns):
        return int(self.balls.add(1, position=(x, y), **columns)[0])

    def marble(self, x, y, **columns):
        return self.node(x, y, collides=True, **columns)

    def join(self, *pairs, **columns):
        pairs = np.array(pairs).reshape(-1, 2)
        columns.setdefault("rest", self.lengths(pairs))
        return self.strands.add(len(pairs), ends=pairs, **columns)

    def truss(self, columns, rows, at=(0, RADIUS), **strand):
        points, pairs = lattice(columns, rows)
        nodes = self.balls.add(len(points), position=points + at)
        self.join(nodes[pairs], **strand)
        return nodes

    def cantilever(self, length, **strand):
        """Returns the ball at the tip of the lower row."""
        nodes = self.truss(length, 2, at=(0, 0), **strand)
        self.balls.pinned[nodes[[0, length]]] = True
        return nodes[length - 1]

    def body(self, solid, mass=5.0, velocity=(0, 0), spin=0.0):
        body = add_body(self.world, solid, mass)
        self.bodies.velocity[body], self.bodies.spin[body] = velocity, spin
        return body

    def crate(self, x, y, size=1.0, **motion):
        return self.body(box(x - size / 2, y - size / 2, x + size / 2, y + size / 2), **motion)

    def lengths(self, pairs=None):
        first, second = (self.strands.ends if pairs is None else pairs).T
        return np.linalg.norm(self.balls.position[first] - self.balls.position[second], axis=1)

    def strain(self):
        return np.abs(self.lengths() / self.strands.rest - 1).max()

    def energy(self):
        return self.engine.energy(self.world, self.variables).total

    def momentum(self):
        return self.balls.mass @ self.balls.velocity + self.bodies.mass @ self.bodies.velocity

    def tick(self):
        self.engine.tick(self.world, self.variables)

    def run(self, seconds):
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self.tick()

    def trace(self, seconds, read):
        """What `read` gives after each tick."""
        readings = []
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self.tick()
            readings.append(np.array(read()))
        return np.array(readings)


def contents(world):
    """Every bit of a world, for comparing."""
    return {
        f"{name}.{column}": values.tobytes()
        for name, table in world.tables().items()
        for column, values in table.columns().items()
    }
