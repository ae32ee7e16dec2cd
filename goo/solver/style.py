"""A way of building. Each roll-out follows one, and the search breeds those that get far."""

from dataclasses import dataclass, fields, replace
from random import Random
from typing import Self


@dataclass(frozen=True)
class Style:
    """The defaults build the plain zigzag truss."""

    side: float = 0.82  # of a triangle, as a share of its goo's reach
    loft: float = 0.0  # what a metre of height is worth against a metre of progress, while building sideways
    berth: float = 0.3  # metres that the route keeps from terrain
    plumb: float = 0.0  # how hard it steers a rising structure back over its supports
    footing: float = 0.0  # metres of progress that a new foot or grip is worth
    noise: float = 0.0  # metres, on the rating of each spot
    pause: float = 0.6  # seconds after each move
    reserve: float = 0.0  # spare balls, for which it goes to wake sleepers
    span: float = 0.0  # metres from the last support or balloon at which it wants another balloon
    bearing: float = 0.0  # degrees: where it builds when no distance shows the way, as in moving a body
    recycles: bool = False  # it plucks the structure's tail even while there is free goo
    # The chance at each step of a move other than building on.
    lifting: float = 0.0
    bracing: float = 0.0
    balancing: float = 0.0
    waiting: float = 0.0
    tuning: float = 0.0

    @classmethod
    def random(cls, chance: Random) -> Self:
        pick = chance.choice
        return cls(
            side=chance.uniform(0.74, 0.96),
            loft=pick((-0.4, 0.0, 0.0, 0.3, 0.3, 0.6, 0.6, 1.0, 1.5)),
            berth=pick((0.3, 0.3, 1.2)),
            plumb=pick((0.0, 0.5, 1.0, 2.0)),
            footing=pick((0.0, 0.4, 0.8, 1.5)),
            noise=pick((0.02, 0.05, 0.1, 0.25)),
            pause=pick((0.1, 0.1, 0.3, 0.3, 0.6)),
            reserve=pick((0, 0, 3, 6, 12)),
            bearing=pick((0, 180, chance.uniform(0, 360))) + chance.uniform(-20, 20),
            recycles=chance.random() < 0.3,
            span=pick((0.0, 1.2, 1.6, 2.0, 2.5, 3.0)),
            lifting=pick((0.15, 0.4, 0.8, 0.8)),
            bracing=pick((0.0, 0.0, 0.0, 0.15, 0.3, 0.5)),
            balancing=pick((0.0, 0.3, 0.7, 1.0)),
            waiting=pick((0.0, 0.0, 0.05, 0.15)),
            tuning=pick((0.03, 0.1, 0.25)),
        )

    def lean(self, chance: Random) -> Self:
        """With long strides and few extras, for a better mark."""
        side, noise = chance.uniform(0.9, 0.98), chance.choice((0.02, 0.05, 0.1))
        return replace(self, side=side, noise=noise, reserve=0, bracing=0, waiting=0, footing=self.footing / 2)

    def mutated(self, chance: Random, rate: float = 0.3) -> Self:
        other = self.random(chance)
        return replace(
            self, **{each.name: getattr(other, each.name) for each in fields(self) if chance.random() < rate}
        )
