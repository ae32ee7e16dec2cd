"""The things that scenery is made of, each a function that paints one at the origin in a theme's colours."""

import functools
import inspect
from random import Random

from goo.graphics.brush import Painting
from goo.graphics.gl import Rows
from goo.render.motifs import alpine, buildings, heavens, lands, lights, ornaments, plants, skyline, travellers
from goo.render.theme import Theme

VARIANTS = 4
MOTIFS = {  # every public function of those modules
    name: paint
    for module in (alpine, buildings, heavens, lands, lights, ornaments, plants, skyline, travellers)
    for name, paint in inspect.getmembers(module, inspect.isfunction)
    if paint.__module__ == module.__name__ and not name.startswith("_")
}


@functools.lru_cache(maxsize=512)
def variants(name: str, theme: Theme) -> tuple[Rows, ...]:
    """A few paintings of a motif, no two alike."""
    paintings = [Painting() for _ in range(VARIANTS)]
    for index, painting in enumerate(paintings):
        MOTIFS[name](painting, Random(f"{name} {index}"), theme.palette)
    return tuple(painting.rows() for painting in paintings)
