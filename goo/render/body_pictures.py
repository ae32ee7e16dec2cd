"""The pictures that a level fixes to its bodies. One that cannot be had is no reason to refuse the level."""

import numpy as np
from numpy.typing import NDArray

from goo.errors import quote
from goo.level.catalog import picture_file
from goo.level.model import Body, Level
from goo.render.png import LONGEST_SIDE, read_png


def picture_of(level: Level, body: Body) -> NDArray[np.uint8] | None:
    file = picture_file(level, body.picture) if body.picture else None
    return read_png(file) if file else None


def picture_problems(level: Level) -> dict[int, str]:
    """For each body whose picture cannot be shown, why."""
    problems = {}
    for place, body in enumerate(level.bodies):
        if body.picture and picture_of(level, body) is None:
            found = picture_file(level, body.picture)
            cause = f"a whole PNG of at most {LONGEST_SIDE} pixels a side" if found else "in the level's folder"
            problems[place] = f"The picture {quote(body.picture)} is not {cause}."
    return problems
