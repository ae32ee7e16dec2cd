"""Opening the window on a first screen, and running it until it is closed."""

import gc
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import goo.render.kernels  # noqa: F401  (declared now, so that the loading screen compiles them)
from goo.game.history.recording import Replay
from goo.game.session import Session
from goo.graphics.context import opening_window
from goo.level.model import Level
from goo.variables import Value

if TYPE_CHECKING:
    from goo.app.window import App
    from goo.storage import Profile

FRAME = 1 / 60


def open_title() -> None:
    _run(lambda app: app.open_title())


def open_level(level: Level, overrides: Mapping[str, Value], seed: int, script: Path | None) -> None:
    def start(app: "App") -> None:
        played = app.profile.with_saved_goo(level)
        if script or overrides or seed:
            app.play(Session(played, {**app.profile.settings.overrides_for(played), **overrides}, seed), script)
        else:
            app.play(played)

    _run(start)


def open_replay(finish_reading: Callable[[], Replay]) -> None:
    _run(lambda app: app.open_replay(finish_reading()))


def open_editor(path: Path | None = None) -> None:
    def check() -> None:
        from goo.screens.editor.document import opened

        opened(path)

    _run(lambda app: app.open_editor(path), check)


def open_lab(level: Level | None = None) -> None:
    _run(lambda app: app.open_lab(level))


def _run(start: Callable[["App"], None], check: Callable[[], None] = lambda: None) -> None:
    """`check` may refuse the input before the engine is compiled, with modules that need a display."""
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window()
    from goo.app.loading_screen import load_engine
    from goo.storage import Profile

    with closing(window):
        check()
        profile = Profile()
        if load_engine(window, profile.settings):
            gc.freeze()  # or every full collection would search numba's objects, and drop frames
            _play(window, profile, start)


def _play(window: Any, profile: "Profile", start: Callable[["App"], None]) -> None:
    import pyglet

    from goo.app.window import App
    from goo.audio import Sound

    with closing(App(window, profile, Sound(profile.settings))) as app:
        start(app)
        pyglet.clock.schedule_interval(app.frame, FRAME)
        pyglet.clock.schedule_once(lambda _: app.gamepads.watch(), 0.5)  # finding them must not delay the first frame
        window.ask_before_quitting(app.may_terminate)
        pyglet.app.run(window.loop_interval)
    if app.crash:
        raise SystemExit(1)
