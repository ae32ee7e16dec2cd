"""What a level still asks for, in terms that a search can steer by without knowing the feature that asks."""

from dataclasses import dataclass

from goo.physics.table import NONE


@dataclass(frozen=True)
class Aim:
    """A node, or a body, must come within some distance of a rectangle, which may be a point or have no end."""

    low: complex
    high: complex
    within: float = 0.0
    body: int = NONE
    goo: int = 0  # the balls that must then walk there...
    takes: tuple[bool, ...] = ()  # ...of these kinds
    builds: tuple[bool, ...] = ()  # the kinds of which the way there must be built, if not any...
    ends: tuple[bool, ...] = ()  # ...and likewise those of the node that arrives
    reached: bool = False  # from now on it is only a matter of waiting
    ready: bool = True  # it waits for no trigger that is off
    optional: bool = False  # no goal, but it may open the way to one
