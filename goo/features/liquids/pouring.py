"""Liquid that is poured by hand, in the laboratory."""

import math

import numpy as np

from goo.errors import GooError
from goo.features.liquids.actions import Pour
from goo.features.liquids.drops import add_drops, substances
from goo.game.rules.forces import gravity_at
from goo.game.rules.scene import Scene
from goo.physics.liquid.particles import DROP_AREA, TOP_SPEED
from goo.vectors import as_points, unit

MOST_POURED = 50  # m² at once
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
LOOSENESS = 1.1  # of a blob's area, so that it does not burst


def pour_by_hand(scene: Scene, pour: Pour) -> None:
    if not (DROP_AREA <= pour.amount <= MOST_POURED and 0 <= pour.speed <= TOP_SPEED):
        raise GooError(f"From {DROP_AREA:g} to {MOST_POURED} m² can be poured at once, at up to {TOP_SPEED:g} m/s.")
    kind, centre = substances(scene).index(pour.kind), np.array([(pour.x, pour.y)])
    # Vogel's spiral spreads any number of points evenly over a disc.
    number = np.arange(round(pour.amount / DROP_AREA))
    radii = np.sqrt((number + 0.5) * LOOSENESS * DROP_AREA / math.pi)
    places = complex(pour.x, pour.y) + radii * np.exp(1j * GOLDEN_ANGLE * (number + scene.state.tick))
    places = places[~scene.blocked(centre, as_points(places))]
    add_drops(scene, kind, places, complex(pour.speed * unit(gravity_at(scene, centre))[0]))
