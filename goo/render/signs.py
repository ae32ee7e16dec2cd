"""Words in the world: signs on their posts, and the reason why a ball will not attach."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from goo.level.model import Sign
from goo.render import gl
from goo.render.brush import BLACK, Daubs, Painting, ink, shaded, thinned
from goo.render.camera import Camera
from goo.render.canvas import LINE_HEIGHT, Canvas, Rect, rgb
from goo.render.gl import Rows
from goo.render.hands import Hint
from goo.render.view import Look, View

LETTERS = 0.3  # metres tall
LEGIBLE = 14.0  # pixels in a window 720 tall: a sign grows, up to a point, rather than have smaller letters
MOST_GROWTH = 1.75
POST = 0.85
WOOD, BOARD = ink("#8a5a34"), ink("#f2dcae")
PAINT, HINT, HINT_PAPER = rgb("#47281c"), rgb("#ffffff"), (0.16, 0.07, 0.1, 0.85)
_SET_AT = 20.0  # the size at which text is measured and wrapped, so that zooming never moves a word


class _Board(NamedTuple):
    sign: Sign
    lines: tuple[str, ...]
    width: float  # in heights of a letter


class Signs:
    def __init__(self, signs: Sequence[Sign]) -> None:
        self._boards = [_set(sign) for sign in signs]
        self._letters = 0.0
        self._daubs = Daubs()

    def draw(self, view: View, camera: Camera, look: Look) -> None:
        if not self._boards:
            return
        wanted = LEGIBLE * look.text_size * max(view.size[1] / 720, 0.8) / view.scale
        letters = min(max(LETTERS, wanted), LETTERS * MOST_GROWTH * look.text_size)
        if letters != self._letters:
            self._letters = letters
            self._daubs.upload(_carpentry(self._boards, letters))
        self._daubs.paint(view)
        left, bottom, right, top = view.visible
        with _writing(camera) as canvas:
            for sign, lines, width in self._boards:
                height, (x, y) = (len(lines) * LINE_HEIGHT + 0.9) * letters, sign.at
                if left - width * letters < x < right + width * letters and bottom - height - POST < y < top:
                    shift_x, shift_y = camera.centre[0] - view.centre[0], camera.centre[1] - view.centre[1]
                    across, down = canvas.from_pixels(
                        *camera.to_screen(x + shift_x, y + shift_y + POST + height - 0.45 * letters)
                    )
                    size = letters * view.scale
                    for row, line in enumerate(lines):
                        canvas.text(
                            line,
                            across,
                            down + (row + 0.5) * LINE_HEIGHT * size,
                            size,
                            PAINT,
                            align="centre",
                            bold=True,
                        )

    def release(self) -> None:
        self._daubs.release()


def draw_hints(hints: Sequence[Hint], camera: Camera, look: Look) -> None:
    if not hints:
        return
    size = 15 * look.text_size * max(camera.viewport[3] / 720, 0.8)
    with _writing(camera) as canvas:
        for text, at in hints:
            x, y = canvas.from_pixels(*camera.to_screen(at[0], at[1] + 0.4))
            width = canvas.measure(text, size) + 1.4 * size
            x = min(max(x, camera.viewport[0] + width / 2), canvas.area.width - width / 2)
            y = max(y - 1.4 * size, size)
            canvas.panel(Rect.around(x, y, width, 1.8 * size), HINT_PAPER, size)
            canvas.text(text, x, y, size, HINT, align="centre")


def _canvas() -> Canvas:
    return gl.shared("canvas for the world", Canvas)


@contextmanager
def _writing(camera: Camera) -> Iterator[Canvas]:
    """A canvas in pixels whose top right corner is the viewport's, and which is clipped to it."""
    canvas, (x, y, width, height) = _canvas(), camera.viewport
    canvas.begin((x + width, y + height))
    with gl.within(camera.viewport), canvas.clipped(Rect(x, 0, width, height)):
        yield canvas


def _set(sign: Sign) -> _Board:
    canvas = _canvas()
    length = canvas.measure(sign.text.replace("\n", " "), _SET_AT, bold=True) / _SET_AT
    lines = canvas.wrap(sign.text, max(math.sqrt(length * 5.5), 7.0) * _SET_AT, _SET_AT, bold=True)
    return _Board(sign, lines, max(canvas.measure(line, _SET_AT, bold=True) for line in lines) / _SET_AT + 1.5)


def _carpentry(boards: Sequence[_Board], letters: float) -> Rows:
    painting = Painting()
    for sign, lines, width in boards:
        (x, y), half, height = sign.at, width * letters / 2, (len(lines) * LINE_HEIGHT + 0.9) * letters
        for lean in (-0.6 * half, 0.6 * half) if half > 1.3 else (0.0,):
            post = (x + lean * 0.94, y - 0.5), (x + lean, y + POST + height + 0.14)
            painting.stroke(*post, 0.1, shaded(WOOD, 0.4))
            painting.stroke(*post, 0.075, WOOD, shade=0.4)
        planks = max(len(lines), 2)
        rows = [(y + POST + height * (row + 0.5) / planks, 0.05 * math.sin(row * 2.4 + x)) for row in range(planks)]
        thick = height / planks / 2
        for middle, skew in rows:
            painting.stroke(
                (x - half + skew - 0.035, middle),
                (x + half + skew + 0.035, middle),
                thick + 0.035,
                shaded(WOOD, 0.45),
                square=True,
            )
        for row, (middle, skew) in enumerate(rows):
            face = shaded(BOARD, 1 - 0.04 * (row % 2))
            painting.stroke(
                (x - half + skew, middle),
                (x + half + skew, middle),
                thick + 0.008,
                face,
                fade=shaded(face, 0.93),
                square=True,
                shade=0.05,
            )
            for side in (-1, 1):
                painting.disc((x + skew + side * (half - 0.3 * letters), middle), 0.08 * letters, thinned(BLACK, 0.55))
    return painting.rows()
