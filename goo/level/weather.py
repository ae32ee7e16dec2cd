"""What is in the air. Lengths are heights of the screen. The built-in sorts are in `assets/weather.yaml`."""

from functools import cache
from typing import Any

from goo.geometry import Point
from goo.level.field_types import Choice, FieldType, Flag, Number, Plain, ReadContext
from goo.level.keys import Declared, key
from goo.level.palette import PaletteColor
from goo.level.records import RecordType, Table
from goo.level.sequences import Numbers, Several
from goo.level.side_files import read_side_file
from goo.level.tree import Entries, Node
from goo.resources import ASSETS

SORTS = (
    *("pollen", "petals", "leaves", "rain", "downpour", "gusts", "snow", "blizzard", "fog"),
    *("dust", "embers", "soot", "bubbles", "confetti", "fireflies", "stars", "meteors"),
)
_SHARE = Number(0, 1)


def _change(field_type: FieldType, help: str) -> Any:
    return key(field_type, help, default=None, unset="as it was")


class Weather(Declared):
    noun = "a sort of weather"
    shorthand = "like"

    like: str = key(Choice(SORTS), "The sort that supplies whatever is left out.", default=SORTS[0])
    count: int | None = _change(Number(0, 1000, whole=True), "How many particles. Large ones are thinned out.")
    life: float | None = _change(Number(0.2, 60, "s"), "How long each lasts.")
    radius: float | None = _change(Number(0.0005, 0.25), "That of the larger ones.")
    shrinks: bool | None = _change(Flag(), "Each dwindles to nothing.")
    color: str | None = _change(PaletteColor(), "Their colour.")
    opacity: float | None = _change(_SHARE, "How much they hide.")
    brightness: float | None = _change(Number(0, 4), "Above 1, they also give light.")
    glows: bool | None = _change(Flag(), "They give light, and hide nothing.")
    fade: str | None = _change(PaletteColor(), "The colour that each fades to.")
    fade_opacity: float | None = _change(_SHARE, "And the opacity.")
    velocity: Point | None = _change(Numbers(("x", "y"), Number(-3, 3)), "How they all move in a second.")
    spray: tuple[float, ...] | None = _change(
        Numbers(("speed", "direction", "fan"), Number(-7, 7)), "A random velocity on top of that, with radians."
    )
    drag: float | None = _change(Number(0, 10, "1/s"), "How soon they slow down.")
    tail: float | None = _change(Number(0, 0.5, "s"), "The travel that each trails behind it.")
    flutter: float | None = _change(Number(0, 0.1), "How far they waver.")
    soft: float | None = _change(Number(0, 2), "Their blur, in radii.")
    hollow: float | None = _change(Number(0, 0.25), "Makes them rings with walls so thick.")
    tumble: float | None = _change(Number(0, 20, "radians a second"), "Makes them chips that turn so fast.")
    dawn: float | None = _change(_SHARE, "The share of its life in which each fades in.")
    in_the_sky: bool | None = _change(Flag(), "They are behind every layer, and not just behind the level.")


class _Sort(RecordType):
    def read(self, node: Node, context: ReadContext) -> Weather:
        return super().read(node, context) if isinstance(node, Entries) else Weather(Choice(SORTS).read(node, context))

    def write(self, value: Weather) -> Plain:
        changes = self.differences(value, self.defaults | {"like": value.like})
        return {"like": value.like, **changes} if changes else value.like

    def describe(self) -> str:
        return "a sort of weather, such as rain, or the keys of one"


WEATHER = Several(_Sort(Weather), 6)


@cache
def built_in_weather() -> dict[str, Weather]:
    return read_side_file(ASSETS / "weather.yaml", Table(RecordType(Weather), len(SORTS)))
