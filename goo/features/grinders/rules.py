from enum import Enum, auto

import numpy as np

from goo.compiled import Array, Rows, kernel
from goo.features.grinders.model import Grinder
from goo.game.events import EventType
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.structure import remove_balls
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import GooBalls, Mode
from goo.level.model import Level
from goo.vectors import segments_distance

BITE = 0.2  # the share of a ball's radius that the teeth sink in before it bursts


class GrinderEvent(Enum):
    GROUND = auto()


class GrinderSystem(System):
    subject = Grinder

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._grinders = [(each.when, *each.axles, each.radius / 2, each.spares) for each in level.all(Grinder)]
        self._bursts = np.array([bool(kind.stored_goo()) for kind in kinds])

    def react(self, scene: Scene) -> None:
        balls, previous, found = scene.state.balls.rows, scene.previous_positions, scene.found()
        for trigger, first, second, reach, spares in self._grinders:
            if scene.is_on(trigger):
                count = _find_caught(balls, previous, self._bursts, first, second, reach, spares, found)
                if count:
                    caught = np.array(found[:count])
                    scene.tell(GrinderEvent.GROUND, caught)
                    remove_balls(scene, caught, EventType.POPPED)


@kernel
def _find_caught(
    balls: Rows[GooBalls],
    previous: Array[complex],
    bursts: Array[bool],
    first: complex,
    second: complex,
    reach: float,
    spares: float,
    found: Array[int],
) -> int:
    count = 0
    for index in range(len(balls)):
        ball = balls[index]
        exposed = ball.mode != Mode.GONE and ball.mode != Mode.HELD and bursts[ball.kind]
        if not exposed or ball.radius <= spares:
            continue
        if segments_distance(previous[index], ball.position, first, second) < reach + (1 - BITE) * ball.radius:
            found[count], count = index, count + 1
    return count
