"""How each kind of liquid looks. It follows from what the kind does, so a level's own need say only their colour."""

import numpy as np

from goo.compiled import Array
from goo.features.liquids.kernels import Look
from goo.features.liquids.kinds import KIND_NUMBERS, Substance, Substances
from goo.graphics.brush import WHITE, ink, mixed
from goo.render.colours import EMBER

THICK = 0.1  # m²/s: what is thicker than this hardly foams
BASALT, CRUST = ink("#5d5560"), ink("#5a2a26")
STONE_LOOK = Look.array(1, shallow=BASALT, deep=ink("#433c4a"), changed=ink("#b8401c"), changed_heat=1.0)


def looks_of(substances: Substances) -> Array[Look]:
    """For every number that a drop can have."""
    return np.concatenate([_look(substances[number]) for number in KIND_NUMBERS])


def _look(substance: Substance) -> Array[Look]:
    colour = ink(substance.color)
    opacity = 0.97 if substance.molten else 0.86 if substance.flammable else 0.56 if substance.wet else 0.74
    shallow = mixed(colour, WHITE, 0.12 * substance.wet)
    deep = [part * (0.3 + 0.5 * part) for part in colour[:3]]  # darker, and more saturated
    return Look.array(
        1,
        shallow=(*shallow[:3], opacity),
        deep=(*deep, 0.55 + 0.45 * opacity),
        changed=CRUST if substance.molten else mixed(colour, EMBER, 0.8),
        froth=0.0 if substance.molten else 1.0 if substance.wet else 0.3 if substance.viscosity < THICK else 0.15,
        heat=float(substance.molten),
        changed_heat=0.4 if substance.molten else 0.9,
    )
