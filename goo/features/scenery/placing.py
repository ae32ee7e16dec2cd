"""From a level's pieces of scenery to the rows that the kernel lays out."""

import math
from typing import Any, NamedTuple

from goo.features.scenery.kernels import ENDLESS
from goo.features.scenery.model import Motif, Picture, Piece
from goo.features.scenery.sprites import MotifSource, PictureSource, Source
from goo.geometry import Point, Rectangle, middle_of
from goo.graphics.brush import ink
from goo.level.model import Level
from goo.level.motifs import MOTIFS
from goo.level.shapes import centre
from goo.physics.table import NONE
from goo.render.picture_files import find_picture
from goo.render.theme import Theme, lit

NEAREST_HAZE, FARTHEST_HAZE = 0.12, 0.8  # of a motif behind the play; even the first says that it is not solid
OFFSTAGE = 0.3  # the share of a level's size by which a drifting piece goes past it, as the view may


class Shown(NamedTuple):
    """What a piece shows, and the metres that a unit of that covers across and up."""

    source: Source
    scale: Point

    @property
    def area(self) -> Rectangle:
        """About `at`, before it is mirrored or turned."""
        (left, bottom, right, top), (across, up) = self.source.area, self.scale
        return left * across, bottom * up, right * across, top * up


def shown_by(piece: Piece, level: Level, theme: Theme) -> Shown | None:
    """None if its picture cannot be had."""
    if isinstance(piece, Motif):
        unit = MOTIFS[piece.motif]
        return Shown(
            MotifSource(piece.motif, piece.variant, piece.misty, theme), (piece.size[0] * unit, piece.size[1] * unit)
        )
    assert isinstance(piece, Picture)
    if not (picture := find_picture(level, piece.picture)):
        return None
    aslant = bool(piece.angle % 90 or piece.spin or piece.sway or piece.body) and not piece.tile
    width, height = piece.size
    return Shown(PictureSource(picture, aslant), (width, height or width * picture.size[1] / picture.size[0]))


def placement(piece: Piece, shown: Shown, level: Level, theme: Theme, bounds: Rectangle) -> dict[str, Any]:
    """The columns that all of a piece's sprites share."""
    left, bottom, right, top = shown.area
    body = level.body_rows[piece.body] if piece.body else NONE
    copies = piece.copies or ENDLESS
    columns, rows = (copies if piece.tile in (way, "both") else 1 for way in ("across", "up"))
    spacing = piece.spacing or (right - left, top - bottom)
    reach = 1.3 * math.hypot(max(-left, right), max(-bottom, top))  # with room for its parts to swing
    laps = [
        _lap(piece, axis, bounds, reach + step * (count - 1), count)
        for axis, (step, count) in enumerate(zip(spacing, (columns, rows), strict=True))
    ]
    haze = _haze(piece)
    # A motif has the theme's light in its palette already, and bodies keep their own colours.
    in_light = isinstance(piece, Picture) and not (piece.glows or piece.body)
    tint = lit(ink(piece.tint), theme.tint) if in_light else ink(piece.tint)
    return {
        "scale": complex(-shown.scale[0] if piece.mirror else shown.scale[0], shown.scale[1]),
        "reach": reach,
        "at": complex(*piece.at) - (complex(*centre(level.bodies[body].shape)) if piece.body else 0),
        "angle": math.radians(piece.angle),
        "body": body,
        "lag": 1 - piece.parallax,
        "viewpoint": complex(*(piece.viewpoint or middle_of(bounds))),
        "spacing": complex(*spacing),
        "columns": columns,
        "rows": rows,
        "spin": math.radians(piece.spin),
        "sway": math.radians(piece.sway),
        "bob": complex(*piece.bob),
        "period": piece.period,
        "phase": piece.phase,
        "drift": complex(*piece.drift),
        "lap_start": complex(laps[0][0], laps[1][0]),
        "lap": complex(laps[0][1], laps[1][1]),
        "tint": (*(part * (1 - haze) * piece.alpha for part in tint[:3]), 0.0 if piece.glows else piece.alpha),
        "mist": tuple(part * haze * piece.alpha * (not piece.glows) for part in theme.rgb("mist")),
    }


def _haze(piece: Piece) -> float:
    if piece.haze is not None:
        return piece.haze
    if isinstance(piece, Picture) or piece.drawn_in != "back":
        return 0.0
    return NEAREST_HAZE + (FARTHEST_HAZE - NEAREST_HAZE) * max(1 - piece.parallax, 0.0) ** 2


def _lap(piece: Piece, axis: int, bounds: Rectangle, reach: float, copies: int) -> Point:
    """Where its drift along one axis starts again, and after how far. An endless row never needs to."""
    if not piece.drift[axis] or copies == ENDLESS or (piece.tile and not piece.copies and piece.angle % 180):
        return 0.0, 0.0
    margin = reach + OFFSTAGE * (bounds[axis + 2] - bounds[axis]) * max(piece.parallax, 1.0)
    start = min(bounds[axis], piece.at[axis]) - margin
    return start, max(bounds[axis + 2], piece.at[axis]) + margin - start
