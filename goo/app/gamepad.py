"""Gamepads as pointers. The first shares the mouse's, and each further one adds a player."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from goo.app.input import Input
from goo.game.actions import PLAYERS
from goo.geometry import Point
from goo.graphics.canvas import Canvas
from goo.ui import style
from goo.ui.notes import Toasts

DEAD_ZONE = 0.18
TOP_SPEED = 0.9  # window heights a second
TRIGGER_DOWN = 0.5


def steering(x: float, y: float) -> Point:
    """A stick's place as a share of full speed: none in the dead zone, gentle near it, and no more on a diagonal.

    >>> steering(0.1, 0.1), round(math.hypot(*steering(1.0, 1.0)), 9)
    ((0.0, 0.0), 1.0)
    """
    length = math.hypot(x, y)
    if length <= DEAD_ZONE:
        return 0.0, 0.0
    push = (min(length, 1.0) - DEAD_ZONE) / (1 - DEAD_ZONE)
    speed = push * (0.2 + 0.8 * push)
    return x / length * speed, y / length * speed


@dataclass
class _Pad:
    player: int
    sticks: dict[str, Point] = field(default_factory=dict)
    down: set[str] = field(default_factory=set)


class Gamepads:
    def __init__(self, input: Input, canvas: Canvas, toasts: Toasts, guarded: Callable[[Any], Any]) -> None:
        """`guarded` wraps an event handler, so that what it raises does not end the program."""
        self._input, self._canvas, self._toasts, self._guarded = input, canvas, toasts, guarded
        self._pads: dict[Any, _Pad] = {}  # by controller
        self._handlers = {name: guarded(getattr(self, name)) for name in dir(Gamepads) if name.startswith("on_")}

    def watch(self, manager: Any = None) -> None:
        """Take up the pads that a pyglet ControllerManager has, and follow them as they come and go."""
        try:
            if manager is None:
                from pyglet.input import ControllerManager

                manager = ControllerManager()  # type: ignore[no-untyped-call, unused-ignore]
            present = manager.get_controllers()
        except Exception:  # a machine with no input devices to list fails in a way of its platform's own
            return
        self._manager = manager  # kept, or it would be collected and report no more
        manager.push_handlers(on_connect=self._guarded(self._connect), on_disconnect=self._guarded(self._disconnect))
        for controller in present:
            self._connect(controller)

    def close(self) -> None:
        for controller in self._pads:
            controller.remove_handlers(**self._handlers)
        self._pads.clear()

    def update(self, dt: float) -> None:
        first = next((pad.sticks for pad in self._pads.values() if not pad.player), {})
        self._input.look = first.get("rightstick", (0.0, 0.0))
        for pad in self._pads.values():
            across, up = pad.sticks.get("leftstick", (0.0, 0.0))
            if across or up:
                width, height = self._size
                (x, y), step = self._place(pad), TOP_SPEED * height * dt
                x, y = min(max(x + across * step, 0), width - 1), min(max(y + up * step, 1), height)
                self._input.move(pad.player, x, y, from_pad=True)

    def draw(self, canvas: Canvas) -> None:
        for pointer in self._input.pointers.values():
            if pointer.from_pad:
                color = style.PLAYER_COLORS[pointer.player]
                canvas.icon("pointer", pointer.x + 7.5, pointer.y + 12, 30, color, outline=style.INK)
                if len(self._pads) > 1:
                    number = str(pointer.player + 1)
                    canvas.text(number, pointer.x + 24, pointer.y + 26, 16, color, bold=True, outline=style.INK)

    @property
    def _size(self) -> tuple[int, int]:
        """Of the window, in pixels."""
        return self._canvas.viewport(self._canvas.area)[2:]

    def _place(self, pad: _Pad) -> Point:
        (width, height), pointer = self._size, self._input.pointers.get(pad.player)
        return pointer.pixel if pointer else (width * (0.5 + 0.05 * pad.player), height / 2)

    def _connect(self, controller: Any) -> None:
        taken = {pad.player for pad in self._pads.values()}
        player = next((player for player in range(PLAYERS) if player not in taken), None)
        if player is None or controller in self._pads:
            return
        try:
            controller.open()
        except Exception:  # no permission, or it has gone again; pyglet has no one exception for these
            self._toasts.add("A gamepad was found, but could not be opened.", error=True)
            return
        controller.push_handlers(**self._handlers)
        pad = self._pads[controller] = _Pad(player)
        if player:
            self._input.move(player, *self._place(pad), from_pad=True)
        self._toasts.add(f"Player {player + 1} has a gamepad.", topic=f"pad {player}")

    def _disconnect(self, controller: Any) -> None:
        if controller in self._pads:
            controller.remove_handlers(**self._handlers)
            player = self._pads.pop(controller).player
            self._input.pad_gone(player)
            self._toasts.add(f"Player {player + 1}'s gamepad was unplugged.", topic=f"pad {player}")

    def _set(self, controller: Any, button: str, down: bool) -> None:
        pad = self._pads[controller]
        if down != (button in pad.down):
            pad.down ^= {button}
            self._input.move(pad.player, *self._place(pad), from_pad=True)
            (self._input.pad_press if down else self._input.pad_release)(pad.player, button)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        self._pads[controller].sticks[stick] = steering(vector.x, vector.y)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        for button, push in (("dpleft", -vector.x), ("dpright", vector.x), ("dpdown", -vector.y), ("dpup", vector.y)):
            self._set(controller, button, push > 0.5)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._set(controller, trigger, value > TRIGGER_DOWN)

    def on_button_press(self, controller: Any, button: str) -> None:
        self._set(controller, button, True)

    def on_button_release(self, controller: Any, button: str) -> None:
        self._set(controller, button, False)
