import math
from collections.abc import Collection, Sequence
from typing import Any

from goo.arrays import Floats
from goo.features.scenery.model import Motif, Picture, Piece
from goo.features.scenery.placing import shown_by
from goo.geometry import Point, Rectangle, tidy, tidy_point
from goo.level.model import Level
from goo.level.motifs import MOTIFS
from goo.level.shapes import Circle, outlines
from goo.numerals import format_number
from goo.render.theme import theme_for
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo, placed_rectangle
from goo.screens.editor.handles import Handle, handles_of
from goo.screens.editor.transform import Transform, rotated, transformed

PIXELS_PER_METRE = 100.0  # of a picture as it is first placed
LARGE = 7.0  # metres: a piece that is wider and taller is picked at its edge or at `at`, and leaves room to drag a box
_NAMES = tuple(sorted(MOTIFS))
_HINT = "Click to place a motif, or drag for its size. For a picture, drop its file on the window."


def _drawn(drag: Drag[EditorContext]) -> Motif:
    piece = Motif(drag.context.resting(drag.first), motif=drag.context.choices.get("motif", _NAMES[0]))
    if drag.is_click:
        return piece
    reach = max(map(abs, _area(piece, Level())))
    size = min(max(round(math.dist(drag.first.at, drag.last.at) / reach, 2), 0.05), 100.0)
    return piece.changed(size=(size, size))


def _area(piece: Any, level: Level) -> Rectangle:
    """About `at`, before it is turned. A picture that cannot be had, and does not state its height, is square."""
    is_stated = isinstance(piece, Picture) and piece.size[1]
    shown = None if is_stated else shown_by(piece, level, theme_for(Level()))  # a motif has one shape in all themes
    x, y = piece.size[0] / 2, (piece.size[1] or piece.size[0]) / 2
    left, bottom, right, top = shown.area if shown else (-x, -y, x, y)
    return (-right, bottom, -left, top) if piece.mirror else (left, bottom, right, top)


class SceneryGizmo(Gizmo):
    subject = Piece
    tools = (ToolSpec("Scenery", "picture", "shift+d", _HINT, place(_drawn), "motif", _NAMES),)
    pick_order, tied = 8, True

    def outlines(self, item: Piece, place: int, level: Level) -> Sequence[Floats]:
        left, bottom, right, top = area = _area(item, level)
        edge = placed_rectangle(area, item.at, item.angle)
        # An outline that is given twice encloses nothing.
        return [edge, edge, *outlines(Circle(item.at, 0.4))] if min(right - left, top - bottom) > LARGE else [edge]

    def handles(self, item: Any) -> list[Handle]:
        """One at its right side scales it, and one at its top stretches it."""
        _, _, right, top = _area(item, Level())
        least, most = (0.01, 100.0) if isinstance(item, Motif) else (0.05, 10_000.0)

        def handle(offset: Point, axes: tuple[int, ...]) -> Handle:
            away = complex(*rotated(offset, item.angle))

            def pulled(to: Point) -> Piece:
                factor = ((complex(*to) - complex(*item.at)) / away).real
                sides = (
                    tidy(min(max(side * factor, least), most)) if side and axis in axes else side
                    for axis, side in enumerate(item.size)
                )
                return item.changed(size=tuple(sides))

            return Handle(tidy_point((item.at[0] + away.real, item.at[1] + away.imag)), pulled)

        own = [handle((right, 0), (0, 1)), *([handle((0, top), (1,))] if item.size[1] else [])]
        return own + (handles_of(item) if item.viewpoint else [])

    def transformed(self, item: Piece, transform: Transform) -> Piece:
        return transformed(item, transform).changed(mirror=item.mirror != transform.mirrored)

    def towed(self, item: Piece, bodies: Collection[str], transform: Transform) -> Piece:
        return self.transformed(item, transform) if item.body in bodies else item

    def size_label(self, item: Any) -> str:
        return " × ".join(map(format_number, filter(None, item.size))) + (" m" if isinstance(item, Picture) else "")

    def showing(self, picture: str, pixels: tuple[int, int], at: Point) -> Picture:
        scale = max(1 / PIXELS_PER_METRE, 1 / max(pixels))  # a smaller one than a metre would be hard to pick
        return Picture(at, picture=picture, size=(round(pixels[0] * scale, 4), max(round(pixels[1] * scale, 4), 0.001)))
