"""What a mouse or a gamepad's pointer is doing."""

from dataclasses import dataclass
from typing import Literal

from goo.geometry import Point

PointerButton = Literal["left", "middle", "right"]


@dataclass(frozen=True)
class Pointer:
    """The mouse and the first gamepad share player 0's pointer."""

    x: float = -1.0  # in the canvas's units
    y: float = -1.0
    pixel: Point = (-1.0, -1.0)  # the same place in the framebuffer's pixels, for a camera
    shift: Point = (0.0, 0.0)  # how many of those it has just moved
    button: PointerButton = "left"  # the one that went down or up, or that a drag began with
    player: int = 0
    modifiers: frozenset[str] = frozenset()  # of "ctrl", "alt" and "shift"
    from_pad: bool = False
    cancelled: bool = False  # a release that the player did not make: a dialog opened, or the window lost the focus
