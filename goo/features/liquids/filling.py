"""The liquid that a level starts with."""

import numpy as np

from goo.features.liquids.drops import Drops, add_drops, drops_in_discs, remove_drops, room_left, substances
from goo.features.liquids.model import Liquid
from goo.game.rules.scene import Scene
from goo.physics.liquid.particles import DROP_AREA, SPACING
from goo.vectors import Vectors

JITTER = 0.02 * SPACING  # a perfect grid would stand like a wall of bricks


def fill(scene: Scene) -> None:
    """Where areas overlap, the earlier has the space."""
    for liquid in scene.level.all(Liquid):
        if room_left(scene):
            add_drops(scene, substances(scene).index(liquid.kind), _grid(liquid))
    balls = scene.state.balls
    if len(Drops.of(scene.state)):
        radii = balls.radius[balls.in_play] + 0.3 * SPACING
        remove_drops(scene, drops_in_discs(scene, balls.rows["position"][balls.in_play], radii)[0])


def _grid(liquid: Liquid) -> Vectors:
    """A place for each drop's worth of the area, in rows from the bottom."""
    left, bottom, right, _ = liquid.area
    count, across = max(round(liquid.size / DROP_AREA), 1), max(round((right - left) / SPACING), 1)
    across, number = min(across, count), np.arange(count)
    width = (right - left) / across
    height = min(max(DROP_AREA / width, 0.8 * SPACING), 1.25 * SPACING, liquid.area[3] - bottom)
    row, place = np.divmod(number, across)
    return left + (place + 0.5) * width + 1j * (bottom + (row + 0.5) * height) + JITTER * np.exp(1j * number**2)
