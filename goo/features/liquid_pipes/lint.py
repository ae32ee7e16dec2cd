import math
from collections.abc import Iterator, Sequence

from goo.features.hoses.model import Hose
from goo.features.liquid_pipes.model import LiquidGoal
from goo.features.liquids.model import Liquid, Tap
from goo.features.water.model import Water
from goo.level.census import involves
from goo.level.keys import Flaw
from goo.level.lint import GoalLint, buried, outside_bounds
from goo.level.model import Level
from goo.level.solids import Ground


class LiquidPipeLint(GoalLint):
    goal = LiquidGoal

    def __init__(self, level: Level, terrain: Sequence[Ground]) -> None:
        super().__init__(level, terrain)
        self._earlier: list[LiquidGoal] = []
        self._supplies = [(liquid.kind, liquid.size) for liquid in level.all(Liquid)]
        self._supplies += [(tap.kind, tap.amount or math.inf) for tap in level.all(Tap)]
        self._supplies += [("water", math.inf)] if level.holds(Water) and involves(level, Hose) else []

    def misplaced(self, goal: LiquidGoal) -> Iterator[Flaw]:
        bombs = any(kind.blast for kind in self.goo.kinds)
        if buried([goal.pipe], [piece for piece in self.terrain if not (piece.breakable and bombs)])[0]:
            yield Flaw("drinks", "This pipe's mouth is inside the terrain.", "Move it out.")

    def out_of_reach(self, goal: LiquidGoal) -> Iterator[Flaw]:
        yield from outside_bounds(self.level, goal, "drinks")
        self._earlier.append(goal)
        for kind in dict.fromkeys((goal.kind, None)):
            rivals = [each.amount for each in self._earlier if kind in (None, each.kind)]
            there = sum(amount for name, amount in self._supplies if kind in (None, name))
            if sum(rivals) > there + 1e-9:
                who = "This pipe wants" if len(rivals) == 1 else "The pipes want"
                cause = f"{who} {sum(rivals):,.6g} m² of {kind or 'liquid'}, and the level has at most {there:,.6g} m²."
                yield Flaw("amount", cause, "Add liquid or a tap, or ask for less.")
