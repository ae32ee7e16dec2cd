"""The level behind the title: the game's name, built of goo and standing on a hill."""

import math

from goo.features.decorations.model import Decoration
from goo.features.wind.model import Wind
from goo.geometry import Point
from goo.level.model import Ball, Level, Strand
from goo.level.shapes import Polygon
from goo.level.solids import Ground

OUTER, INNER = 2.0, 1.3  # the radii of a letter's two rims
SPOKES = 14  # nodes round each rim of a whole ring
NODE_RADIUS = 0.21
NODE_MASS = 0.6  # a hand pulls in proportion to it, and must not be able to turn a triangle over
CENTRES = {"g": -4.8, "o1": 0.0, "o2": 4.9}
BOUNDS = (-15, -5, 15, 14)
SKYLINE = (-8.0, -0.6, 8.0, 6.4)  # what must be in view: the letters and their balloons


def hill(x: float) -> float:
    return -0.012 * x * x if abs(x) < 10 else -1.2 - 0.9 * math.sin((abs(x) - 10) * 0.27)


class _Letter:
    """A truss bent round a centre. Its nodes are named after it, and its lowest hold on to the hill."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.centre = (CENTRES[name], hill(CENTRES[name]) + OUTER + NODE_RADIUS)
        self.balls: list[Ball] = []
        self.strands: list[Strand] = []

    def add(self, offset: Point, *neighbours: int, kind: str = "common") -> None:
        at = (self.centre[0] + offset[0], self.centre[1] + offset[1])
        rooted = offset[1] < -0.93 * OUTER
        self.balls.append(Ball(at, self._id(len(self.balls)), kind, pinned=rooted, mass=NODE_MASS, radius=NODE_RADIUS))
        for neighbour in neighbours:
            self.join(neighbour, len(self.balls) - 1)

    def join(self, first: int, second: int) -> None:
        self.strands.append(Strand((self._id(first), self._id(second))))

    def bend(self, first: int, last: int) -> None:
        """Zigzag between the rims, each node joined to the two before. Steps count anticlockwise from the top."""
        for count, step in enumerate(range(first, last + 1)):
            angle, radius = math.pi / 2 + step * math.pi / SPOKES, OUTER if step % 2 else INNER
            self.add((radius * math.cos(angle), radius * math.sin(angle)), *range(max(count - 2, 0), count))

    def _id(self, index: int) -> str:
        return f"{self.name}-{index}"


def _letter_o(name: str) -> _Letter:
    letter = _Letter(name)
    letter.bend(0, 2 * SPOKES - 1)
    last = len(letter.balls) - 1
    for first, second in (last - 1, 0), (last, 0), (last, 1):
        letter.join(first, second)
    return letter


def _letter_g() -> _Letter:
    letter = _Letter("g")
    letter.bend(-3, 21)
    outer = len(letter.balls) - 1
    inner = outer - 1
    letter.add((1.28, 0.3), outer, inner)  # the crossbar
    letter.add((0.58, -0.33), inner, outer + 1)
    letter.add((0.55, 0.3), inner, outer + 1, outer + 2)
    return letter


def title_level() -> Level:
    letters = g, o1, o2 = _letter_g(), _letter_o("o1"), _letter_o("o2")
    g.add((0.7, 3.2), 2, kind="balloon")
    o1.add((-0.5, 3.1), 1, kind="balloon")
    o2.add((0.5, 3.4), 27, kind="balloon")
    kinds = ("vine", "sticky", "drip", "fuse", "vine", "muscle", "shell", "sticky", "drip")
    climbers = [
        Ball(letter.balls[node].at, kind=kinds[(3 * place + order) % len(kinds)], mass=0.3, radius=0.2)
        for place, letter in enumerate(letters)
        for order, node in enumerate((3, 10, 19))
    ]
    strollers = [Ball((x, hill(x) + 0.25), mass=0.3, radius=0.2) for x in (-11.0, -9.6, 9.2, 10.4)]
    left, bottom, right, _ = BOUNDS
    ridge = tuple((x, hill(x)) for x in range(right, left - 1, -1))
    plants = {"tree": (-10.2, 11.0), "bush": (-8.4, 9.0), "flower": (-7.3, -2.5, 2.2, 7.6), "mushroom": (-9.2, 8.1)}
    return Level(
        name="Goo",
        bounds=BOUNDS,
        physics={"springk": 7000.0, "springkf": 14.0, "breakstrain": 0.0, "gravity": 4.0},
        terrain=(Ground(Polygon(((left, bottom), (right, bottom), *ridge))),),
        balls=(*(ball for letter in letters for ball in letter.balls), *climbers, *strollers),
        strands=tuple(strand for letter in letters for strand in letter.strands),
    ).adding(Wind((0.8, 0.0), period=7.0), *(Decoration(kind, (x, hill(x))) for kind, xs in plants.items() for x in xs))
