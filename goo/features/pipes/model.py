from goo.geometry import Point
from goo.level import limits
from goo.level.field_types import Direction, KindName, Number
from goo.level.keys import key
from goo.level.model import Goal
from goo.level.sequences import POINT, Names


class PipeGoal(Goal):
    noun = "a pipe goal"

    pipe: Point = key(POINT, "Where its mouth is.")
    collect: int = key(Number(1, limits.BALLS, whole=True), "How many balls it must take.", default=1)
    kinds: tuple[str, ...] = key(
        Names(KindName(), 0, limits.KINDS), "The kinds that it takes.", default=(), unset="all"
    )
    leads: str = key(Direction(), "The way in which it runs from its mouth.", default="up")

    @property
    def wants(self) -> int:
        return self.collect

    def place(self, x: float) -> Point:
        return self.pipe
