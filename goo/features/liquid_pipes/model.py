from collections.abc import Iterator

from goo.features.liquids.model import LiquidName
from goo.features.pipes.model import bend_flaws, bends_key, leads_key
from goo.geometry import Point
from goo.level.field_types import Number
from goo.level.keys import Flaw, key
from goo.level.model import Goal
from goo.level.sequences import POINT


class LiquidGoal(Goal):
    noun = "a liquid goal"
    needs_structure = False

    pipe: Point = key(POINT, "The mouth of a pipe that drinks liquid.", name="drinks")
    amount: float = key(Number(0.01, 10_000, "m²"), "How much it must take.", default=1.0)
    kind: str | None = key(LiquidName(), "The liquid that it takes.", default=None, unset="any")
    leads: str = leads_key()
    bends: tuple[Point, ...] = bends_key()

    def flaws(self) -> Iterator[Flaw]:
        return bend_flaws(self)

    def place(self, x: float) -> Point:
        return self.pipe
