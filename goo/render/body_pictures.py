"""The pictures that a level fixes to its bodies. One that cannot be had is no reason to refuse the level."""

import numpy as np
from numpy.typing import NDArray

from goo.errors import quote
from goo.level.model import Level
from goo.level.named_files import find_file
from goo.level.solids import Body
from goo.render.png import LONGEST_SIDE, is_readable, read_png

READABLE = f"a whole PNG of at most {LONGEST_SIDE} pixels a side"


def picture_of(level: Level, body: Body) -> NDArray[np.uint8] | None:
    file = find_file(level, body.picture) if body.picture else None
    return read_png(file) if file else None


def picture_problems(level: Level) -> dict[int, str]:
    """For each body whose picture cannot be shown, why."""
    problems = {}
    for name in {body.picture for body in level.bodies if body.picture}:
        if not (file := find_file(level, name)) or not is_readable(file):
            cause = READABLE if file else "in the level's folder"
            problems[name] = f"The picture {quote(name)} is not {cause}."
    return {place: problems[body.picture] for place, body in enumerate(level.bodies) if body.picture in problems}
