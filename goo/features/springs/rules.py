from enum import Enum, auto
from typing import Any

from goo.features.springs.model import Spring
from goo.game.rules.joints import JointSystem, add_tether
from goo.game.rules.scene import Scene
from goo.physics.world import JointType


class SpringEvent(Enum):
    REBOUNDED = auto()  # amount: the speed at which it passed its length at rest


class SpringSystem(JointSystem):
    subject, impact = Spring, SpringEvent.REBOUNDED

    def add(self, scene: Scene, thing: Spring) -> None:
        add_tether(scene, thing, JointType.SPRING, rest=thing.rest, stiffness=thing.stiffness, damping=thing.damping)

    def settled(self, thing: Spring) -> dict[str, Any]:
        return {"length": thing.rest}
