"""Gamepads to test with, which send pyglet's own controller events."""

import math

from pyglet.input.base import Controller, ControllerManager, Device
from pyglet.math import Vec2

from tests.window.building import free_ball


class Plug(ControllerManager):
    def get_controllers(self):
        return []


class Pad:
    def __init__(self, driver, plug):
        self.driver, self.plug = driver, plug
        device = Device(None, "Test pad")
        device.get_controls, device.open = list, lambda *_, **__: None
        self.controller = Controller(device, {"name": "Test pad", "guid": "0"})
        plug.dispatch_event("on_connect", self.controller)

    def send(self, event, *arguments):
        self.controller.dispatch_event(event, self.controller, *arguments)
        self.driver.frames()

    def tap(self, button):
        self.send("on_button_press", button)
        self.send("on_button_release", button)

    def dpad(self, x, y):
        self.send("on_dpad_motion", Vec2(x, y))
        self.send("on_dpad_motion", Vec2())

    def travel(self, x, y, frames=10):
        """How far the first pointer goes with the stick held there."""
        self.send("on_stick_motion", "leftstick", Vec2(x, y))
        start = self.driver.app.input.pointers[0].pixel
        self.driver.frames(frames)
        self.send("on_stick_motion", "leftstick", Vec2())
        return math.dist(start, self.driver.app.input.pointers[0].pixel)

    def steer(self, player, target):
        """Work the stick until the pointer is on a place that `target` gives."""
        for _ in range(400):
            pointer = self.driver.app.input.pointers[player]
            way = Vec2(target()[0] - pointer.x, pointer.y - target()[1])
            if way.length() < 4:
                return self.send("on_stick_motion", "leftstick", Vec2())
            self.send("on_stick_motion", "leftstick", way.normalize() * min(0.45 + way.length() / 60, 1))
        raise AssertionError("The pointer never arrived")

    def pick_up(self, player):
        self.steer(player, lambda: self.driver.at(free_ball(self.driver.game)))
        self.send("on_button_press", "a")
