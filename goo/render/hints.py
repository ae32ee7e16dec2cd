"""Words in the world, such as the reason why a ball will not attach."""

from collections.abc import Sequence

from goo.geometry import Point
from goo.graphics import gl
from goo.graphics.camera import Camera
from goo.graphics.canvas import Canvas, Rect, rgb
from goo.render.frame import DrawOptions
from goo.render.hands import Hint

HINT, HINT_PAPER, WARNING_PAPER = rgb("#ffffff"), (0.16, 0.07, 0.1, 0.85), rgb("#c9281e")


def draw_hints(hints: Sequence[Hint], camera: Camera, options: DrawOptions) -> None:
    if not hints:
        return
    size = 15 * options.text_size * max(camera.viewport[3] / 720, 0.8)
    canvas = begin_writing(camera)
    for text, at, warns in hints:
        x, y = canvas.from_pixels(*camera.to_screen(at[0], at[1] + 0.4))
        icon = 1.4 * size * warns
        width = canvas.measure(text, size, bold=warns) + 1.4 * size + icon
        x = min(max(x, camera.viewport[0] + width / 2), canvas.area.width - width / 2)
        y = max(y - 1.4 * size, size)
        paper = Rect.around(x, y, width, 1.8 * size)
        if warns:
            canvas.panel(paper.inset(-2), WARNING_PAPER, size + 2, rim=HINT, rim_width=2)
            canvas.icon("warning", paper.x + 1.15 * size, y, 1.15 * size, HINT)
        else:
            canvas.panel(paper, HINT_PAPER, size)
        canvas.text(text, x + icon / 2, y, size, HINT, align="centre", bold=warns)
    canvas.flush()


def world_canvas() -> Canvas:
    return gl.shared("canvas for the world", Canvas)


def begin_writing(camera: Camera, shift: Point = (0.0, 0.0)) -> Canvas:
    """A canvas in pixels whose top right corner is the viewport's, and which is clipped to it. Flush it after."""
    canvas, (x, y, width, height) = world_canvas(), camera.viewport
    canvas.begin((x + width, y + height), 1.0, Rect(x, 0, width, height), shift)
    return canvas
