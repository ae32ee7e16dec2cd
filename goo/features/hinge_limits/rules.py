import math
from enum import Enum, auto

from goo.features.hinge_limits.model import HingeLimit, limited_hinges
from goo.game.rules.joints import body_row, tell_impacts
from goo.game.rules.scene import Scene
from goo.game.rules.system import System
from goo.geometry import tidy
from goo.level.model import Level
from goo.physics.bodies import add_joint
from goo.physics.world import JointType


class HingeLimitEvent(Enum):
    STOPPED = auto()  # amount: radians a second


class HingeLimitSystem(System):
    subject = HingeLimit

    @classmethod
    def is_needed(cls, level: Level) -> bool:
        return any(limited_hinges(level))

    def start(self, scene: Scene) -> None:
        first = len(scene.state.joints)
        for body, hinge, limits in limited_hinges(scene.level):
            low, high = map(math.radians, limits)
            other = body_row(scene.level, hinge.to)
            add_joint(scene.state, JointType.SWING, body, other, hinge.at, hinge.at, low=low, high=high)
        self._rows = slice(first, len(scene.state.joints))

    def after_motion(self, scene: Scene) -> None:
        tell_impacts(scene, self._rows, HingeLimitEvent.STOPPED)

    def as_level(self, scene: Scene, level: Level) -> Level:
        """That level has the bodies and hinges that are left, in their order."""
        active, bodies = scene.state.bodies.active, list(level.bodies)
        turns = scene.state.joints.travel[self._rows].tolist()
        for (row, hinge, (low, high)), turn in zip(limited_hinges(scene.level), map(math.degrees, turns), strict=True):
            left = [
                each for each in scene.level.bodies[row].hinges if not each.to or active[body_row(scene.level, each.to)]
            ]
            if active[row] and hinge in left:
                place, nth = int(active[:row].sum()), left.index(hinge)
                hinges = list(bodies[place].hinges)
                hinges[nth] = hinges[nth].changed(limits=(min(tidy(low - turn), 0.0), max(tidy(high - turn), 0.0)))
                bodies[place] = bodies[place].changed(hinges=tuple(hinges))
        return level.changed(bodies=tuple(bodies))
