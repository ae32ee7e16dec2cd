"""A level's sky, palette and weather, in the form in which they are drawn. `goo.level.themes` says what each means."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from goo.graphics.brush import WHITE, Ink, ink
from goo.level.keys import Declared
from goo.level.model import Level
from goo.level.own_theme import theme_of
from goo.level.themes import Layer, OwnTheme, overlaid
from goo.level.weather import Weather, built_in_weather
from goo.render.picture_files import StoredPicture

Palette = Mapping[str, Ink]

_UNTINTED = ("light", "dusk", "aura", "lamp", "crystal", "pipe", "chalk")  # they are lights, or must stay plain to see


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
    depth: float = 0.0
    drips: float = 0.0
    blades: float = 0.0
    rough: float = 0.0
    darkens: float = 0.85
    litter: tuple[str, ...] = ()
    hanging: tuple[str, ...] = ()
    caves: bool = False
    behind: bool = False  # the rock is laid over it
    tiling: tuple[StoredPicture, float] | None = (
        None  # in place of the pattern, lit by `color`, and so many metres wide
    )


@dataclass(frozen=True, eq=False)
class Theme:
    name: str  # of the built-in one that it starts from
    tint: Ink
    palette: Palette
    later: Palette
    surfaces: Mapping[str, TerrainStyle]
    weather: tuple[Weather, ...]
    hour: float | None
    sun: tuple[float, ...]
    sun_size: float
    halo: float
    paper: bool
    layers: tuple[Layer, ...]
    foreground: tuple[Layer, ...]

    def rgb(self, name: str) -> tuple[float, ...]:
        return self.palette[name][:3]

    def ink(self, colour: str) -> Ink:
        """One of the palette's by its name, or any other in this theme's light."""
        return self.palette.get(colour) or lit(ink(colour), self.tint)

    @functools.cached_property
    def colours(self) -> tuple[Ink, ...]:
        """A key for what is painted with it."""
        return self.tint, *self.palette.values()


def lit(colour: Ink, light: Ink) -> Ink:
    return colour[0] * light[0], colour[1] * light[1], colour[2] * light[2], colour[3]


def theme_for(level: Level) -> Theme:
    return _drawn(theme_of(level))


@functools.lru_cache(maxsize=16)
def _drawn(written: OwnTheme) -> Theme:
    tint, given = ink(written.tint or "#ffffff"), _stated(written)

    def in_ink(record: Declared) -> dict[str, Any]:
        values = _stated(record)
        colours = {name: value for name, value in values.items() if isinstance(value, str) and value[0] == "#"}
        return values | {name: lit(ink(code), WHITE if name in _UNTINTED else tint) for name, code in colours.items()}

    given |= {
        "name": written.like,
        "tint": tint,
        "palette": in_ink(given["palette"]),
        "later": in_ink(given["later"]),
        "surfaces": {name: TerrainStyle(**in_ink(look)) for name, look in _stated(given["surfaces"]).items()},
        "weather": tuple(overlaid(built_in_weather()[sort.like], sort) for sort in given["weather"]),
        "hour": written.hour,
    }
    return Theme(**{field.name: given[field.name] for field in fields(Theme)})


def _stated(record: Declared) -> dict[str, Any]:
    return {name: value for name in record.keys() if (value := getattr(record, name)) is not None}  # noqa: SIM118
