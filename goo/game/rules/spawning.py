"""Where to put goo that is made in play, so that it never starts inside terrain or beyond a wall."""

from goo.compiled import Array, kernel
from goo.game.rules.scene import Scene
from goo.physics.collision.continuous import slide
from goo.physics.collision.queries import TerrainArrays
from goo.vectors import Vectors


def reachable(scene: Scene, origin: complex, places: Vectors, radius: float) -> Vectors:
    """How near to each of some places a ball gets by sliding there from an origin."""
    reached = places.astype(complex)
    _slide_out(scene.terrain.arrays, origin, radius, reached)
    return reached


@kernel
def _slide_out(terrain: TerrainArrays, origin: complex, radius: float, places: Array[complex]) -> None:
    for index in range(len(places)):
        places[index] = slide(terrain, origin, places[index], radius)
