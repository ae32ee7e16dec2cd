"""How each kind of liquid looks. It follows from what the kind does, so a level's own need say only their colour."""

import numpy as np

from goo.compiled import Array
from goo.features.liquids.kernels import Look
from goo.features.liquids.kinds import KIND_NUMBERS, THICK, Substance, Substances
from goo.graphics.brush import ink, mixed
from goo.render.colours import DEADLY

AQUA = ink("#3fe6ff")  # lightens what is wet
BASALT, CRUST = ink("#5d5560"), ink("#3d2226")
STONE_LOOK = Look.array(1, shallow=BASALT, deep=ink("#433c4a"), changed=ink("#b8401c"), changed_heat=1.0)


def looks_of(substances: Substances) -> Array[Look]:
    """For every number that a drop can have."""
    return np.concatenate([_look(substances[number]) for number in KIND_NUMBERS])


def _look(substance: Substance) -> Array[Look]:
    colour = ink(substance.color)
    opacity = 0.97 if substance.molten else 0.92 if substance.flammable else 0.63 if substance.wet else 0.72
    shallow = mixed(colour, AQUA, 0.3 * substance.wet)
    deep = [part * (0.25 + 0.55 * part / max(*shallow[:3], 0.01)) for part in shallow[:3]]  # darker, and more saturated
    return Look.array(
        1,
        shallow=(*shallow[:3], opacity),
        deep=(*deep, 0.55 + 0.45 * opacity),
        changed=CRUST if substance.molten else mixed(colour, DEADLY, 0.3),
        froth=0.0 if substance.molten else 1.0 if substance.wet else 0.15,
        bubbles=0.36 if substance.viscosity > THICK and not substance.molten else 0.0,
        heat=float(substance.molten),
        changed_heat=0.25 if substance.molten else 0.4,
    )
