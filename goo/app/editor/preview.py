"""The draft as the game's own renderer draws it, standing still."""

import time
from typing import TYPE_CHECKING

from goo.app.editor.draft import Draft
from goo.app.editor.review import sound_part
from goo.app.play.view import LevelView
from goo.game.game import Game
from goo.level.shapes import extent
from goo.render.canvas import Canvas, Rect

if TYPE_CHECKING:
    from goo.app.window import App

_REST = 3.0  # in a drag, the picture waits so many times what it last cost; the outlines follow at once


class Preview(LevelView):
    def __init__(self, app: "App", draft: Draft) -> None:
        super().__init__(app, Game(sound_part(draft.level)), confined=False)
        self._draft = draft
        self._shown = draft.level
        self._rested_at = 0.0

    def draw(self, canvas: Canvas, blend: float = 1.0) -> None:
        level, began = self._draft.level, time.perf_counter()
        stale = level is not self._shown and (level is self._draft.settled or began >= self._rested_at)
        if stale:
            self._shown = level
            self.follow(Game(sound_part(level)))
        super().draw(canvas, blend)
        if stale:
            self._rested_at = began + (1 + _REST) * (time.perf_counter() - began)

    def fit_into(self, canvas: Canvas, room: Rect, at_once: bool = False) -> None:
        """Show the whole level in the part of the window that the panels leave."""
        self._fit_window()
        left, bottom, right, top = self.camera.bounds = extent(self._draft.level)
        units = min(room.width / (right - left), room.height / (top - bottom))
        (x, y), (middle_x, middle_y) = room.centre, canvas.area.centre
        centre = (left + right) / 2 - (x - middle_x) / units, (bottom + top) / 2 + (y - middle_y) / units
        self.camera.look_at(centre, units * canvas.scale, at_once)
