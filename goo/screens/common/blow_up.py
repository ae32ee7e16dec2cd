"""Shows a blow-up in slow motion, in the place of the game that was stopped short of it."""

import copy
import math

import numpy as np

from goo.game.clock import LONGEST_FRAME
from goo.game.game import Game
from goo.game.runaway import Script, Work, rehearse
from goo.game.slow_motion import SHUDDER_SECONDS, Act, SlowMotion
from goo.game.state import Mode
from goo.graphics.camera import Camera
from goo.graphics.canvas import Canvas, Rect
from goo.screens.common.view import LevelView
from goo.screens.services import Services
from goo.ui import Label, Panel, Pointer, Widget, style

START_DELAY = 0.2  # seconds; without it, dragging a slider through unstable values would start one every frame
REHEARSAL_RATE = 10e6  # the budget for planning it: substeps a second, times the scene's balls and strands
SMALLEST_SCENE = 600  # balls and strands; below this a substep's cost is all overhead
CLOSEST = 7.5  # metres of height in view
ROOM = 1.65  # the view, as a multiple of the structure's size
PULL_BACK = 1.4  # as the goo flies
CAMERA_PACE = {Act.SHUDDER: 0.5, Act.FLIGHT: 0.15, Act.RETURN: 1.0}
CAPTION_WIDTH = 380.0


def pace_in_words(slowdown: float) -> str:
    """
    >>> [pace_in_words(slowdown) for slowdown in (52_345, 2.54, 1.02, 0.4)]
    ['Slowed down 52,000 times', 'Slowed down 2.5 times', 'At its own speed', 'Sped up 2.5 times']
    """
    times = float(f"{max(slowdown, 1 / slowdown):.2g}")
    return "At its own speed" if times == 1 else f"{'Slowed down' if slowdown > 1 else 'Sped up'} {times:,.10g} times"


class BlowUpPlayer(Widget):
    """For one pane of the view. As a widget it covers that pane, so that a click skips it."""

    solid = True

    def __init__(self, services: Services, view: LevelView, side: int) -> None:
        self._sound, self._settings = services.sound, services.profile.settings
        self._whole_view, self._side = view, side
        self.film: SlowMotion | None = None
        self.watched = self.watchable = False
        self._cause: object = None  # identifies the blow-up, so that a new one is noticed
        self._view: LevelView | None = None
        self._rehearsal: Work[Script | None] | None = None
        self._wait = 0.0
        heading = Label(self._heading, 21, style.AMBER, bold=True, align="centre")
        explanation = Label(self._explanation, 14, style.PAPER, align="centre")
        self.caption = Panel(heading, explanation, glass=True, padding=9, gap=0)
        self.caption.having(visible=lambda: self.showing, solid=False, width=CAPTION_WIDTH)
        super().__init__()
        self.visible = lambda: self.showing

    @property
    def showing(self) -> bool:
        return self.film is not None or self._rehearsal is not None

    @property
    def is_over(self) -> bool:
        """Whether it is time to offer the cures."""
        return self._cause is not None and self._cause == self._present_cause() and not self.showing

    def start(self) -> None:
        self.stop()
        self._view = self._whole_view.panes[self._side]
        self._rehearsal, self._wait = rehearse(self._view.game), 0.0

    def stop(self) -> None:
        if self.film and self._view in self._whole_view.panes and self._view:
            self._view.show_instead(None)
        self.film = self._rehearsal = None

    def run(self, dt: float) -> None:
        """Call it every frame, after the ticks."""
        if (cause := self._present_cause()) != self._cause:
            self.stop()
            self._cause, self.watched, self.watchable = cause, False, True
            if cause and not self._settings.reduced_motion:
                self.start()
                self._wait = START_DELAY
        self._wait -= dt
        if self._view and self.film:
            self._play(self._view, self.film, dt)
        elif self._view and self._rehearsal and self._wait <= 0:
            self._rehearse(self._view, self._rehearsal, min(dt, LONGEST_FRAME))

    def _present_cause(self) -> object:
        views = self._whole_view.panes[self._side :]
        if not views or not (game := views[0].game).trouble:
            return None
        return views[0], game, game.state, game.variables

    def _rehearse(self, view: LevelView, rehearsal: Work[Script | None], dt: float) -> None:
        game = view.game
        substeps = REHEARSAL_RATE * dt / max(len(game.state.balls) + len(game.state.strands), SMALLEST_SCENE)
        try:
            while substeps > 0:
                substeps -= next(rehearsal)
        except StopIteration as done:
            self._rehearsal, self.watchable = None, done.value is not None
            if done.value:
                self.film, self.watched = SlowMotion(done.value), True
                view.show_instead(self.film.shown, _camera_on_structure(view.camera, game, self._aside()))

    def _aside(self) -> float:
        """How far left to put the structure, in view widths, where the caption would otherwise cover it."""
        pane, caption = self.rect, self.caption.rect
        covered = caption.contains(pane.centre[0], caption.y + 1) and caption.bottom > pane.y + 0.4 * pane.height
        return (pane.width + caption.width) / (4 * pane.width) if covered else 0.0

    def _play(self, view: LevelView, film: SlowMotion, dt: float) -> None:
        sound, act, swings = self._sound, film.act, film.swings
        events = film.update(dt)
        view.renderer.notice(events)
        # The view has advanced the effects by the timescale's share of dt. They run at full speed here.
        view.renderer.update(dt * (1 - min(self._whole_view.game.variables.timescale, 1.0)))
        sound.notice(events, film.shown)
        if film.act is Act.SHUDDER and film.swings != swings:
            tension = film.age / SHUDDER_SECONDS
            sound.play("judder", pitch=2 ** (1.5 * tension), gain=0.2 + 0.8 * tension)
        if camera := view.lent_camera:
            camera.update(dt * CAMERA_PACE[act])
            if film.act is not act:
                self._begin(film.act, camera, view.camera)

    def _begin(self, act: Act, camera: Camera, players_camera: Camera) -> None:
        if act is Act.FLIGHT:
            self._sound.play("boom")
            (x, y), (_, bottom, _, top) = camera.centre, camera.visible
            camera.look_at((x, y + (top - bottom) * (PULL_BACK - 1) / 3), camera.scale / PULL_BACK)
        elif act is Act.RETURN:
            self._sound.play("undo")
            camera.look_at(players_camera.centre, players_camera.scale)
        else:
            self.stop()

    # The caption.

    def _heading(self) -> str:
        if not self.film:
            return "Uh-oh…"
        return "And back" if self.film.act is Act.RETURN else pace_in_words(self.film.slowdown)

    def _explanation(self) -> str:
        if not self._view:
            return ""
        stepper, stretch = self._view.game.variables.stepper.capitalize(), self.film.script.stretch if self.film else 1
        substeps = self._view.game.variables.substeps / stretch
        substeps = math.floor(substeps) if substeps >= 10 else math.floor(10 * substeps) / 10  # rounded down
        ending = f", even with {substeps:,.10g} substeps.\n" if stretch < 1 else ". "
        side = (" on the left", " on the right")[self._side] * (len(self._whole_view.panes) > 1)
        return f"{stepper} blows up{side}{ending}Click to skip."

    # Skipping.

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        panes = self._whole_view.panes
        self.rect = panes[min(self._side, len(panes) - 1)].rect

    def on_press(self, pointer: Pointer) -> bool:
        self.stop()
        return False


def _camera_on_structure(camera: Camera, game: Game, aside: float) -> Camera:
    """A copy of the player's camera, on its way to a good view."""
    camera, nodes = copy.copy(camera), game.state.balls.position[game.in_mode(Mode.ATTACHED)]
    (x, y), (width, height) = (nodes.min(axis=0) + nodes.max(axis=0)) / 2, np.ptp(nodes, axis=0)
    across, up = camera.viewport[2:]
    camera.confined = False
    span = max(ROOM * height, ROOM * width * up / across, CLOSEST)
    x, y = x + aside * span * across / up, y + (span - height) / 10  # leave room above for the flying goo
    camera.look_at((float(x), float(y)), up / span)
    return camera
