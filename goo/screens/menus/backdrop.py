"""What lies behind a page of the map: a chapter's own art, or rolling ground under its theme's sky."""

import contextlib
import math
from typing import Any

from goo.errors import GooError
from goo.game.game import Game
from goo.geometry import middle_of
from goo.graphics import gl
from goo.graphics.canvas import Canvas, Rect
from goo.level.extent import extent
from goo.level.manifest import LEVEL_SUFFIXES, MANIFEST, Chapter
from goo.level.model import Level
from goo.level.pack import Pack
from goo.level.reader import load_level
from goo.level.shapes import Polygon
from goo.level.solids import Ground
from goo.screens.common.story import texture_of
from goo.screens.common.view import LevelView
from goo.screens.services import Services
from goo.ui import Size, style


def _hills(pack: Pack, looks: dict[str, Any]) -> Level:
    ridge = tuple((x, 0.9 + 0.003 * min(x * x, 300) + 0.25 * math.sin(x * 0.45)) for x in range(12, -13, -1))
    ground = Ground(Polygon(((-12, -1), (12, -1), *ridge)))
    return Level.of(bounds=(-12, -1, 12, 12.5), terrain=(ground,), path=pack.folder / MANIFEST, **looks)


class Backdrop:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.view: LevelView | None = None
        self.picture: gl.Texture | None = None
        self.music: Level | None = None  # a level that sounds as the page should

    def show(self, pack: Pack, chapter: Chapter | None, looks: dict[str, Any]) -> None:
        """Art that cannot be had is done without; `goo check` says why."""
        name = chapter.map if chapter else None
        is_level, scene = bool(name and name.lower().endswith(LEVEL_SUFFIXES)), None
        with contextlib.suppress(GooError):
            scene = load_level(pack.folder / name) if name and is_level and pack.find(name) else None
        hills = _hills(pack, looks)
        level = scene or hills
        self.music = hills.changed(music=hills.music or "title")
        if self.picture:
            self.picture.release()
        self.picture = None if is_level else texture_of(pack, name)
        if not self.view or self.view.game.level != level:
            view, self.view = self.view, LevelView(self._services, Game(level), confined=False)
            if view:
                view.close()

    @property
    def size(self) -> Size:
        """Of the art, in any unit."""
        if self.picture or not self.view:
            return self.picture.size if self.picture else (1, 1)
        left, bottom, right, top = extent(self.view.game.level)
        return right - left, top - bottom

    def update(self, dt: float) -> None:
        if self.view:
            self.view.update(dt)

    def draw(self, canvas: Canvas, place: Rect | None) -> None:
        """`place` is where the art goes, if not over the whole window."""
        if not self.view:
            return
        area, camera = canvas.area, self.view.camera
        left, bottom, right, top = bounds = extent(self.view.game.level)
        rect = place if place and not self.picture else covering(area, (right - left, top - bottom))
        per_metre, (x, y) = rect.width / (right - left), middle_of(bounds)
        centre = x + (area.centre[0] - rect.centre[0]) / per_metre, y - (area.centre[1] - rect.centre[1]) / per_metre
        camera.viewport = canvas.viewport(area)
        camera.look_at(centre, per_metre * canvas.scale, at_once=True)
        self.view.draw(canvas)
        if self.picture:
            rect = place or covering(area, self.picture.size)
            if framed := rect.height < area.height - 1 or rect.width < area.width - 1:
                style.draw_paper(canvas, rect.inset(-9), radius=24)
            canvas.picture(self.picture, rect, 16 * framed)

    def close(self) -> None:
        if self.picture:
            self.picture.release()
        if self.view:
            self.view.close()


def covering(area: Rect, size: Size) -> Rect:
    """The least rectangle of a shape that covers an area."""
    scale = max(area.width / size[0], area.height / size[1])
    return Rect.around(*area.centre, size[0] * scale, size[1] * scale)
