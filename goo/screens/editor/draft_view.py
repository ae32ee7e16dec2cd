"""The draft as the game's own renderer draws it, standing still."""

import time

from goo.game.game import Game
from goo.graphics.canvas import Canvas, Rect
from goo.level.extent import extent
from goo.screens.common.view import LevelView
from goo.screens.editor.draft import Draft
from goo.screens.editor.review import sound_part
from goo.screens.services import Services

# During a drag the overlay follows at once, but rebuilding this picture is throttled, to keep the pointer smooth.
_COOLDOWN = 2.0  # the wait after a rebuild, as a multiple of the time that it took
_PAUSE = 0.15  # terrain is slow to paint, so it also waits until the pointer has been still for so many seconds


class DraftView(LevelView):
    def __init__(self, services: Services, draft: Draft) -> None:
        super().__init__(services, Game(sound_part(draft.located(draft.level))), confined=False)
        self._draft = draft
        self._shown = self._latest = draft.level
        self._ready_at = self._changed_at = 0.0
        self._picture_changes = draft.picture_changes

    def draw(self, canvas: Canvas, blend: float = 1.0) -> None:
        level, began = self._draft.level, time.perf_counter()
        if level is not self._latest:
            self._latest, self._changed_at = level, began
        same_ground = level.terrain is self._shown.terrain and level.bounds == self._shown.bounds
        ready = began >= self._ready_at and (same_ground or began >= self._changed_at + _PAUSE)
        stale = level is not self._shown and (level is self._draft.settled or ready)
        stale |= self._picture_changes != self._draft.picture_changes
        if stale:
            self._shown, self._picture_changes = level, self._draft.picture_changes
            self.follow(Game(sound_part(self._draft.located(level))))
        super().draw(canvas, blend)
        if stale:
            self._ready_at = began + (1 + _COOLDOWN) * (time.perf_counter() - began)

    def fit_into(self, canvas: Canvas, room: Rect, at_once: bool = False) -> None:
        """Show the whole level in the part of the window that the panels leave."""
        self._fit_window()
        left, bottom, right, top = self.camera.bounds = extent(self._draft.level)
        units = min(room.width / (right - left), room.height / (top - bottom))
        (x, y), (middle_x, middle_y) = room.centre, canvas.area.centre
        centre = (left + right) / 2 - (x - middle_x) / units, (bottom + top) / 2 + (y - middle_y) / units
        self.camera.look_at(centre, units * canvas.scale, at_once)
