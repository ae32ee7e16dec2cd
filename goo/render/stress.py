"""The stress view's scale, for its strands and its legend.

Orange is set against blue, and plain against banded for those who do not tell colours apart.
"""

import numpy as np

from goo.arrays import Floats
from goo.graphics.brush import ink

TENSION, SLACK, COMPRESSION = (np.array(ink(code)[:3]) for code in ("#ff8a00", "#d8d8dc", "#1463ff"))
FAINTEST_PEAK = 40.0  # newtons that show at full strength, if no strand carries more
BANDED_BELOW = -0.02  # as a share of the full scale


def full_scale(forces: Floats) -> float:
    """The force that is shown at full strength, in newtons."""
    return float(np.abs(forces).max(initial=FAINTEST_PEAK))


def strengths(shares: Floats) -> Floats:
    """For shares of the full scale. Small forces are exaggerated, or one strand would outshine all the rest."""
    return np.abs(shares) ** 0.45


def colours(shares: Floats) -> Floats:
    """A row of red, green and blue for each share. Tension is positive."""
    return SLACK + (np.where(shares[:, None] > 0, TENSION, COMPRESSION) - SLACK) * strengths(shares)[:, None]
