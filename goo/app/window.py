"""The running program: a window, a stack of screens, and the ways from one screen to another."""

import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyglet

from goo.app.crash_screen import CrashScreen, rescue
from goo.app.gamepad import Gamepads
from goo.app.input import Input
from goo.audio import Sound
from goo.errors import GooError
from goo.game.history.recording import Replay
from goo.game.history.replay import SUFFIX, read_replay
from goo.game.session import Session
from goo.graphics.canvas import Canvas, fade
from goo.importing.source import is_mod
from goo.level.manifest import Page
from goo.level.model import Level
from goo.level.pack import Pack, is_pack, is_zipped, open_pack
from goo.level.reader import load_level
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.solver.reports import Solution
from goo.storage import Profile
from goo.ui import Callback, Spring, style
from goo.ui.notes import Toasts
from goo.variables import Value

USUAL_UNITS = (1280, 720)
FEWEST_UNITS = (850, 480)  # every screen fits this, however large the text
LONGEST_FRAME = 0.1
FADE_SECONDS = 0.22


def canvas_scale(pixels: tuple[int, int], density: float, text_size: float) -> float:
    """Pixels per canvas unit. The UI grows with the window, and shrinks only when a screen would not fit."""
    wanted = max(min(pixels[0] / USUAL_UNITS[0], pixels[1] / USUAL_UNITS[1]), 0.9 * density) * text_size
    return min(wanted, pixels[0] / FEWEST_UNITS[0], pixels[1] / FEWEST_UNITS[1])


class App:
    """It supplies the screens' `Services`, and is their `Navigator`."""

    def __init__(self, window: Any, profile: Profile, sound: Sound) -> None:
        self.window = window
        self.profile = profile
        self.sound = sound
        self.canvas = Canvas()
        self.toasts = Toasts()
        self.input = Input(lambda: self.screen, self.canvas, profile.settings.toggle_fullscreen)
        self.gamepads = Gamepads(self.input, self.canvas, self.toasts, self.guarded)
        self.services = Services(self, self.input, self.canvas, self.toasts, sound, profile)
        self.screens: list[Screen] = [Screen(self.services)]
        self.running = True
        self.crash: BaseException | None = None  # the last unexpected exception
        self._leaving: list[Screen] = []  # closed between frames, since a screen may be the one that asked to go
        self._fade = 0.0  # from 1 to 0 as a new screen fades in
        self._begun = False
        self._mouse_shows = True
        handlers = {name: self.guarded(getattr(self.input, name)) for name in dir(Input) if name.startswith("on_")}
        self._handlers = handlers | {"on_close": self.guarded(self.quit)}
        window.push_handlers(**self._handlers)
        self._begin_frame()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def size(self) -> tuple[int, int]:
        """In the framebuffer's pixels."""
        width, height = self.window.get_framebuffer_size()
        return max(width, 1), max(height, 1)

    def guarded(self, handler: Callable[..., object]) -> Callable[..., bool]:
        """An event handler in which bad input becomes a toast, and a bug saves the game."""

        def handle(*arguments: Any) -> bool:
            try:
                handler(*arguments)
            except GooError as error:
                self.toasts.add(str(error), error=True)
                self.sound.play("refuse")
            except Exception as error:
                self._survive(error)
            return True  # or pyglet would close the window on Esc

        return handle

    # Frames.

    def frame(self, dt: float) -> None:
        self.window.switch_to()
        self.guarded(self.update)(dt)
        if self.running:
            self.guarded(self.draw)()
            self.window.flip()

    def update(self, dt: float) -> None:
        dt = min(dt, LONGEST_FRAME)
        self._follow_settings()
        self._begin_frame()
        self.input.update(dt)
        self.gamepads.update(dt)
        screen = None
        while screen is not self.screen:
            screen = self.screen
            screen.update(dt)
        screen.surface.update(dt, self.input.free_pointers)
        for shown in self._showing():
            shown.surface.arrange(self.canvas)
        while self._leaving:
            self._leaving.pop().close()
        for message in self.profile.messages.take():
            self.toasts.add(message, error=True)
        self.toasts.update(dt)
        if self._begun:  # starting the sound is slow, and must not hold up the first picture
            self.sound.update(screen.game, dt)
        self._begun = True
        self._fade = 0.0 if Spring.calm else max(self._fade - dt / FADE_SECONDS, 0.0)

    def draw(self) -> None:
        canvas = self.canvas
        for screen in self._showing():
            screen.draw(canvas)
            (screen.surface if screen is self.screen else screen.surface.root).draw(canvas)  # one dialog at a time
            canvas.flush()
        if self._fade:
            canvas.fill(canvas.area, fade(style.INK, self._fade**2))
        self.toasts.draw(canvas, canvas.area.height - self.screen.toast_margin)
        self.gamepads.draw(canvas)
        canvas.flush()

    def _showing(self) -> list[Screen]:
        lowest = max((index for index, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[lowest:]

    def _begin_frame(self) -> None:
        self.canvas.begin(self.size, canvas_scale(self.size, self.window.scale, self.profile.settings.text_size))

    def _follow_settings(self) -> None:
        settings = self.profile.settings
        Spring.calm = settings.reduced_motion
        if settings.fullscreen != self.window.fullscreen:
            self.input.let_go()
            try:
                self.window.set_fullscreen(settings.fullscreen)
            except pyglet.window.WindowException:
                settings.fullscreen = self.window.fullscreen
                self.toasts.add("This screen cannot be filled.", error=True)
            self.window.switch_to()
        first = self.input.pointers.get(0)
        if (shows := not (first and first.from_pad)) != self._mouse_shows:
            self._mouse_shows = shows
            self.window.set_mouse_visible(shows)

    # The stack of screens.

    def show(self, screen: Screen) -> None:
        """Put a screen in place of all that there are."""
        self._change_to([screen])

    def push(self, screen: Screen) -> None:
        """Put a screen over this one, until `back`."""
        self._change_to([*self.screens, screen])

    def back(self) -> None:
        """Return to the screen under this one, or else to the title."""
        if len(self.screens) > 1:
            self._change_to(self.screens[:-1])
        else:
            self.open_title()

    def _change_to(self, screens: list[Screen]) -> None:
        self.input.let_go()
        self.screen.save()
        closing_overlay = self.screen.overlay and self.screen not in screens and len(screens) < len(self.screens)
        if not closing_overlay:
            self._fade = 0.0 if screens[-1].overlay else 1.0
        self._leaving += [screen for screen in self.screens if screen not in screens]
        self.screens = screens
        self.screen.enter()
        self.screen.surface.arrange(self.canvas)

    def quit(self) -> None:
        """Close the window, once every screen has agreed."""
        self.after_asking(self._stop)

    def may_terminate(self) -> bool:
        """For a system that ends the process itself: true once all is saved, and false if a screen has a question."""
        self.guarded(self.quit)()
        if not self.running:
            self.close()
        return not self.running

    def after_asking(self, proceed: Callback) -> None:
        """Do something that closes all screens. One with unsaved work first comes to the top and asks."""
        for index in reversed(range(len(self.screens))):
            if self.screens[index].has_unsaved_work:
                if index + 1 < len(self.screens):
                    self._change_to(self.screens[: index + 1])
                self.screen.confirm_leaving(proceed)
                return
        proceed()

    def _stop(self) -> None:
        self.running = False
        pyglet.app.exit()

    def close(self) -> None:
        """Save all, and leave the window as it was found."""
        self.window.remove_handlers(**self._handlers)
        self.screen.save()
        for screen in (*self._leaving, *self.screens):
            screen.close()
        self.profile.close()
        self.gamepads.close()
        self.sound.close()
        self.canvas.release()

    def _survive(self, error: BaseException) -> None:
        self.crash = error
        if isinstance(self.screen, CrashScreen):  # even that has failed
            self._stop()
            return
        text = rescue(error, self.screens, self.profile)
        print(text, file=sys.stderr)
        # The screens are in no known state, so they are not asked to save, close or end a drag.
        self.screens, self._leaving = [Screen(self.services)], []
        self.screens = [CrashScreen(self.services, text)]

    # The navigator's ways to other screens. Each is imported on first use, so the title comes up quickly.

    def _go(self, make: Callable[[], Screen]) -> None:
        self.screen.save()  # first, for the new screen may read what this one keeps
        self.show(make())

    def open_title(self) -> None:
        from goo.screens.menus.title import TitleScreen

        self._go(lambda: TitleScreen(self.services))

    def open_map(self) -> None:
        left = self.screen.game.level.path if self.screen.game else None
        self.open_pack(self.profile.packs.pack_of(left), left)

    def open_pack(self, pack: Pack | None, left: Path | None = None) -> None:
        from goo.screens.menus.map_screen import MapScreen

        self._go(lambda: MapScreen(self.services, pack, left))

    def open_settings(self) -> None:
        from goo.screens.menus.settings import SettingsScreen

        self.push(SettingsScreen(self.services))

    def open_help(self) -> None:
        from goo.screens.menus.help import HelpScreen

        self.push(HelpScreen(self.services, in_level=self.screen.kept_session is not None))

    def open_lab(self, level: Level | None = None) -> None:
        from goo.screens.lab.screen import LabScreen

        self._go(lambda: LabScreen(self.services, level))

    def open_editor(self, source: Path | Level | None = None) -> None:
        from goo.screens.editor.screen import EditorScreen

        self._go(lambda: EditorScreen(self.services, source))

    def open_trial(self, session: Session, keep_solution: Callable[[Replay], object]) -> None:
        from goo.screens.editor.trial import TrialScreen

        self.push(TrialScreen(self.services, session, keep_solution))

    def open_answer(self, level: Level, solution: Solution, keep: Callable[[bool], object]) -> None:
        from goo.screens.editor.solving import AnswerScreen

        self.push(AnswerScreen(self.services, level, solution, keep))

    def watch(self, replay: Replay) -> None:
        from goo.screens.replay.screen import ReplayScreen

        self.push(ReplayScreen(self.services, replay))

    def tell(self, pack: Pack, pages: Sequence[tuple[str, Page]], then: Callback) -> None:
        from goo.screens.story.screen import StoryScreen

        self.push(StoryScreen(self.services, pack, pages, then))

    def open_replay(self, replay: Replay) -> None:
        from goo.screens.replay.screen import ReplayScreen

        self._go(lambda: ReplayScreen(self.services, replay))

    def play(
        self,
        what: Level | Session,
        script: Path | None = None,
        overrides: Mapping[str, Value] | None = None,
        seed: int = 0,
    ) -> None:
        """Play a session or a level. A level goes on from where it was left, unless any of the rest is given."""
        from goo.screens.play.screen import PlayScreen

        self.screen.save()  # first, since it may be the game to go on with
        if isinstance(what, Level):
            level = self.profile.with_saved_goo(what)
            resumed = None if script or overrides or seed else self.profile.resume(level)
            what = resumed or Session(level, {**self.profile.settings.overrides_for(level), **(overrides or {})}, seed)
        self.show(PlayScreen(self.services, what, script))

    def _take_pack(self, path: Path) -> None:
        """A file is installed, and a folder is played where it lies."""
        from goo.screens.common.installing import install

        if is_zipped(path):
            install(self.screen, path)
        else:
            pack = open_pack(path)
            self.after_asking(lambda: self.open_pack(pack))

    def open_file(self, path: Path) -> None:
        """A replay, a level, a pack or a mod. One that cannot be read changes nothing."""
        if is_mod(path):
            from goo.screens.common.installing import import_mod

            import_mod(self.screen, path)
        elif is_pack(path):
            self._take_pack(path)
        elif path.suffix.lower() == SUFFIX:
            replay = read_replay(path)
            self.after_asking(lambda: self.open_replay(replay))
        else:
            level = load_level(path)
            self.after_asking(lambda: self.play(level))
