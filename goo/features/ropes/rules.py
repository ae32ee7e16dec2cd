from enum import Enum, auto
from typing import Any

from goo.features.ropes.model import Rope
from goo.game.rules.joints import JointSystem, add_tether
from goo.game.rules.scene import Scene
from goo.physics.world import JointType


class RopeEvent(Enum):
    TAUTENED = auto()  # amount: the speed that it stopped


class RopeSystem(JointSystem):
    subject, impact = Rope, RopeEvent.TAUTENED

    def add(self, scene: Scene, thing: Rope) -> None:
        add_tether(scene, thing, JointType.ROPE, high=thing.longest)

    def settled(self, thing: Rope) -> dict[str, Any]:
        return {"length": thing.longest}
