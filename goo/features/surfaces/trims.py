"""The strokes that tell what a shape does, laid along its outline or across it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from goo.features.surfaces.model import Touch
from goo.graphics.brush import BLACK, WHITE, Ink, Painting, glowing, ink, mixed, shaded, thinned
from goo.render.colours import BRASS, DEADLY, IRON
from goo.vectors import Vectors, as_point, unit

SOAP, TAPE, NET = ink("#ffb3ec"), ink("#2f6fed"), ink("#e9f4ff")
MOST_MARKS = 600  # on one shape; a larger one spaces them wider
MESH = 0.24  # metres between the threads of a net


class Mark(NamedTuple):
    """A short stretch of outline, with the solid on its left."""

    start: complex
    end: complex
    outward: complex

    @property
    def middle(self) -> complex:
        return (self.start + self.end) / 2


def marks_along(loops: Sequence[Vectors], spacing: float) -> Iterator[Mark]:
    """Of about one length, and never round a sharp corner."""
    total = sum(np.abs(np.roll(loop, -1) - loop).sum() for loop in loops)
    spacing = max(spacing, total / MOST_MARKS)
    for loop in loops:
        path = np.append(loop, loop[0])
        ways, distances = unit(np.diff(path)), np.append(0, np.abs(np.diff(path)).cumsum())
        sharp = (ways[1:] * ways[:-1].conj()).real < 0.95
        stops = [0.0, *distances[1:-1][sharp], distances[-1]]
        for near, far in pairwise(stops):
            along = np.linspace(near, far, max(round((far - near) / spacing), 1) + 1)
            for start, end in pairwise(np.interp(along, distances, path).tolist()):
                yield Mark(start, end, -1j * (end - start) / max(abs(end - start), 1e-9))


def _line(painting: Painting, mark: Mark, inset: float, radius: float, colour: Ink, **finish: Any) -> None:
    shift = mark.outward * inset
    painting.stroke(as_point(mark.start - shift), as_point(mark.end - shift), radius, colour, **finish)


def paint_touch(painting: Painting, touch: Touch, marks: Sequence[Mark]) -> None:
    if touch.deadly:
        for mark in marks:
            _line(painting, mark, 0.0, 0.16, glowing(DEADLY, 0.2), soft=1.5)
    if touch.deadly or touch.spiky:
        _teeth(painting, marks, DEADLY if touch.deadly else IRON)
    elif touch.grinds:
        _cogs(painting, marks)
    elif touch.detaches:
        _suds(painting, marks)
    if touch.turnback or touch.fence:
        _tape(painting, marks, 0.2 if touch.deadly or touch.spiky or touch.grinds or touch.detaches else 0.05)


def _teeth(painting: Painting, marks: Sequence[Mark], root: Ink) -> None:
    """Short, since it is the outline that kills."""
    for colour, tip_colour, extra in ((BLACK, BLACK, 0.028), (root, shaded(DEADLY, 1.7), 0.0)):
        for nth, mark in enumerate(marks):
            base, half = mark.middle - mark.outward * 0.05, min(abs(mark.end - mark.start) / 2, 0.2)
            tip = base + mark.outward * ((0.2 if nth % 2 else 0.15) + 2 * extra)
            painting.stroke(
                as_point(base), as_point(tip), half + extra, colour, to=0.0, fade=tip_colour, square=True, shade=0.4
            )
        for mark in marks:
            _line(painting, mark, 0.055, 0.04 + extra, colour)


def _cogs(painting: Painting, marks: Sequence[Mark]) -> None:
    for colour, extra in ((BLACK, 0.025), (BRASS, 0.0)):
        for mark in marks:
            base, half = mark.middle - mark.outward * 0.05, min(abs(mark.end - mark.start) / 3, 0.15)
            ends = as_point(base), as_point(base + mark.outward * (0.15 + extra))
            painting.stroke(*ends, half + extra, colour, to=half / 2 + extra, square=True, shade=0.4)
        for mark in marks:
            _line(painting, mark, 0.06, 0.04 + extra, colour)


def _suds(painting: Painting, marks: Sequence[Mark]) -> None:
    rng = np.random.default_rng(len(marks))
    for colour, radius in ((shaded(SOAP, 0.45), 0.085), (SOAP, 0.06)):
        for mark in marks:
            _line(painting, mark, 0.05, radius, colour)
    for mark, size, lift in zip(
        marks, rng.uniform(0.035, 0.11, len(marks)), rng.uniform(-0.07, 0.06, len(marks)), strict=True
    ):
        at = as_point(mark.middle + mark.outward * lift)
        painting.disc(at, size + 0.014, shaded(SOAP, 0.6))
        painting.disc(at, size, mixed(SOAP, WHITE, 0.6), shade=0.25, gloss=0.9)


def _tape(painting: Painting, marks: Sequence[Mark], inset: float) -> None:
    for mark in marks:
        _line(painting, mark, inset, 0.08, BLACK)
    for nth, mark in enumerate(marks):
        _line(painting, mark, inset, 0.055, WHITE if nth % 2 else TAPE, square=True, shade=0.2)


def paint_net(painting: Painting, loops: Sequence[Vectors], marks: Sequence[Mark]) -> None:
    """For what is solid to goo alone."""
    threads = [thread for angle in (math.pi / 4, -math.pi / 4) for thread in hatching(loops, angle, MESH)]
    for colour, extra in ((thinned(BLACK, 0.6), 0.014), (NET, 0.0)):
        for start, end in threads:
            painting.stroke(as_point(start), as_point(end), 0.012 + extra, colour)
        for mark in marks:
            _line(painting, mark, 0.02, 0.03 + 1.5 * extra, colour)


def paint_veil(painting: Painting, loops: Sequence[Vectors], colour: Ink) -> None:
    """For what is not solid and yet does something: stripes that one can see through."""
    for start, end in hatching(loops, math.pi / 4, MESH):
        painting.stroke(as_point(start), as_point(end), 0.04, thinned(colour, 0.5))


def paint_dashes(painting: Painting, marks: Sequence[Mark], colour: Ink) -> None:
    for paint, radius in ((thinned(BLACK, 0.5), 0.045), (colour, 0.028)):
        for mark in marks:
            step = (mark.end - mark.start) * 0.25
            painting.stroke(as_point(mark.start + step), as_point(mark.end - step), radius, paint)


def hatching(loops: Sequence[Vectors], angle: float, spacing: float) -> Iterator[tuple[complex, complex]]:
    """Parallel lines, cut to the inside of some outlines by the even-odd rule."""
    turn = np.exp(1j * angle)
    starts, ends = np.concatenate(loops) / turn, np.concatenate([np.roll(loop, -1) for loop in loops]) / turn
    low, high = starts.imag.min(), starts.imag.max()
    spacing = max(spacing, (high - low) / MOST_MARKS)
    for level in np.arange(low + spacing / 2, high, spacing):
        crossed = (starts.imag > level) != (ends.imag > level)
        near, far = starts[crossed], ends[crossed]
        cuts = np.sort(near.real + (far - near).real * (level - near.imag) / (far - near).imag) + 1j * level
        yield from zip((cuts[::2] * turn).tolist(), (cuts[1::2] * turn).tolist(), strict=True)
