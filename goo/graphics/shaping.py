"""Lines that the game's lettering does not cover. Skia sets each as a whole: fallback fonts, shaping and direction.

Lengths are in the lettering's units, from the left end of the line's baseline, with y up.
"""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from goo.characters import graphemes, is_right_to_left
from goo.graphics.lettering import EM
from goo.graphics.pen import PEN

Pixels = NDArray[np.uint8]

SANS = ["Segoe UI", "Helvetica Neue", "sans-serif"]
MONOSPACE = ["Consolas", "Menlo", "monospace"]
MONOSPACE_SIZE = 0.92 * EM  # at which those have the pitch of the game's own
ABOVE, BELOW = 32.0, 18.0  # room for stacked accents and deep tails
OVERSIZE = 4  # it is laid out so many times as large, so that no advance is rounded to a whole unit

# Skia's Python bindings cannot set a paragraph's direction, so an isolate does. The mark keeps last spaces inside it.
_ISOLATES = {False: ("\u2066", "\u200e\u2069"), True: ("\u2067", "\u200f\u2069")}
# Chinese, Japanese and Korean draw the same Han characters differently. Their own scripts tell which is meant.
_LOCALES = {"ja": re.compile("[\u3040-\u30ff]"), "ko": re.compile("[\uac00-\ud7af]")}
_LINE_ENDS = re.compile("[\t-\r\x1c-\x1f\x85\u2028\u2029]")
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_BLACK, _CLEAR = 0xFF000000, 0


@cache
def _skia() -> Any:
    """Slow to import, and most players never need it. On Linux it cannot be loaded without libEGL."""
    with suppress(ImportError):
        import skia

        return skia
    return None


def can_shape() -> bool:
    return _skia() is not None


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """As it starts, Skia reports each font setting that it does not know and each folder in which it looks in vain."""
    with ExitStack() as undo:
        with suppress(OSError):  # there may be no standard error
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            os.dup2(undo.enter_context(Path(os.devnull).open("wb")).fileno(), 2)
        yield


class _Fonts(NamedTuple):
    collection: Any
    unicode: Any
    families: dict[bool, list[str]]  # to try first, by whether the pitch is fixed


@cache
def _fonts() -> _Fonts:
    skia = _skia()
    with _stderr_silenced():
        installed, unicode = skia.FontMgr(), skia.Unicodes.ICU.Make()
    collection = skia.textlayout.FontCollection()
    collection.setDefaultFontManager(installed)
    # A system without its own usual font, such as Wine, suggests no fallbacks either. Then any font will do.
    usual = any(installed.matchFamilyStyle(name, skia.FontStyle()) for name in SANS)
    sans = SANS if usual else sorted(installed, key=lambda name: ("Sans" not in name, name))
    return _Fonts(collection, unicode, {False: sans, True: MONOSPACE + sans})


@dataclass(frozen=True)
class ShapedLine:
    text: str
    fixed: bool = False  # as in a terminal: of fixed pitch where the font allows, and starting at the left

    @cached_property
    def right_to_left(self) -> bool:
        return not self.fixed and is_right_to_left(self.text)

    @cached_property
    def width(self) -> float:
        return self._paragraph([self.text]).MaxIntrinsicWidth / OVERSIZE

    def picture(self, left: float, width: float, scale: int) -> Pixels:
        """A stretch of it from ABOVE to BELOW, top row first. It is black on clear, but for emoji."""
        return _paint(self._paragraph([self.text]), left, width, scale, scale)

    @cached_property
    def carets(self) -> tuple[float, ...]:
        """Where the caret stands after 0, 1, 2... characters: at the far edge of the last, whichever way that reads."""
        clusters = graphemes(self.text)
        edges = self._edges(clusters)
        places: list[float] = []
        for index, cluster in enumerate(clusters):
            if index not in edges:  # it takes no room
                places += places[-1:] * len(cluster)
                continue
            left, right = edges[index]
            direction = unicodedata.bidirectional(cluster[0])
            following = edges.get(index + 1)
            if direction in ("R", "AL", "L", "EN", "AN"):
                backward = direction in ("R", "AL")
            else:  # a space or a sign goes the way of its surroundings
                backward = following[0] < left if following else self.right_to_left
            start, end = (right, left) if backward else (left, right)
            places = places or [start] * (1 + sum(map(len, clusters[:index])))
            places += [end] * len(cluster)
        return tuple(places or [0.0] * (len(self.text) + 1))

    def _edges(self, clusters: list[str]) -> dict[int, tuple[float, float]]:
        """The left and right of each cluster, by its index.

        The bindings do not tell where Skia put a cluster. So each is underlined, with its number for a colour.
        """
        scale = 2
        pixels = _paint(self._paragraph(clusters, numbered=True), 0, self.width + 1, scale, 0.25).astype(int)
        numbers = np.where(pixels[..., 3] == 255, pixels[..., 1] << 8 | pixels[..., 2], 0).max(axis=0)
        found, firsts, counts = np.unique(numbers, return_index=True, return_counts=True)
        return {
            int(number) - 1: (float(first / scale), float((first + count) / scale))
            for number, first, count in zip(found, firsts, counts, strict=True)
            if number
        }

    def _paragraph(self, parts: list[str], numbered: bool = False) -> Any:
        layout, fonts = _skia().textlayout, _fonts()
        style = layout.TextStyle()
        style.setFontFamilies(fonts.families[self.fixed])
        style.setFontSize(OVERSIZE * (MONOSPACE_SIZE if self.fixed else EM))
        style.setLocale(next((name for name, script in _LOCALES.items() if script.search(self.text)), ""))
        style.setColor(_CLEAR if numbered else _BLACK)
        builder = layout.ParagraphBuilder.make(layout.ParagraphStyle(), fonts.collection, fonts.unicode)
        builder.pushStyle(style)
        opening, closing = _ISOLATES[self.right_to_left]
        builder.addText(opening)
        for number, part in enumerate(parts, 1):
            if numbered:
                style.setDecoration(layout.TextDecoration.kUnderline)
                style.setDecorationMode(layout.TextDecorationMode.kThrough)
                style.setDecorationThicknessMultiplier(40)
                style.setDecorationColor(_BLACK | number)
            builder.pushStyle(style)
            builder.addText(_NOT_TEXT.sub("?", _LINE_ENDS.sub(" ", part)))
            builder.pop()
        builder.addText(closing)
        paragraph = builder.Build()
        paragraph.layout(1e7)
        return paragraph


def _paint(paragraph: Any, left: float, width: float, across: float, down: float) -> Pixels:
    """With so many pixels to the unit, across and down. The colours are premultiplied."""
    skia = _skia()
    pixels = np.zeros((round((ABOVE + BELOW) * down), round(width * across), 4), np.uint8)
    canvas = skia.Canvas(pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)
    canvas.scale(across / OVERSIZE, down / OVERSIZE)
    # The lettering's baseline is the middle of its pen, and a font's is the foot of its letters.
    paragraph.paint(canvas, -left * OVERSIZE, (ABOVE + PEN) * OVERSIZE - paragraph.AlphabeticBaseline)
    return pixels
