"""The colours of a theme. Motifs are painted in them, so one palette recolours a whole landscape."""

from typing import Any

from goo.errors import did_you_mean, quote
from goo.level.field_types import Color, ReadContext, Schema
from goo.level.keys import Declared, key
from goo.level.problems import FieldError
from goo.level.tree import Node, keyword, word_of


def _color(help: str) -> Any:
    return key(Color(), help, default=None, unset="as it was")


class Sky(Declared):
    noun = "the sky"

    zenith: str | None = _color("The top of the sky.")
    middle: str | None = _color("Its middle.")
    horizon: str | None = _color("Its foot.")
    glow: str | None = _color("Around the sun.")
    light: str | None = _color("What falls on the backdrop.")


class Palette(Sky):
    noun = "a palette"

    mist: str | None = _color("What distance fades things to.")
    dusk: str | None = _color("What the corners of the screen leave of white.")
    aura: str | None = _color("The light on the rim of goo.")
    cloud: str | None = _color("Clouds.")
    cloud_shade: str | None = _color("Their undersides, and smoke.")
    silhouette: str | None = _color("Ferns and reeds.")
    leaf: str | None = _color("Foliage in the shade.")
    leaf_light: str | None = _color("Foliage in the sun.")
    wood: str | None = _color("Trunks, fences and signs.")
    stone: str | None = _color("Boulders and masonry.")
    iron: str | None = _color("Lamp posts and factories.")
    accent: str | None = _color("Roofs, berries and flags.")
    petal: str | None = _color("Whitewash, sails and pale flowers.")
    lamp: str | None = _color("Lamps and lit windows.")
    crystal: str | None = _color("Crystals and fireflies.")
    pipe: str | None = _color("Pipes.")
    shallows: str | None = _color("The top of water.")
    depths: str | None = _color("Its bottom.")
    cave: str | None = _color("The back wall of hollows.")
    chalk: str | None = _color("Marks that are no part of the world, such as goals and wind.")


class PaletteColor(Color):
    """A colour, or the name of one of the palette's."""

    def read(self, node: Node, context: ReadContext) -> str:
        names, word = Palette.keys(), keyword(word_of(node))
        try:
            return word if word in names else super().read(node, context)
        except FieldError:
            raise FieldError(node, f"{quote(word)} is not a colour.{did_you_mean(word, names)}") from None

    def describe(self) -> str:
        return f"{super().describe()}, or the name of one in the palette"

    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), {"enum": list(Palette.keys())}]}
