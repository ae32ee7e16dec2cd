"""Painting once into a texture what would cost too much to paint in every frame."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from goo.geometry import Point
from goo.graphics import gl
from goo.graphics.brush import WHITE, Ink, Strokes
from goo.graphics.gl import Rows
from goo.graphics.view import View

NOISE_SIZE = 256


@functools.cache
def noise() -> NDArray[np.float32]:
    """Four tiling planes of noise about a half: brush marks, a frayed edge, the tooth of paper, and broad folds."""
    white = np.fft.rfft2(np.random.default_rng(1).normal(size=(4, NOISE_SIZE, NOISE_SIZE)))
    up, across = np.fft.fftfreq(NOISE_SIZE)[:, None], np.fft.rfftfreq(NOISE_SIZE)
    slanted = np.hypot((across + 0.4 * up) * 36, (up - 0.4 * across) * 8)
    plain = np.hypot(across, up)
    spectra = np.stack([np.exp(-slanted), np.exp(-plain * 12), np.exp(-plain * 3), (1 + (plain * 22) ** 2) ** -1.5])
    planes = np.fft.irfft2(white * spectra)
    return np.clip(0.5 + 0.2 * planes / planes.std(axis=(1, 2), keepdims=True), 0, 1).astype(np.float32)


def as_bytes(*planes: NDArray[np.floating]) -> gl.Pixels:
    """Planes of numbers from 0 to 1 as the channels of a picture."""
    return np.stack([(np.clip(plane, 0, 1) * 255 + 0.5).astype(np.uint8) for plane in planes], axis=-1)


@contextmanager
def baking(texture: gl.Texture, width: float, mist: Ink = WHITE, haze: Point = (0.0, 0.0)) -> Iterator[View]:
    """A view for painting into a texture that is so many units wide, with its origin at the lower left."""
    grain = gl.shared("noise", lambda: gl.Texture.of(as_bytes(*noise()), repeat=(True, True)))
    scale = texture.size[0] / width
    centre = width / 2, texture.size[1] / scale / 2
    with gl.drawing_into(texture):
        yield View(centre, scale, texture.size, noise=grain, canvas=texture.size, mist=mist[:3], haze=haze)


def bake_strokes(view: View, rows: Rows) -> None:
    view.use("stroke", "BAKED")
    gl.shared("baked strokes", Strokes).draw(rows)
