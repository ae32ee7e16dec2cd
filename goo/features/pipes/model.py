import math
from collections.abc import Iterator
from itertools import pairwise

from goo.geometry import Point
from goo.level import limits
from goo.level.field_types import Direction, Flag, KindName, Number
from goo.level.keys import Component, Flaw, key
from goo.level.kinds import Kind
from goo.level.model import Goal
from goo.level.sequences import POINT, Names
from goo.level.shapes import Waypoints

NECK = 0.5  # metres


class Wanted(Component):
    hosts = (Kind,)

    wanted: bool = key(Flag(), "Pipes collect it, if it climbs.", default=True)


class PipeGoal(Goal):
    noun = "a pipe goal"

    pipe: Point = key(POINT, "Where its mouth is.")
    collect: int = key(Number(1, limits.BALLS, whole=True), "How many balls it must take.", default=1)
    kinds: tuple[str, ...] = key(
        Names(KindName(), 0, limits.KINDS), "The kinds that it takes.", default=(), unset="all"
    )
    leads: str = key(Direction(), "The way in which it runs from its mouth, or from its last bend.", default="up")
    bends: tuple[Point, ...] = key(Waypoints(32), "The corners that it passes, from its mouth on.", default=())

    def flaws(self) -> Iterator[Flaw]:
        if self.bends and math.dist(self.pipe, self.bends[0]) < NECK:
            yield Flaw("bends", f"The first bend is less than {NECK} m from the mouth.", "Move it further off.")
        elif any(start == end for start, end in pairwise(self.bends)):
            yield Flaw("bends", "Two bends in a row are in the same place.", "Remove one.")

    @property
    def wants(self) -> int:
        return self.collect

    def place(self, x: float) -> Point:
        return self.pipe
