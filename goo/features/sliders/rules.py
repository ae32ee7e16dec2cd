from enum import Enum, auto

from goo.features.sliders.model import Slider
from goo.game.rules.joints import JointSystem, add_rail
from goo.game.rules.scene import Scene


class SliderEvent(Enum):
    STOPPED = auto()  # amount: the speed at which it met an end


class SliderSystem(JointSystem):
    subject, impact = Slider, SliderEvent.STOPPED

    def add(self, scene: Scene, thing: Slider) -> None:
        add_rail(scene, thing, thing.resistance)  # a motor that strives to stand still
