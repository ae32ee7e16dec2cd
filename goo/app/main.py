"""Opening the window on a first screen, and running it until it is closed."""

import gc
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

import pyglet

# These declare the kernels now, so that the loading screen compiles them.
import goo.game.game
import goo.render.kernels  # noqa: F401
from goo.graphics.context import opening_window

if TYPE_CHECKING:
    from goo.app.window import App

FRAME = 1 / 60


def run_window(start: Callable[["App"], None], check: Callable[[], None] = lambda: None) -> None:
    """`start` shows the first screen. `check` may refuse the input once there is a display, before any compiling."""
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window()
    from goo.app.loading_screen import load_engine
    from goo.app.window import App
    from goo.audio import Sound
    from goo.storage import Profile

    with closing(window):
        check()
        profile = Profile()
        if not load_engine(window, profile.settings):
            return
        gc.freeze()  # or every full collection would search numba's objects, and drop frames
        with closing(App(window, profile, Sound(profile.settings))) as app:
            start(app)
            pyglet.clock.schedule_interval(app.frame, FRAME)
            pyglet.clock.schedule_once(lambda _: app.gamepads.watch(), 0.5)  # so as not to delay the first frame
            window.ask_before_quitting(app.may_terminate)
            pyglet.app.run(window.loop_interval)
    if app.crash:
        raise SystemExit(1)
