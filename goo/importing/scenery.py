"""Their pictures as our scenery, and what the mod's own art covers."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from goo.arrays import Bools
from goo.geometry import Rectangle
from goo.importing.art import Picture, Resources
from goo.importing.geometry import Part, Piece
from goo.importing.markup import PIXELS, Tag
from goo.importing.notes import Notes
from goo.importing.shapes import Shapes
from goo.importing.values import Keys, colour, degrees, enclosing, pair
from goo.level import limits
from goo.vectors import Vectors

MOST_LAYERS = 2000
MOST_PICTURES = limits.NAMED_FILES - 2 * limits.KINDS - 2
NEAREST, FARTHEST = 600, -100_000  # their depths, which rise toward the eye
BACKDROP = -100  # what is this deep or deeper does not show ground


@dataclass(frozen=True)
class Layer:
    """A `SceneLayer`, or the image of some geometry."""

    name: str
    picture: Picture | None  # None if the mod does not hold it
    at: complex
    scale: complex
    angle: float  # degrees
    depth: float
    keys: Keys
    piece: Piece | None = None

    @property
    def size(self) -> complex:
        pixels = self.picture.size if self.picture else 256 + 256j
        return complex(
            *(
                min(max(abs(side) / PIXELS, 0.01), 1e4)
                for side in (pixels.real * self.scale.real, pixels.imag * self.scale.imag)
            )
        )

    def covers(self, points: Vectors) -> Bools:
        if not self.picture or self.keys.get("alpha", 1) < 0.5:
            return np.zeros(len(points), bool)
        local, cells = (points - self.at) / cmath.rect(1, math.radians(self.angle)), len(self.picture.opaque)
        x = local.real / math.copysign(self.size.real, self.scale.real) + 0.5
        y = local.imag / math.copysign(self.size.imag, self.scale.imag) + 0.5
        x, y = (
            side % 1 if self.keys.get("tile") in (way, "both") else side for side, way in ((x, "across"), (y, "up"))
        )
        rows, columns = (np.clip(side * cells, 0, cells - 1).astype(int) for side in (y, x))
        return (x >= 0) & (x <= 1) & (y >= 0) & (y <= 1) & self.picture.opaque[rows, columns]


class Scenery:
    def __init__(
        self, scene: Tag, pieces: Sequence[Piece], resources: Resources, view: Rectangle, notes: Notes
    ) -> None:
        self._resources, self._view, self._notes = resources, view, notes
        layers = [self._layer(tag) for tag in scene.children("scenelayer")[:MOST_LAYERS] if "image" in tag]
        for piece in pieces:
            places = {part.tag: part.shape.at for part in piece.parts} | {piece.tag: piece.tag.place()}
            layers += [self._image(tag, at, piece) for tag, at in places.items() if "image" in tag]
        self.held = sorted((layer for layer in layers if layer.picture), key=lambda layer: layer.depth)
        self.missing = [layer for layer in layers if not layer.picture and "signpost" not in layer.name]
        everywhere = _grid(view, 24)
        covered = [layer.covers(everywhere) for layer in self.held]
        self.has_backdrop = _mostly(covered, 0.7)
        self._ground = [
            layer
            for layer, cover in zip(self.held, covered, strict=True)
            if layer.depth > BACKDROP and cover.mean() < 0.9 and not (layer.piece and layer.piece.is_body)
        ]
        # Then what no picture shows was meant to be unseen.
        self.is_whole = bool(self._ground) and all(layer.depth <= BACKDROP or layer.piece for layer in self.missing)
        self.is_whole &= self.has_backdrop or not self.missing
        self._pictured = {layer.piece for layer in self.held}
        self._unpictured = {layer.piece for layer in self.missing}
        self.dressed = False

    def hides(self, piece: Piece, parts: Sequence[Part]) -> bool:
        """Whether geometry is left unseen. Any other is dressed in the theme."""
        if piece in self._pictured:
            return True
        hidden = piece not in self._unpictured and self._is_unseen(piece, parts)
        self.dressed |= not hidden
        return hidden

    def _is_unseen(self, piece: Piece, parts: Sequence[Part]) -> bool:
        harmful = any(
            part.keys.get(key) for part in parts for key in ("deadly", "spiky", "grinds", "shreds", "detaches")
        )
        if all(part.keys.get("solid") is False for part in parts) and not harmful:
            return True
        if piece.is_body:
            return False
        left, bottom, right, top = self._view
        inner = left + 0.1, bottom + 0.1, right - 0.1, top - 0.1
        outline = [corner for part in parts for corner in part.shape.outline(inner)]
        if self.is_whole or (not outline and parts[0].shape.is_line):
            return True
        points = _grid(enclosing(outline), 12)
        points = points[Shapes([part.shape for part in parts]).gap(points) <= 0]
        return len(points) > 0 and _mostly([layer.covers(points) for layer in self._ground], 0.5)

    def pictures(self) -> list[Keys]:
        pieces: list[Keys] = []
        names: set[str] = set()
        for layer in self.held:
            assert layer.picture
            name = self._resources.store.keep(layer.picture) if len(names) < MOST_PICTURES else None
            if not name:
                self._notes.add("Pictures past what a level or a pack can hold are left out")
                continue
            names.add(name)
            upended = layer.scale.imag < 0
            keys = {
                "picture": name,
                "size": pair(layer.size),
                "at": pair(layer.at),
                "angle": degrees(layer.angle + 180 * upended),
                "mirror": (layer.scale.real < 0) != upended,
                "depth": round(-layer.depth / PIXELS, 4),
                "viewpoint": pair(layer.at) if layer.depth else None,  # as in perspective
            }
            pieces.append(keys | layer.keys)
        return pieces

    def _layer(self, tag: Tag) -> Layer:
        tiles = tag.flag("tilex"), tag.flag("tiley")
        keys = {
            "tint": colour(tag.numbers("colorize", 255)),
            "alpha": min(max(tag.number("alpha", 1), 0), 1),
            "tile": "both" if all(tiles) else "across" if tiles[0] else "up" if tiles[1] else None,
            **self._motion(tag),
        }
        scale, depth = (
            complex(tag.number("scalex", 1), tag.number("scaley", 1)),
            min(max(tag.number("depth"), FARTHEST), NEAREST),
        )
        return Layer(*self._art(tag), tag.place(), scale, tag.number("rotation"), depth, keys)

    def _image(self, tag: Tag, centre: complex, piece: Piece) -> Layer:
        scale = [*tag.numbers("imagescale", 1), *tag.numbers("imagescale", 1), 1, 1]
        at, angle = tag.place("imagepos") if "imagepos" in tag else centre, math.degrees(tag.number("imagerot"))
        keys = {"body": piece.id} if piece.is_body else {"layer": "terrain"}
        return Layer(*self._art(tag), at, complex(*scale[:2]), angle, 0.0, keys, piece)

    def _art(self, tag: Tag) -> tuple[str, Picture | None]:
        return self._resources.name_of(tag.text("image")), self._resources.picture(tag.text("image"))

    def _motion(self, tag: Tag) -> Keys:
        """Their animations are the retail game's, so only the name tells what one did."""
        name, speed = tag.word("anim"), tag.number("animspeed", 1, -100, 100)
        if not name or not speed:
            return {}
        if name.startswith("rot"):
            return {"spin": round(360 * speed, 2)}
        self._notes.add("Animations other than turning are a gentle sway or bob", name)
        timing = {"period": round(min(max(4 / abs(speed), 0.5), 60), 2), "phase": round(tag.number("animdelay") % 1, 2)}
        floats = any(word in name for word in ("bob", "hover", "ocean", "wave", "float", "cloud"))
        return timing | ({"bob": [0, 0.1]} if floats else {"sway": 3})


def _mostly(covers: list[Bools], share: float) -> bool:
    return bool(covers and np.any(covers, axis=0).mean() > share)


def _grid(area: Rectangle, side: int) -> Vectors:
    shares = (np.arange(side) + 0.5) / side
    return (area[0] + shares * (area[2] - area[0]) + 1j * (area[1] + shares[:, None] * (area[3] - area[1]))).ravel()
