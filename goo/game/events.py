"""What a tick reports, for picture and sound to consume."""

from dataclasses import dataclass
from enum import Enum, auto

from goo.geometry import Point
from goo.physics.table import NONE


class EventType(Enum):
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
    SPLASHED = auto()  # amount: speed
    IGNITED = auto()
    EXPLODED = auto()  # amount: the blast's radius
    CRUMBLED = auto()  # something breakable broke; `at` and `to` are opposite corners of its bounding box
    WHISTLED = auto()
    PIPE_OPENED = auto()
    PIPE_CLOSED = auto()
    COLLECTED = auto()  # from `at` into the mouth at `to`; amount: how many all pipes now have
    WON = auto()
    LOST = auto()
    BLEW_UP = auto()


@dataclass(frozen=True, slots=True)
class Event:
    what: EventType
    at: Point = (0.0, 0.0)
    to: Point = (0.0, 0.0)
    kind: int = NONE  # of the ball or strand, as an index into the game's kinds
    ball: int = NONE
    amount: float = 0.0
