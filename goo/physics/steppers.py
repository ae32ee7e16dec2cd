"""Ways to advance the world by one substep of h seconds. To add one, write a function and register it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from goo.variables import STEPPER_NAMES
from goo.vectors import Vectors


class Motion(Protocol):
    """All that a stepper can do to the world."""

    def accelerations(self) -> Vectors:
        """Force over mass, at the present positions and velocities."""

    @property
    def last_accelerations(self) -> Vectors:
        """Those last worked out, at no cost. At the start of a tick, those at its start."""

    def kick(self, accelerations: Vectors, h: float) -> None:
        """v += a·h"""

    def drift(self, h: float) -> None:
        """x += v·h, for h above zero, as far as contacts, hinges and rods allow."""


Step = Callable[[Motion, float], None]


class Stepper(NamedTuple):
    step: Step
    relaxes: bool  # what is too stiff to be a force is relaxed instead


STEPPERS: dict[str, Stepper] = {}


def register(name: str, relaxes: bool = False) -> Callable[[Step], Step]:
    """Make a function a value of the `stepper` variable."""

    def add(step: Step) -> Step:
        STEPPERS[name.lower()] = Stepper(step, relaxes)
        if name.lower() not in STEPPER_NAMES:
            STEPPER_NAMES.append(name.lower())
        return step

    return add


@register("euler")
def euler(motion: Motion, h: float) -> None:
    """Semi-implicit Euler: velocity first, then position from the new velocity."""
    motion.kick(motion.accelerations(), h)
    motion.drift(h)


@register("verlet", relaxes=True)
def verlet(motion: Motion, h: float) -> None:
    """Velocity Verlet: x' = x + v·h + a·h²/2, and v' = v + (a + a')·h/2."""
    motion.kick(motion.last_accelerations, h / 2)
    motion.drift(h)
    motion.kick(motion.accelerations(), h / 2)


@register("forward")
def forward(motion: Motion, h: float) -> None:
    """The schoolbook Euler: position from the old velocity. It gains energy."""
    accelerations = motion.accelerations()
    motion.drift(h)
    motion.kick(accelerations, h)
