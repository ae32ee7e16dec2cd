import math
from enum import Enum, auto

import numpy as np

from goo.arrays import Ints
from goo.features.containers.model import Container
from goo.game.events import Event, EventType
from goo.game.rules.environment import Environment
from goo.game.rules.scene import Scene
from goo.game.rules.spawning import reachable
from goo.game.rules.system import System
from goo.game.rules.traits import Kinds
from goo.game.state import Mode
from goo.level.census import with_contents
from goo.level.model import Level
from goo.vectors import Vectors

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
PACKING = 0.7  # the share of a disc that spilt goo covers at most, so more than would fit spreads wider
SPILLING_SPEED = 1.5  # m/s, of the outermost


class ContainerEvent(Enum):
    SPILLED = auto()  # amount: the container's radius


def contents(kinds: Kinds) -> Ints:
    """A row for each kind: how many balls of each kind are inside one of it, however deep."""
    by_name = {kind.name: kind for kind in kinds}
    inside = [with_contents(kind.stored_goo(), by_name) for kind in kinds]
    return np.array([[counts[name] for name in by_name] for counts in inside])


def sunflower(count: int) -> Vectors:
    """Points spread evenly over the unit disc, by Vogel's spiral."""
    nth = np.arange(count)
    return np.sqrt(nth / max(count - 1, 1)) * np.exp(1j * GOLDEN_ANGLE * nth)


class ContainerSystem(System):
    subject = Container

    def __init__(self, level: Level, kinds: Kinds, environment: Environment) -> None:
        self._contents = contents(kinds)

    def react(self, scene: Scene) -> None:
        for event in scene.events.copy():
            if event.what is EventType.POPPED and scene.kinds.contains[event.kind]:
                _spill(scene, event)

    def reserves(self, scene: Scene) -> Ints:
        balls = scene.state.balls
        return np.bincount(balls.kind[balls.mode != Mode.GONE], minlength=len(scene.kinds)) @ self._contents


def _spill(scene: Scene, burst: Event) -> None:
    filling, radius = scene.kinds.index(str(scene.kinds.filling[burst.kind])), scene.state.balls.radius[burst.ball]
    centre, size, spread = complex(*burst.at), scene.kinds[filling].radius, sunflower(scene.kinds.contains[burst.kind])
    places = centre + spread * max(radius - size, size * math.sqrt((len(spread) - 1) / PACKING))
    scene.add_balls(filling, reachable(scene, centre, places, size), spread * SPILLING_SPEED)
    spilled = Event(ContainerEvent.SPILLED, burst.at, burst.at, burst.kind, burst.ball, float(radius), destructive=True)
    scene.events.append(spilled)
