"""Letters and icons as cells of one distance-field atlas, each baked when first used, and the setting of text in them.

Lengths here are in the units of `assets/lettering.yaml`, with y up. A text's size is EM of them.
"""

import math
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from goo.graphics.pen import PEN, Field, PenStroke, distance_field, parse_drawing, span
from goo.registry import feature_files
from goo.resources import ASSETS

EM = 22.0
MIDDLE = 6.3  # the height that looks like the middle of a line
BEARING = 2.0  # side bearing: from a letter's path to the edge of its advance
STEM_ROOM = 0.55
SPACE = 5.8
PITCH = 12.2
DIGIT_PITCH = 12.5  # digits are all as wide, so that a counter does not jitter
ICON_SIZE = 21.0
REACH = 4.0  # how far from the ink the field is kept

ATLAS_SIZE = 2048
CELL = 64
TEXELS_PER_UNIT = 2.0
CELLS_A_ROW = ATLAS_SIZE // CELL

# Neighbours whose shapes leave a hole unless they are pulled together: (any of these, then any of these, by so much).
KERNING = (
    ("T", "acdegmnopqrsuvwxyz.,A", 2.4),
    ("YV", "acdegoqsu.,A", 1.5),
    ("FPW", "aeo.,A", 0.9),
    ("LA", "TVWYy", 1.4),
    ("rfvwy", ".,", 1.2),
    ("rfkxvwy", "acdeoq", 0.5),
    ("abehlmnopt", "tvwy", 0.45),
)
_KERN = {first + second: by for firsts, seconds, by in KERNING for first in firsts for second in seconds}


@dataclass(frozen=True)
class Glyph:
    advance: float
    box: tuple[float, ...] = ()  # centre x, y and half width, height, then the atlas's left, top, right, bottom


@dataclass(frozen=True, eq=False)
class Run:
    """One line of text, laid out."""

    boxes: NDArray[np.float32]  # a row for each inked glyph, as in Glyph.box
    width: float


def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def _font() -> dict[str, dict[str, str]]:
    return _read(ASSETS / "lettering.yaml")


@cache
def icon_drawings() -> dict[str, str]:
    files = *sorted((ASSETS / "icons").glob("*.yaml")), *feature_files("icons.yaml")
    return {name: text for path in files for name, text in _read(path).items()}


def _own_strokes(letter: str, fixed: bool) -> list[PenStroke] | None:
    """The game's drawing of a letter, if it has one or can put one together from a letter and an accent."""
    font = _font()
    if drawing := (fixed and font["fixed"].get(letter)) or font["letters"].get(letter):
        return parse_drawing(drawing)
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if len(accents) != 1 or accents[0] not in font["accents"] or base not in font["letters"]:
        return None
    strokes = parse_drawing(font["letters"]["ı" if base == "i" else base])
    low, high = span(strokes)
    accent = parse_drawing(font["accents"][accents[0]])
    lift = max(high[1] - 10.4, 0.0) if span(accent)[0][1] > 0 else 0.0
    return strokes + [stroke.moved((low[0] + high[0]) / 2, lift) for stroke in accent]


def covers(text: str, fixed: bool = False) -> bool:
    """Whether the game's own letters can set a line. In fixed pitch, an accent typed by itself is not joined on."""
    return text.isascii() or all(map(_has_letter, set(text if fixed else unicodedata.normalize("NFC", text))))


@cache
def _has_letter(letter: str) -> bool:
    """Control codes and lone surrogates count too: they are drawn as question marks."""
    blank = letter.isspace() or unicodedata.category(letter) in ("Cc", "Cs")
    return blank or _own_strokes(letter, False) is not None


def field_texels(field: Field) -> NDArray[np.uint8]:
    """A distance field as the canvas's shader reads it."""
    levels = np.rint(np.clip(0.5 - field / (2 * REACH), 0, 1) * 255).astype(np.uint8)
    return np.repeat(levels[..., None], 4, axis=2)


def _stem_room(strokes: list[PenStroke], side: float) -> float:
    """An upright stem at a letter's side needs more room than a curve or a corner does."""
    upright = 0.0
    for stroke in strokes:
        near = np.abs(stroke.points[:, 0] - side) < 0.85
        upright += float(np.abs(np.diff(stroke.points[:, 1]))[near[1:] & near[:-1]].sum())
    return STEM_ROOM * min(max(upright - 5.0, 0.0) / 4, 1.0)


class Lettering:
    def __init__(self) -> None:
        self.pending: list[tuple[int, int, NDArray[np.uint8]]] = []  # cells yet to be uploaded: x, y and texels
        self._glyphs: dict[tuple[str, bool], Glyph] = {}
        self._icons: dict[str, Glyph] = {}
        self._cells_used = 0

    @property
    def full(self) -> bool:
        """Whether glyphs are being left blank for want of room. The canvas then starts a new one."""
        return self._cells_used == CELLS_A_ROW**2

    def set_line(self, text: str, fixed: bool = False) -> Run:
        boxes, pen, previous = [], 0.0, ""
        for letter in text if fixed else unicodedata.normalize("NFC", text):
            glyph = self._glyphs.get((letter, fixed)) or self._bake_letter(letter, fixed)
            if not fixed:
                pen -= _KERN.get(previous + letter, 0.0)
            if glyph.box:
                boxes.append((pen + glyph.box[0], *glyph.box[1:]))
            pen += glyph.advance
            previous = letter
        return Run(np.array(boxes, np.float32).reshape(-1, 8), pen)

    def icon(self, name: str) -> Glyph:
        if name not in self._icons:
            self._icons[name] = self._bake(parse_drawing(icon_drawings()[name]), ICON_SIZE)
        return self._icons[name]

    def _bake_letter(self, letter: str, fixed: bool) -> Glyph:
        if letter.isspace():
            glyph = Glyph(PITCH if fixed else SPACE)
        else:
            strokes = _own_strokes(letter, fixed) or parse_drawing(_font()["letters"]["?"])
            (left, _), (right, _) = span(strokes)
            if not fixed and not letter.isdecimal():
                left, right = left - _stem_room(strokes, left), right + _stem_room(strokes, right)
            width = float(right - left)
            advance = PITCH if fixed else DIGIT_PITCH if letter.isdecimal() else width + 2 * BEARING
            squeeze = min(1.0, (advance - 3.2 * PEN) / max(width, 1.0))
            shift = (advance - (left + right) * squeeze) / 2
            glyph = self._bake([stroke.moved(shift, 0.0, squeeze) for stroke in strokes], advance)
        self._glyphs[letter, fixed] = glyph
        return glyph

    def _bake(self, strokes: list[PenStroke], advance: float) -> Glyph:
        if self.full:
            return Glyph(advance)
        low, high = span(strokes)
        margin = max(stroke.radius for stroke in strokes) + REACH * 0.8
        texels = [min(CELL, math.ceil((size + 2 * margin) * TEXELS_PER_UNIT)) for size in high - low]
        centre = (low + high) / 2
        xs, ys = (at + (np.arange(n) - (n - 1) / 2) / TEXELS_PER_UNIT for at, n in zip(centre, texels, strict=True))
        field = distance_field(strokes, xs, ys)
        row, column = divmod(self._cells_used, CELLS_A_ROW)
        self._cells_used += 1
        left, bottom = column * CELL, row * CELL
        self.pending.append((left, bottom, field_texels(field)))
        # The box runs between the centres of the outermost texels, so that no neighbour bleeds in.
        height, width = (count - 1 for count in field.shape)
        corners = np.array([left, bottom + height, left + width, bottom]) + 0.5
        halves = width / TEXELS_PER_UNIT / 2, height / TEXELS_PER_UNIT / 2
        return Glyph(advance, (*centre.tolist(), *halves, *map(float, corners / ATLAS_SIZE)))
