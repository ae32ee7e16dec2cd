"""What stays as it is for a whole game: the terrain, and what features put round it."""

from collections.abc import Callable

from goo.arrays import Bools
from goo.game.rules.hazard_shapes import Hazards
from goo.game.state import State
from goo.geometry import Rectangle
from goo.level.model import Level
from goo.level.shapes import Circle, Shape, outlines
from goo.level.solids import Ground
from goo.physics.fields import Fields, fields_of
from goo.physics.terrain import Solid, Terrain
from goo.physics.world import UNSTATED

SURFACE_FRICTION = {"ice": 0.02}
SURFACE_BOUNCE = {"rubber": 0.9}


def solid_of(shape: Shape, friction: float | None, bounce: float | None) -> Solid:
    friction, bounce = (UNSTATED if value is None else value for value in (friction, bounce))
    if isinstance(shape, Circle):
        return Solid(circle=(*shape.at, shape.radius), friction=friction, bounce=bounce)
    return Solid(outlines=outlines(shape), friction=friction, bounce=bounce)


def ground_solid(ground: Ground) -> Solid:
    friction = SURFACE_FRICTION.get(ground.surface) if ground.friction is None else ground.friction
    bounce = SURFACE_BOUNCE.get(ground.surface) if ground.bounce is None else ground.bounce
    return solid_of(ground.shape, friction, bounce)


class Environment:
    """The features' systems add to it before the first state is laid out."""

    def __init__(self, level: Level) -> None:
        self.solids = [ground_solid(ground) for ground in level.terrain]
        self.planets: dict[int, tuple[Circle, float]] = {}  # by the piece of terrain, with the pull at its surface
        self.pools: list[tuple[Rectangle, float]] = []  # each with its density
        self.hazards: dict[str, Hazards] = {}  # by the warning for a ball that is about to be put in their way
        self.triggers: dict[str, Callable[[State], bool]] = {}  # by id: whether each is on

    def terrain(self, standing: Bools) -> Terrain:
        return Terrain([solid for solid, stands in zip(self.solids, standing, strict=True) if stands])

    def fields(self, standing: Bools) -> Fields:
        planets = (planet for piece, planet in self.planets.items() if standing[piece])
        pools = [(*area, density) for area, density in self.pools]
        return fields_of([(complex(*disc.at), disc.radius, pull) for disc, pull in planets], pools)
