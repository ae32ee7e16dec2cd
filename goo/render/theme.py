"""Each chapter's sky, palette and weather, read from `assets/themes`."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from goo.geometry import Point
from goo.graphics.brush import Ink, ink
from goo.resources import ASSETS

Palette = Mapping[str, Ink]


@dataclass(frozen=True)
class Scatter:
    """Copies of a motif in a layer: at given places across it, or so many at random."""

    motif: str
    size: Point
    count: int = 0
    x: tuple[float, ...] = ()
    y: Point | None = None  # the range of heights at which they float; they stand on the ridge if None


@dataclass(frozen=True)
class Ridge:
    height: float
    relief: float
    lit: Ink
    shaded: Ink
    waves: int = 5  # hills across the layer
    jagged: float = 0.0
    snow: float = 9.0  # the height of the snow line


@dataclass(frozen=True)
class Layer:
    """One plane of the backdrop. Lengths are in heights of the screen; x is from its middle, and y from its foot."""

    base: float
    height: float
    parallax: float = 0.0
    drift: float = 0.0
    haze: Point = (0.0, 0.0)  # at its foot and at its top
    mist: str = "mist"  # the palette's name for the colour of that haze
    sharpness: float = 1.0
    ridge: Ridge | None = None
    motifs: tuple[Scatter, ...] = ()


@dataclass(frozen=True)
class TerrainStyle:
    """How one sort of terrain looks."""

    pattern: str
    color: Ink
    deep: Ink
    rim: Ink
    outline: Ink
    turf: Ink
    turf_shade: Ink
    depth: float = 0.0  # of the turf, in metres
    drips: float = 0.0
    blades: float = 0.0
    rough: float = 0.0  # metres by which its edge strays
    darkens: float = 0.85  # how nearly its heart becomes `deep`
    litter: tuple[str, ...] = ()  # motifs strewn along its top
    hanging: tuple[str, ...] = ()  # and hung under it
    caves: bool = False  # hollows in it have a back wall
    behind: bool = False  # the rock is laid over it


@dataclass(frozen=True)
class Weather:
    """One sort of particle in the air. Lengths are in heights of the screen, and colours are the palette's names."""

    count: int
    life: float
    radius: float
    color: str
    opacity: float = 1.0
    glows: bool = False  # it adds light, and hides nothing
    fade: tuple[str, float] | None = None  # its colour and opacity at death, unless it vanishes
    velocity: Point = (0.0, 0.0)
    spray: tuple[float, ...] = ()  # a random velocity on top of that: the greatest speed, a direction, and a fan
    in_the_sky: bool = False  # behind every layer, and not just behind the level
    style: Mapping[str, Any] = field(default_factory=dict)  # more arguments for `particles`


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    palette: Palette
    surfaces: Mapping[str, TerrainStyle]
    later: Palette = field(default_factory=dict)  # the sky and its light at the last hour that a level may have
    sun: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)  # x, y, the tightness of its glow, its rays
    sun_size: float = 0.0
    halo: float = 0.0  # of light around goo, for dark skies
    paper: bool = False
    weather: tuple[Weather, ...] = ()
    layers: tuple[Layer, ...] = ()
    foreground: tuple[Layer, ...] = ()

    def rgb(self, name: str) -> tuple[float, ...]:
        return self.palette[name][:3]


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return tuple(map(_plain, value))
    return ink(value) if isinstance(value, str) and value.startswith("#") else value


@functools.cache
def _read(name: str) -> Any:
    text = (ASSETS / "themes" / f"{name}.yaml").read_text(encoding="utf-8")
    return _plain(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def _layer(ridge: Any = None, motifs: Any = (), **rest: Any) -> Layer:
    return Layer(ridge=ridge and Ridge(**ridge), motifs=tuple(Scatter(**motif) for motif in motifs), **rest)


@functools.cache
def theme_named(name: str) -> Theme:
    common, own = _read("common"), _read(name)
    surfaces = {sort: TerrainStyle(**look | own["surfaces"].get(sort, {})) for sort, look in common["surfaces"].items()}
    layers = {plane: tuple(_layer(**layer) for layer in own.get(plane, ())) for plane in ("layers", "foreground")}
    weather = tuple(Weather(**sort) for sort in own.get("weather", {}).values())
    merged = {"palette": common["palette"] | own["palette"], "surfaces": surfaces, "weather": weather}
    return Theme(name, **own | layers | merged)
