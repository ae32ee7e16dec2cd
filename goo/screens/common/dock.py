"""A panel along one edge of the window, for which the level and the HUD make room."""

from goo.graphics.canvas import Canvas, Rect
from goo.ui import Widget


class Dock(Widget):
    """It must cover the room that it takes. Its first child fills that room, unless it arranges them itself."""

    solid = True

    def take_room(self, room: Rect) -> Rect:
        """Set `rect` to a part of the room, and return the rest."""
        return room

    def arrange(self, canvas: Canvas, rect: Rect) -> None:
        self.children[0].arrange(canvas, self.rect)
