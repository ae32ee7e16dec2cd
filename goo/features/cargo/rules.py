import numpy as np

from goo.arrays import Ints
from goo.features.cargo.model import Cargo
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import Mode
from goo.level.model import Level
from goo.physics.table import NONE


class CargoSystem(System):
    subject = Cargo

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        kinds.forbid_picking(kinds.cargo)

    def reserves(self, scene: Scene) -> Ints:
        balls = scene.state.balls
        afoot = ((balls.mode == Mode.LOOSE) | (balls.mode == Mode.WALKING)) & ~balls.pinned & (balls.anchor == NONE)
        return np.bincount(balls.kind[afoot], minlength=len(scene.kinds)) * scene.kinds.cargo

    def is_busy(self, scene: Scene) -> bool:
        """It needs no help to walk to an open pipe."""
        return any(self.reserves(scene)[way_out.takes].any() for way_out in scene.exits)
