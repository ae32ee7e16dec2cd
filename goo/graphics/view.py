"""The mapping from a plane to the viewport, and the uniforms that all shaders share."""

from typing import Any

from goo.geometry import Point, Rectangle
from goo.graphics import gl


class View:
    """A rectangle of some plane, mapped onto the viewport."""

    def __init__(self, centre: Point, scale: float, size: tuple[int, int], **uniforms: Any) -> None:
        self.centre, self.scale, self.size = centre, scale, size
        (x, y), across, up = centre, 2 * scale / size[0], 2 * scale / size[1]
        self.visible: Rectangle = x - 1 / across, y - 1 / up, x + 1 / across, y + 1 / up
        self.uniforms: dict[str, Any] = {"time": 0.0, "dusk": (1.0, 1.0, 1.0), **uniforms}
        self.uniforms["view"], self.uniforms["pixel"] = (x, y, across, up), 1 / scale

    def elsewhere(self, centre: Point, scale: float, **changes: Any) -> "View":
        """The same viewport and frame, looking at another plane."""
        return View(centre, scale, self.size, **self.uniforms | changes)

    def shows(self, area: Rectangle, margin: float = 0.0) -> bool:
        """Whether any of an area, grown by a margin, is in sight."""
        (left, bottom, right, top), (west, south, east, north) = self.visible, area
        return left < east + margin and right > west - margin and bottom < north + margin and top > south - margin

    def use(self, shader: str, *defines: str, **uniforms: Any) -> None:
        gl.use(shader, defines, self.uniforms | uniforms if uniforms else self.uniforms)
