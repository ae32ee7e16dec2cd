import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Protocol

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


class Piped(Protocol):
    """Any goal that is a pipe."""

    @property
    def pipe(self) -> Point: ...
    @property
    def leads(self) -> str: ...
    @property
    def bends(self) -> tuple[Point, ...]: ...
    @property
    def when(self) -> str | None: ...


def leads_key() -> Any:
    return key(Direction(), "The way in which it runs from its mouth, or from its last bend.", default="up")


def bends_key() -> Any:
    return key(Waypoints(32), "The corners that it passes, from its mouth on.", default=())


def bend_flaws(goal: Piped) -> Iterator[Flaw]:
    if goal.bends and math.dist(goal.pipe, goal.bends[0]) < NECK:
        yield Flaw("bends", f"The first bend is less than {NECK} m from the mouth.", "Move it further off.")
    elif any(start == end for start, end in pairwise(goal.bends)):
        yield Flaw("bends", "Two bends in a row are in the same place.", "Remove one.")


class PipeGoal(Goal):
    noun = "a pipe goal"

    pipe: Point = key(POINT, "Where its mouth is.")
    collect: int = key(Number(1, limits.BALLS, whole=True), "How many balls it must take.", default=1)
    kinds: tuple[str, ...] = key(
        Names(KindName(), 0, limits.KINDS), "The kinds that it takes.", default=(), unset="all"
    )
    leads: str = leads_key()
    bends: tuple[Point, ...] = bends_key()

    def flaws(self) -> Iterator[Flaw]:
        return bend_flaws(self)

    @property
    def wants(self) -> int:
        return self.collect

    def place(self, x: float) -> Point:
        return self.pipe
