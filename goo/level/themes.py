"""A theme as it is written: the keys in which it differs from the one that it is `like`.

The built-in ones in `assets/themes` are written in the same way. Lengths in the backdrop are heights of the screen.
"""

from collections.abc import Iterator
from typing import Any, TypeVar

from goo.geometry import Point
from goo.level.field_types import (
    Choice,
    Color,
    FieldType,
    FileName,
    Flag,
    Number,
    Plain,
    ReadContext,
    Schema,
)
from goo.level.keys import Declared, Flaw, key
from goo.level.motifs import MOTIF, SMALL_MOTIF
from goo.level.palette import Palette, PaletteColor, Sky
from goo.level.records import CheckedRecord, ListOf, RecordType
from goo.level.sequences import Numbers, Several
from goo.level.tree import Entries, Items, Node, Scalar, keyword
from goo.level.weather import WEATHER, Weather

THEMES = ("meadow", "coast", "foundry", "drains", "peaks", "moons", "lab")
PATTERNS = ("earth", "strata", "plates", "craters", "bricks", "ice", "dimples", "hatching", "wood", "granite", "steel")
MOST_COPIES, MOST_COVER = 300, 20  # in one layer: motifs, and the sum of their sizes squared

AnyRecord = TypeVar("AnyRecord", bound=Declared)
_SHARE, _LEVEL = Number(0, 1), Number(-1, 2)


def _change(field_type: FieldType, help: str, name: str = "") -> Any:
    return key(field_type, help, default=None, unset="as it was", name=name)


class Surface(Declared):
    noun = "the look of a surface"

    pattern: str | None = _change(Choice(PATTERNS), "What its face is painted with.")
    color: str | None = _change(Color(), "The colour of that.")
    deep: str | None = _change(Color(), "The colour of its heart.")
    darkens: float | None = _change(_SHARE, "How nearly its heart takes that colour.")
    rim: str | None = _change(Color(), "The light on its edge.")
    outline: str | None = _change(Color(), "The line around it.")
    turf: str | None = _change(Color(), "The grass, snow or rust on its top.")
    turf_shade: str | None = _change(Color(), "The underside of that.")
    depth: float | None = _change(Number(0, 0.3, "m"), "How thick the turf is.")
    drips: float | None = _change(Number(0, 0.2, "m"), "How far the turf hangs in scallops.")
    blades: float | None = _change(Number(0, 0.3, "m"), "How tall its grass stands.")
    rough: float | None = _change(Number(0, 0.15, "m"), "How far its painted edge strays.")
    litter: tuple[str, ...] | None = _change(Several(SMALL_MOTIF, 12), "Motifs strewn along its top.")
    hanging: tuple[str, ...] | None = _change(Several(SMALL_MOTIF, 12), "Motifs hung under it.")
    caves: bool | None = _change(Flag(), "Its hollows have a back wall.")


_SURFACE = RecordType(Surface)


class Surfaces(Declared):
    noun = "the surfaces"

    rock: Surface | None = _change(_SURFACE, "Ordinary terrain.")
    ice: Surface | None = _change(_SURFACE, "Ice.")
    rubber: Surface | None = _change(_SURFACE, "Rubber.")
    rubble: Surface | None = _change(_SURFACE, "What a bomb breaks.")
    red_planet: Surface | None = _change(_SURFACE, "The first planet of every three.")
    green_planet: Surface | None = _change(_SURFACE, "The second.")
    gold_planet: Surface | None = _change(_SURFACE, "The third.")


class Scatter(Declared):
    noun = "some motifs"

    motif: str = key(MOTIF, "What they are.")
    size: Point = key(Numbers(("least", "most"), Number(0.005, 1)), "How large.")
    count: int = key(Number(0, MOST_COPIES, whole=True), "So many, spread along the layer.", default=0)
    at: tuple[float, ...] = key(
        Several(Number(-1.6, 1.6), 32), "And one at each of these, from its middle.", default=()
    )
    heights: Point | None = key(
        Numbers(("least", "most"), _LEVEL), "Where they float.", default=None, unset="they stand on the ridge"
    )


class Ridge(Declared):
    noun = "a ridge"

    height: float = key(Number(0, 1.2), "Its mean height above the layer's base.")
    relief: float = key(Number(0, 0.5), "How far it rises and falls.")
    lit: str = key(Color(), "Its sunny side.")
    shaded: str = key(Color(), "Its other side.")
    waves: int = key(Number(1, 40, whole=True), "Hills along the layer.", default=5)
    jagged: float = key(_SHARE, "From hills to peaks.", default=0.0)
    snow: float = key(Number(0, 9), "The height of the snow line.", default=9.0, unset="no snow")


class Layer(Declared):
    noun = "a layer"

    base: float = key(_LEVEL, "The height of its foot above that of the screen.")
    height: float = key(Number(0.05, 1.2), "From there to the top of all that is painted on it.")
    parallax: float = key(_SHARE, "How fast it slides as the camera moves, where 1 is the level.", default=0.0)
    drift: float = key(Number(-1, 1), "How far it slides by itself in a second.", default=0.0)
    haze: Point = key(Numbers(("foot", "top"), _SHARE), "How far it fades into the mist.", default=(0.0, 0.0))
    mist: str = key(PaletteColor(), "The colour of that.", default="mist")
    sharpness: float = key(Number(0.1, 1), "Below 1 it is out of focus.", default=1.0)
    ridge: Ridge | None = key(RecordType(Ridge), "Land, or with no relief the sea.", default=None)
    motifs: tuple[Scatter, ...] = key(ListOf(RecordType(Scatter), 16), "What stands or floats there.", default=())

    def flaws(self) -> Iterator[Flaw]:
        copies = [(each.count + len(each.at), max(each.size)) for each in self.motifs]
        if (total := sum(count for count, _ in copies)) > MOST_COPIES:
            yield Flaw("motifs", f"This layer has {total:,} motifs.", f"The limit is {MOST_COPIES}.")
        elif sum(count * size**2 for count, size in copies) > MOST_COVER:
            yield Flaw("motifs", "These motifs would cover the layer many times over.", "Use fewer or smaller ones.")


class _Layers(ListOf):
    """Also `none`, since a key that is left out keeps the layers that there were."""

    def read(self, node: Node, context: ReadContext) -> tuple[Any, ...]:
        return () if isinstance(node, Scalar) and keyword(node.text) == "none" else super().read(node, context)

    def write(self, value: tuple[Any, ...]) -> Plain:
        return super().write(value) if value else "none"

    def describe(self) -> str:
        return f"a list of up to {self.most} layers, or none"

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), {"const": "none"}]}


class ThemeName(FileName):
    noun = "a .theme file"
    suffixes = (".theme",)
    built_in = THEMES


class OwnTheme(Declared):
    noun = "a theme"
    shorthand = "like"

    like: str = key(ThemeName(), "The theme that supplies whatever is left out.", default=THEMES[0])
    backdrop: bool | None = _change(Flag(), "If false, it has none of that theme's layers, sun or weather.")
    tint: str | None = _change(Color(), "The light that falls on all but goo, bodies, machines and lamps.")
    hour: float | None = key(
        _SHARE, "How far the sky is from `palette` to `later`.", default=None, unset="by the level's name"
    )
    sun: tuple[float, ...] | None = _change(
        Numbers(("x", "y", "tightness", "rays"), Number(-2, 100)), "Its place on the screen, and its glow."
    )
    sun_size: float | None = _change(Number(0, 0.5), "The radius of its disc.")
    halo: float | None = _change(_SHARE, "The light around dark goo, for dark skies.")
    paper: bool | None = _change(Flag(), "The sky is graph paper.")
    weather: tuple[Weather, ...] | None = _change(WEATHER, "What is in the air.")
    palette: Palette | None = _change(RecordType(Palette), "Its colours.")
    later: Sky | None = _change(RecordType(Sky), "The sky at the last hour.")
    surfaces: Surfaces | None = _change(RecordType(Surfaces), "How terrain looks.")
    layers: tuple[Layer, ...] | None = _change(_Layers(CheckedRecord(Layer), 8), "The backdrop, from the back.")
    foreground: tuple[Layer, ...] | None = _change(_Layers(CheckedRecord(Layer), 2), "Layers in front of terrain.")


class ThemeType(RecordType):
    """A level's theme. One that changes nothing is just its name."""

    model: type[Declared] = OwnTheme

    def is_file(self, value: object) -> bool:
        return ThemeName().is_file(value)

    def read(self, node: Node, context: ReadContext) -> str | OwnTheme:
        if isinstance(node, Scalar | Items):
            return ThemeName().read(node, context)
        return simplified(super().read(node, context))

    def write(self, value: str | OwnTheme) -> Plain:
        return value if isinstance(value, str) else {"like": value.like, **self.differences(value, self.defaults)}

    def describe(self) -> str:
        return f"{', '.join(THEMES)}, the name of a .theme file, or the keys of a theme"


class _ThemeFile(RecordType):
    def read(self, node: Node, context: ReadContext) -> OwnTheme:
        theme = super().read(node, context)
        if theme.like not in THEMES:
            place = (node.find("like") if isinstance(node, Entries) else None) or node
            context.report.add(place, "A theme's file cannot name another.", "Start from a built-in theme.")
        return theme


THEME_FILE = _ThemeFile(OwnTheme)


def in_full(theme: str | OwnTheme) -> OwnTheme:
    return OwnTheme(theme) if isinstance(theme, str) else theme


def simplified(theme: OwnTheme) -> str | OwnTheme:
    return theme.like if theme == OwnTheme(theme.like) else theme


def overlaid(base: AnyRecord, changes: AnyRecord) -> AnyRecord:
    """Key by key, into the records within."""
    merged = {}
    for each in base.keys().values():
        old, new = getattr(base, each.field), getattr(changes, each.field)
        if new is not None:
            merged[each.field] = overlaid(old, new) if isinstance(old, Declared) else new
    return base.changed(**merged)
