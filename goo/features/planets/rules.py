"""Their pull is the engine's, since it changes within a tick."""

from goo.features.planets.model import Gravity
from goo.game.rules.environment import Environment
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.level.model import Level
from goo.level.shapes import Circle
from goo.level.solids import Ground


class PlanetSystem(System):
    subject = Gravity

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        for piece, ground, planet in level.hosts_of(Gravity, Ground):
            if isinstance(ground.shape, Circle):
                environment.planets[piece] = ground.shape, planet.gravity
