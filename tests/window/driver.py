"""Drives the real window with real X events from xdotool.

The test owns the loop. Each frame advances the program by a fixed step, and each input returns only when the X server
has delivered it and the program has handled it. So nothing depends on the wall clock, or on how busy the machine is.
"""

import ctypes
import select
import subprocess
import time

import numpy as np
from PIL import Image
from pyglet.libs.x11 import xlib

from goo.app.window import App
from goo.audio import Sound
from goo.game.session import Session
from goo.graphics import gl
from goo.level.catalog import campaign
from goo.level.reader import load_level, parse_level
from goo.screens.common.story import Story
from goo.storage import Profile
from goo.ui import Widget, now

STEP = 1 / 60
BUTTONS = {"left": 1, "middle": 2, "right": 3}


class Driver:
    """Places are in the canvas's units, unless a method says that they are the world's."""

    def __init__(self, window):
        self.window = window
        self._held = []
        self._xdotool = None
        window._enable_event_queue = False  # as in pyglet's own loop, events are handled as they come
        self._start()
        self.resize(1280, 720)
        self.xdotool("mousemove", 1919, 1079)
        self.focus()

    def focus(self):
        """There is no window manager to do this."""
        self.xdotool("windowfocus", self.window._window)

    def _start(self):
        self.window.switch_to()
        profile = Profile()
        self.app = App(self.window, profile, Sound(profile.settings, open_device=lambda: None))
        story = Story(self.app.services, campaign())  # the campaign's would stand in the way of all but its own tests
        parts = [part for stop in campaign().manifest.stops for part in story.before(stop)]
        closings = {f"{chapter.levels[0].id}.closing" for chapter in campaign().manifest.chapters}
        profile.progress.stories |= {part.key for part in parts} | closings

    def reopen(self):
        """Quit, and start again with the same saved data."""
        self.app.close()
        self._start()

    def close(self):
        self.app.crash = None
        self.app.profile.settings.fullscreen = False
        try:
            self.xdotool("sleep", 0, *(word for command in self._held for word in command))
        finally:
            self.end_xdotool()
            self.app.close()

    @property
    def screen(self):
        return self.app.screen

    @property
    def game(self):
        return self.screen.game

    def play(self, level, **overrides):
        """Open a bundled level, a file or YAML text, with the camera already at rest. Returns the screen."""
        level = parse_level(level) if "\n" in str(level) else load_level(level)
        self.app.play(Session(level, overrides))
        self.screen.view.introduce(travel=False)
        self.frames()
        return self.screen

    # Time.

    def frames(self, count=1, dt=STEP):
        """Run frames without drawing them, which is the slow part."""
        for _ in range(count):
            xlib.XSync(self.window._x_display, False)
            self.window.dispatch_pending_events()
            self.window.display.select()
            self.app.guarded(self.app.update)(dt)
            if self.app.crash:
                raise self.app.crash

    def wait(self, seconds):
        """Let the program's time pass."""
        self.frames(round(seconds * 20), 1 / 20)

    def until(self, condition, seconds=30):
        """Run until a condition holds, for at most so much of the program's time. Returns its value."""
        for _ in range(round(seconds * 20)):
            if value := condition():
                return value
            self.frames(1, 1 / 20)
        raise AssertionError(f"Still not so after {seconds} s, with these on the screen: {self.texts()}")

    def until_done(self, condition):
        """Run until another thread or process has made a condition hold."""
        deadline = time.monotonic() + 120
        while not (value := condition()):
            assert time.monotonic() < deadline, "It never came to pass"
            time.sleep(0.01)
            self.frames()
        return value

    # Input.

    def xdotool(self, *words):
        """One process takes all of a test's commands as a script, since starting it takes fifty times as long."""
        if self._xdotool is None:
            self._xdotool = subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        # Asking where the mouse is makes xdotool wait until the server has dealt with all that came before.
        print(*words, "getmouselocation", file=self._xdotool.stdin, flush=True)
        answered = select.select([self._xdotool.stdout], [], [], 120)[0]
        assert answered and self._xdotool.stdout.readline().startswith("x:"), f"xdotool failed at {words}"
        self.frames()

    def end_xdotool(self):
        """It reads the keyboard's layout only as it starts, so call this after changing that."""
        if self._xdotool:
            with self._xdotool as process:
                process.kill()
        self._xdotool = None

    def key(self, *chords):
        """Press and release keys, by xdotool's names: "Escape", "ctrl+z", "F1", or a key's number."""
        for chord in chords:
            self.xdotool("key", "--delay", 0, chord)

    def key_down(self, key):
        self._held.append(("keyup", key))
        self.xdotool("keydown", key)

    def key_up(self, key):
        self._held.remove(("keyup", key))
        self.xdotool("keyup", key)

    def type(self, text):
        """Type letters that the keyboard's layout has."""
        # Not in the script, which has a quoting of its own.
        subprocess.run(["xdotool", "type", "--delay", "0", "--", text], check=True, capture_output=True, timeout=120)
        self.frames()

    def moving_to(self, place):
        """The words that tell xdotool to move there."""
        x, y = self.find(place).rect.centre if isinstance(place, str | Widget) else place
        scale = self.app.canvas.scale
        return "mousemove", "--window", self.window._window, max(round(x * scale), 0), max(round(y * scale), 0)

    def move(self, place):
        """Move the mouse to a place, a widget, or the widget with some text or name."""
        self.xdotool(*self.moving_to(place))

    def press(self, place=None, button="left"):
        self._held.append(("mouseup", BUTTONS[button]))
        self.xdotool(*(self.moving_to(place) if place is not None else ()), "mousedown", BUTTONS[button])

    def release(self, button="left"):
        self._held.remove(("mouseup", BUTTONS[button]))
        self.xdotool("mouseup", BUTTONS[button])

    def click(self, place, button="left"):
        self.xdotool(*self.moving_to(place), "mousedown", BUTTONS[button], "mouseup", BUTTONS[button])

    def drag(self, start, *through, button="left"):
        self.press(start, button)
        for place in through:
            self.move(place)
        self.release(button)

    def scroll(self, place, notches):
        """Turn the wheel, away from oneself for a positive number."""
        self.xdotool(*self.moving_to(place), "click", "--delay", 0, "--repeat", abs(notches), 4 if notches > 0 else 5)

    def at(self, point, camera=None):
        """Where a point of the world is on the canvas."""
        return tuple(self.app.canvas.project(camera or self.screen.view.camera, np.asarray(point, float)))

    def console(self, line):
        """Open the console, enter a line, and close it."""
        self.key("F1")
        self.type(line)
        self.key("Return", "F1")

    def drop(self, path):
        """xdotool cannot drag a file, so this one event is pyglet's."""
        self.window.dispatch_event("on_file_drop", 100, 100, [str(path)])
        self.frames()

    def resize(self, width, height):
        self.xdotool("windowmove", self.window._window, 0, 0, "windowsize", self.window._window, width, height)
        self.until_done(lambda: self.app.size == (width, height))
        self.window.flip()  # Mesa notices the new size only at a swap
        self.frames()

    # Looking.

    def widgets(self):
        """Those that input can reach now."""
        return list(self.screen.surface.top.walk())

    def find(self, words):
        if isinstance(words, Widget):
            return words
        found = [widget for widget in self.widgets() if words in (widget.name, now(getattr(widget, "text", None)))]
        assert found, f"No widget is called {words!r}; there are {self.texts()}"
        return next((widget for widget in found if widget.focusable), found[0])

    def texts(self):
        """All the words on the screen: those of widgets, their names, a dialog's title, and toasts."""
        words = [now(getattr(widget, part, "")) for widget in self.widgets() for part in ("title", "text", "name")]
        return [each for each in words if each] + [toast.text for toast in self.app.toasts.showing]

    def shows(self, words):
        return any(words in text for text in self.texts())

    def pixels(self):
        """Draw a frame and return it as (height, width, 3), top row first."""
        self.app.draw()
        pixels = gl.read_pixels((0, 0, *self.app.size))[..., :3].copy()
        self.window.flip()
        return pixels

    def screenshot(self, path):
        Image.fromarray(self.pixels()).save(path)


def close_by_its_button(window, target):
    """Send an X window what a window manager sends it when its close button is pressed."""
    display, event = window._x_display, xlib.XEvent()
    event.xclient.type, event.xclient.window, event.xclient.format = xlib.ClientMessage, target, 32
    event.xclient.message_type = xlib.XInternAtom(display, b"WM_PROTOCOLS", False)
    event.xclient.data.l[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", False)
    xlib.XSendEvent(display, target, False, xlib.NoEventMask, ctypes.byref(event))
    xlib.XSync(display, False)
