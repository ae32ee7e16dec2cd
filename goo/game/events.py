"""What a tick reports, for picture and sound to consume."""

from dataclasses import dataclass
from enum import Enum, auto

from goo.geometry import Point
from goo.physics.table import NONE


class EventType(Enum):
    """A feature has an enum of its own for what it adds."""

    GRABBED = auto()
    PLUCKED = auto()  # a node was pulled off its structure; this is a move
    ATTACHED = auto()  # this is a move, also when the ball became a strand
    THROWN = auto()  # amount: speed
    LANDED = auto()  # amount: speed of impact
    SNAPPED = auto()  # a strand from `at` to `to` broke, or was cut or burnt through
    POPPED = auto()  # a ball was destroyed
    FELL = auto()  # a ball left the level's bounds
    WOKE = auto()
    STUCK = auto()  # sticky goo took hold
    WHISTLED = auto()
    REVEALED = auto()  # the camera should show the area of which `at` and `to` are opposite corners
    WON = auto()
    LOST = auto()
    BLEW_UP = auto()


@dataclass(frozen=True, slots=True)
class Event:
    what: Enum
    at: Point = (0.0, 0.0)
    to: Point = (0.0, 0.0)
    kind: int = NONE  # of the ball or strand, as an index into the game's kinds
    ball: int = NONE
    amount: float = 0.0
    destructive: bool = False  # it is marked on the timeline, and shown however much else is going on
    variant: int = NONE  # a number of a feature's own, such as which liquid it was
