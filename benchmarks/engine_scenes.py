"""The scenes that the engine is timed on, as levels, so that every engine is given the same thing."""

import math
from dataclasses import replace

import numpy as np

from goo.features.liquids.model import Liquid
from goo.level.model import Ball, Level, Strand
from goo.level.shapes import Box, Polygon
from goo.level.solids import Body, Ground

ROW = math.sqrt(3) / 2


def truss(columns: int, rows: int, x: float = 0.0, y: float = 0.15, pinned: range = range(0)) -> Level:
    """A grid of triangles with sides of 1, numbered row by row from the bottom."""
    cells = [(column, row) for row in range(rows) for column in range(columns)]
    balls = tuple(
        Ball((x + column + row % 2 / 2, y + row * ROW), f"n{column}_{row}", pinned=number in pinned)
        for number, (column, row) in enumerate(cells)
    )
    strands = tuple(
        Strand((f"n{column}_{row}", f"n{column + across}_{row + up}"))
        for column, row in cells
        for across, up in ((1, 0), (0, 1), (1 if row % 2 else -1, 1))
        if 0 <= column + across < columns and row + up < rows
    )
    return Level(balls=balls, strands=strands, physics={"breakstrain": 0})


def spring() -> Level:
    """1 kg on 100 N/m, let go 0.1 m from rest, with no gravity or friction: y = -1 - 0.1·cos(10·t)."""
    return Level(
        balls=(Ball((0, 0), "pin", pinned=True), Ball((0, -1.1), "bob")),
        strands=(Strand(("pin", "bob"), length=1.0),),
        physics={"springk": 100, "springkf": 0, "gravity": 0, "drag": 0},
    )


def cantilever() -> Level:
    """Ball 9 comes to rest at y = -2.3575."""
    level = truss(10, 2, y=0, pinned=range(0, 20, 10))
    return replace(level, physics={"springk": 20_000, "drag": 3, "breakstrain": 0})


def hills(edges: int, left: float = -20.0) -> Ground:
    """Ground of so many edges, level from x = 0 to 40 and rolling elsewhere."""
    xs = left + 0.5 * np.arange(edges - 2)
    ys = np.where((xs >= 0) & (xs <= 40), 0, 0.4 * (1 - np.cos(xs * math.pi / 4)))
    return Ground(Polygon(((xs[0], -3), (xs[-1], -3), *zip(xs[::-1].tolist(), ys[::-1].tolist(), strict=True))))


def cloth(columns: int, rows: int, edges: int = 400) -> Level:
    """A truss that hangs from its top row above terrain, swinging."""
    level = truss(columns, rows, y=10 + rows * rows / 400, pinned=range(columns * (rows - 1), columns * rows))
    balls = tuple(replace(ball, velocity=(0.5, 0.0)) for ball in level.balls)
    return replace(level, balls=balls, terrain=(hills(edges),))


def marbles(count: int) -> Level:
    """Marbles let fall into a bowl that they fill to about half its depth."""
    radius, across = math.sqrt(count) * 0.3, round(math.sqrt(count) * 1.1)
    angles = np.linspace(0, -math.pi, 65)
    hollow = zip((radius * np.cos(angles)).tolist(), (radius * (1 + np.sin(angles))).tolist(), strict=True)
    outer = radius + 1
    bowl = Polygon(((-outer, -1), (outer, -1), (outer, radius), *hollow, (-outer, radius)))
    shifts = np.random.default_rng(0).uniform(-0.02, 0.02, count).tolist()
    balls = tuple(
        Ball(((i % across - across / 2) * 0.35 + shift, 0.3 * radius + i // across * 0.35), kind="marble")
        for i, shift in enumerate(shifts)
    )
    return Level(balls=balls, terrain=(Ground(bowl),))


def playground(edges: int = 200) -> Level:
    """A large level in play, at default settings: 300 nodes, 100 walkers and 10 crates."""
    level = truss(30, 10)
    walkers = tuple(Ball((0.2 + i * 0.31, 0.15 + 9 * ROW + 0.3)) for i in range(100))
    spots = [(33 + 1.1 * (i + row / 2), 0.5 + row * 1.05) for row in range(4) for i in range(4 - row)]
    crates = tuple(Body(Box(spot, (1, 1))) for spot in spots)
    return replace(level, balls=level.balls + walkers, bodies=crates, terrain=(hills(edges),), physics={})


def first_level() -> Level:
    """The size of most levels: 30 nodes on the ground, 20 loose balls, half of them marbles, and 2 crates."""
    level = truss(5, 6)
    loose = tuple(Ball((8 + i * 0.4, 0.15), kind="marble" if i >= 10 else "common") for i in range(20))
    crates = tuple(Body(Box((20, 0.5 + i), (1, 1))) for i in range(2))
    return replace(level, balls=level.balls + loose, bodies=crates, terrain=(hills(60, left=-4),), physics={})


def pyramid(rows: int) -> Level:
    spots = [(1.05 * (i + row / 2), 0.5 + row) for row in range(rows) for i in range(rows - row)]
    floor = Ground(Box((rows / 2, -1), (4 * rows, 2)))
    return Level(bodies=tuple(Body(Box(spot, (1, 1))) for spot in spots), terrain=(floor,))


def dam_break(drops: int) -> Level:
    """Water let go in one half of a tank, with a plank and ten marbles in its way."""
    height = math.sqrt(drops / 250)
    width = 5 * height
    tank = (Box((width / 2, -1), (width + 4, 2)), *(Box((x, 4 * height), (2, 8 * height)) for x in (-1, width + 1)))
    marbles = tuple(Ball((0.8 * width + 0.35 * i, 0.15), kind="marble") for i in range(10))
    plank = Body(Box((0.7 * width, 0.2), (2, 0.4)), mass=12)
    level = Level(terrain=tuple(map(Ground, tank)), balls=marbles, bodies=(plank,))
    return level.adding(Liquid((0, 0, width / 2, height)))
