"""The kinds of liquid that a level has, by the numbers that drops hold."""

from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from goo.errors import GooError, did_you_mean, quote
from goo.features.liquids.model import OWN_KINDS, LiquidKind
from goo.level.model import Level
from goo.physics.liquid.particles import DROP_AREA, Material

FIRST_OWN = 16  # a level's own kinds start here, so that a new built-in one changes no stored number
KIND_NUMBERS = range(FIRST_OWN + OWN_KINDS)
THICK = 0.1  # m²/s: what is more viscous than this looks and sounds it


@dataclass(frozen=True)
class Substance:
    """A `LiquidKind` with nothing left out."""

    name: str
    color: str
    density: float
    viscosity: float
    cohesion: float
    wet: bool = False
    flammable: bool = False
    molten: bool = False


# Stored levels depend on these values, and stored states on their order.
WATER = Substance("water", "#3d9be9", density=30.0, viscosity=0.005, cohesion=0.3, wet=True)
SUBSTANCES = (
    WATER,
    Substance("slime", "#7ccf3a", density=39.0, viscosity=0.6, cohesion=2.0),
    Substance("oil", "#5b3a1e", density=20.0, viscosity=0.015, cohesion=0.4, flammable=True),
    Substance("lava", "#ff6a1a", density=75.0, viscosity=0.2, cohesion=1.0, molten=True),
)


def _completed(kind: LiquidKind) -> Substance:
    base = next((each for each in SUBSTANCES if each.name == (kind.like or kind.name)), WATER)
    stated: dict[str, Any] = {field.name: getattr(kind, field.name) for field in fields(Substance)}
    return replace(base, **{name: value for name, value in stated.items() if value is not None})


class Substances:
    """Every one of `KIND_NUMBERS` can be looked up, here and in the arrays. Those that are not in use are water."""

    def __init__(self, level: Level) -> None:
        self._each = [*SUBSTANCES, *[WATER] * (len(KIND_NUMBERS) - len(SUBSTANCES))]
        self.numbers = {each.name: number for number, each in enumerate(SUBSTANCES)}  # of those in use, by name
        for nth, kind in enumerate(level.all(LiquidKind)):
            self._each[self.numbers.setdefault(kind.name, FIRST_OWN + nth)] = _completed(kind)
        self.wet = np.array([each.wet for each in self._each])
        self.flammable = np.array([each.flammable for each in self._each])
        self.molten = np.array([each.molten for each in self._each])
        self.materials = np.array(
            [(each.density * DROP_AREA, each.viscosity, each.cohesion) for each in self._each], Material.dtype
        )

    def __getitem__(self, number: int) -> Substance:
        return self._each[number]

    def index(self, name: str) -> int:
        if name not in self.numbers:
            raise GooError(f"There is no liquid {quote(name)}.{did_you_mean(name, self.numbers)}")
        return self.numbers[name]
