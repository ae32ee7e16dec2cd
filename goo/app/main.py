"""Opening the window on a first screen, and running it until it is closed."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from goo.game.past.recording import Replay
from goo.game.session import Session
from goo.level.model import Level
from goo.render.context import opening_window

if TYPE_CHECKING:
    from goo.app.window import App

FRAME = 1 / 60


def open_title() -> None:
    _run(lambda app: app.open_title())


def open_level(session: Session, script: Path | None = None) -> None:
    def start(app: "App") -> None:
        level = app.profile.with_saved_goo(session.game.level)
        if script or session.overrides or session.seed:
            app.play(
                Session(level, app.profile.settings.overrides_for(level) | session.overrides, session.seed), script
            )
        else:
            app.play(level)

    _run(start)


def open_replay(replay: Replay) -> None:
    _run(lambda app: app.open_replay(replay))


def open_editor(path: Path | None = None) -> None:
    _run(lambda app: app.open_editor(path))


def open_lab(level: Level | None = None) -> None:
    _run(lambda app: app.open_lab(level))


def _run(start: Callable[["App"], None]) -> None:
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window()
    import pyglet

    from goo.app.storage import Profile
    from goo.app.window import App

    app = App(window, Profile())
    try:
        start(app)
        pyglet.clock.schedule_interval(app.frame, FRAME)
        pyglet.clock.schedule_once(lambda _: app.gamepads.watch(), 0.5)  # finding them must not delay the first frame
        window.ask_before_quitting(app.may_terminate)
        pyglet.app.run(window.loop_interval)
    finally:
        app.close()
        window.close()
    if app.crash:
        raise SystemExit(1)
