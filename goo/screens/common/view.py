"""A game on the screen, and the player's ways of looking round it."""

from collections.abc import Iterable, Sequence

import numpy as np

from goo.game.events import Event
from goo.game.game import Game
from goo.geometry import Point
from goo.graphics.camera import Camera
from goo.graphics.canvas import Canvas, Rect
from goo.level.extent import extent
from goo.render.frame import DrawOptions
from goo.render.renderer import Renderer
from goo.screens.common.director import Director, confine, is_large
from goo.screens.services import Services
from goo.ui import Pointer, Shortcut, keys

WHEEL_ZOOM = 1.18  # a notch
KEY_ZOOM = 3.0  # a second
PAN_SPEED = 1.1  # view heights a second
EDGE, CARRYING_EDGE = 10.0, 56.0  # how near to the window's edge a pointer pans, in the canvas's units
EDGE_DELAY = 0.2  # a pointer on its way out of the window pans nothing


class LevelView:
    """A renderer and its camera. It fills the window unless it is given a `room`."""

    def __init__(self, services: Services, game: Game, confined: bool = True) -> None:
        self._services = services
        self.game = game
        self.renderer = Renderer(game)
        self.camera = Camera(extent(game.level), services.canvas.viewport(services.canvas.area), confined)
        self.director = Director(self.camera, game)
        self.is_large = False  # it is played a part at a time
        self.held_still = False  # a player has hold of a ball or of the scenery
        self.room: Rect | None = None
        self.covered = 0.0  # the height at the top of the window that the console covers
        self.under_widgets: list[Rect] = []
        self.stress = False
        self.is_for_editing = False
        self.lent_camera: Camera | None = None  # used in place of `camera` during `show_instead`
        self.epoch: int | None = None  # changes whenever the game's state jumps
        self._at_edge_for = 0.0
        self._confine(game)
        self.camera.fit(at_once=True)

    @property
    def area(self) -> Rect:
        """The part of its room that is not covered."""
        room = self.room or self._services.canvas.area
        return room.overlap(Rect(room.x, self.covered, room.width, room.bottom)) if self.covered else room

    @property
    def rect(self) -> Rect:
        """Where its own game is drawn: in a split view, the left half of the area."""
        return self.area

    @property
    def panes(self) -> list["LevelView"]:
        """The view of each game on show, from the left."""
        return [self]

    @property
    def metres_per_unit(self) -> float:
        return self._services.canvas.scale / self.camera.scale

    def pane_at(self, pointer: Pointer) -> "LevelView":
        return self

    def follow(self, game: Game, epoch: int = 0) -> None:
        """Switch to a game that may have been replaced, or whose state has jumped."""
        self.director.game = game
        if game.level is not self.game.level:
            self.renderer.release()
            self.renderer = Renderer(game)
            self._confine(game)
        elif game is not self.game or epoch != self.epoch:
            self.renderer.game = game
            self.renderer.reset()
            if self.camera.confined and self.epoch is not None:
                self.director.jumped()
        self.game, self.epoch = game, epoch

    def _confine(self, game: Game) -> None:
        confine(self.camera, game.level)
        self.is_large = is_large(game.level)

    def renew(self) -> None:
        """Draw the same game from its files as they are now."""
        self.renderer.release()
        self.renderer = Renderer(self.renderer.game)

    def show_instead(self, game: Game | None, camera: Camera | None = None) -> None:
        """Draw another game, such as a blow-up's slow-motion copy. With None, draw its own again."""
        self.renderer.game, self.lent_camera = game or self.game, camera
        self.renderer.reset()

    def introduce(self, travel: bool = True) -> None:
        self.director.calm = self._services.profile.settings.reduced_motion
        self.director.introduce(travel)

    def notice(self, events: Sequence[Event]) -> None:
        """Show and sound what has happened."""
        if events:
            self.renderer.notice(events)
            self._services.sound.notice(events, self.game)
            self.director.notice(events)

    def toggle_stress(self) -> None:
        self.stress = not self.stress

    def update(self, dt: float, timescale: float = 1.0) -> None:
        self._fit_window()
        calm = self.director.calm = self._services.profile.settings.reduced_motion
        self.director.follows = self.camera.confined
        if not (self.held_still and self.camera.travelling):
            self.camera.update(1.0 if calm and not self.camera.travelling else dt)
        self.director.update(dt, self.held_still)
        self.renderer.update(dt * timescale)
        if not self.is_for_editing and (voices := self.renderer.voices()):
            self._services.sound.notice(voices, self.game)

    def draw(self, canvas: Canvas, blend: float = 1.0) -> None:
        settings = self._services.profile.settings
        self._fit_window()
        canvas.flush()
        if self.lent_camera:
            self.lent_camera.viewport = self.camera.viewport
        editing = {"waiting": self.is_for_editing, "as_placed": self.is_for_editing}
        covered = tuple(map(canvas.viewport, self.under_widgets))
        look = DrawOptions(self.stress, settings.reduced_motion, settings.text_size, covered=covered, **editing)
        self.renderer.draw(self.lent_camera or self.camera, blend, look)

    def close(self) -> None:
        self.renderer.release()

    def _fit_window(self) -> None:
        self.camera.viewport = self._services.canvas.viewport(self.rect)

    # Looking round.

    def to_world(self, pointer: Pointer) -> Point:
        return self.pane_at(pointer).camera.to_world(*pointer.pixel)

    def _take_over(self) -> bool:
        """The player wants the camera. On a tour that only skips it, so that play never begins far from the start."""
        if self.director.skip_tour():
            return False
        self.director.give_way()
        return True

    def fit(self) -> None:
        """Show the whole level or, of a large one, as much as may be shown round the building."""
        if not self.director.skip_tour():
            if self.is_large and self.camera.confined:
                self.director.find_building()
            self.camera.fit()

    def go_to(self, place: Point) -> None:
        if self._take_over():
            self.camera.go_to(place)

    def drag(self, pointer: Pointer) -> None:
        if any(pointer.shift) and self._take_over():
            self.camera.pan(*pointer.shift)

    def scroll(self, pointer: Pointer, notches: float) -> None:
        if self._take_over():
            self.camera.zoom_at(*pointer.pixel, WHEEL_ZOOM ** min(max(notches, -8), 8))

    def steer(self, dt: float, pressed: Iterable[Shortcut] = ()) -> None:
        """Pan and zoom by the keys that are down, the first gamepad, and the shortcuts whose buttons are `pressed`."""
        held, pressed = self._services.input.holds, set(pressed)

        def axis(more: Shortcut, less: Shortcut) -> int:
            return (more in pressed or held(more, 0)) - (less in pressed or held(less, 0))

        across, up = self._services.input.look
        across, up = across + axis(keys.PAN_RIGHT, keys.PAN_LEFT), up + axis(keys.PAN_UP, keys.PAN_DOWN)
        zoom = axis(keys.ZOOM_IN, keys.ZOOM_OUT)
        if not (across or up or zoom) or not self._take_over():
            return
        self._pan(across, up, dt)
        if zoom:
            x, y, width, height = self.camera.viewport
            self.camera.zoom_at(x + width / 2, y + height / 2, KEY_ZOOM ** (zoom * dt))

    def pan_at_edge(self, dt: float, pointer: Pointer | None, carrying: bool = False) -> None:
        """A pointer at the edge of the view pans toward what there is of the level beyond it."""
        across = up = 0.0
        if pointer is not None and (carrying or not self.camera.travelling):
            area, zone = self.area, CARRYING_EDGE if carrying else EDGE
            gaps = pointer.x - area.x, area.bottom - pointer.y, area.right - pointer.x, pointer.y - area.y
            hidden = np.subtract(self.camera.bounds, self.camera.visible) * (-1, -1, 1, 1) > 0.02
            left, down, right, top = ((1.5 * (1 - np.array(gaps) / zone)).clip(0, 1) * hidden).tolist()
            across, up = right - left, top - down
        self._at_edge_for = self._at_edge_for + dt if across or up else 0.0
        if self._at_edge_for > EDGE_DELAY:
            if not carrying:  # with a ball in hand it is a part of building, which the camera goes on following
                self.director.give_way()
            self._pan(across * 0.7, up * 0.7, dt)

    def _pan(self, across: float, up: float, dt: float) -> None:
        if across or up:
            step = -PAN_SPEED * self.camera.viewport[3] * dt
            self.camera.pan(across * step, up * step)
