"""Our themes, motifs, weather and sounds, in place of the retail art that a mod only names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from goo.geometry import Rectangle
from goo.importing.art import Resources
from goo.importing.fields import Forces
from goo.importing.markup import Tag
from goo.importing.notes import Notes
from goo.importing.scenery import BACKDROP, Scenery
from goo.importing.shapes import Shapes
from goo.importing.values import Keys, colour, pair

MOST_MOTIFS = 40
APART = 0.9  # metres between two of one motif

# Each by the words that call for it, in the name of a picture, a sound or an effect.
_THEMES = {
    "meadow": "tree|bush|grass|cliff|hill|leaf|flower",
    "coast": "ocean|sea(?!m)|wave|beach|water|rain|storm|island",
    "foundry": "factory|gear|cog|machine|robot|metal|girder|smoke|lava|industr|spike",
    "moons": "planet|space|moon|stars|night|(?<![a-z])ish(?![a-z])",
}
_WEATHER = {
    "snow": "snow",
    "rain": "rain",
    "leaves": "lea(f|ves)",
    "fog": "mist|fog",
    "bubbles": "bubble",
    "soot": "blackballs|ash",
    "gusts": "wind|breez",
    "embers": "ember|spark",
    "fireflies": "firefl",
    "confetti": "confetti",
}
_AMBIENCE = {
    "rainfall": "rain|storm",
    "waves": "ocean|wave|water",
    "breeze": "wind|breez",
    "machinery": "factory|machin|gear|grind|motor",
    "drips": "drip|cave",
    "crickets": "night|cricket",
}
_STANDING = {
    "tree": "tree",
    "bush": "bush|shrub",
    "flower": "flower",
    "tuft": "grass",
    "fence": "fence",
    "lamp": "lamp",
}
_FLOATING = {"cloud": "cloud", "gear": "gear|cog|wheel"}


def _called_for(table: dict[str, str], names: Iterable[str]) -> list[str]:
    """The most often first."""
    votes = Counter(ours for name in names for ours, words in table.items() if re.search(words, name))
    return [ours for ours, _ in votes.most_common()]


def theme_of(scene: Tag, scenery: Scenery, forces: Forces, notes: Notes) -> Keys:
    names = [layer.name for layer in scenery.missing]
    like = "moons" if not forces.gravity else next(iter(_called_for(_THEMES, names)), "meadow")
    theme: Keys = {"like": like, "weather": _weather(scene, scenery, notes) or None, "palette": {}}
    if scenery.has_backdrop:
        sky = colour(scene.numbers("backgroundcolor")) or "#000000"
        theme |= {
            "like": "meadow",
            "backdrop": False,
            "palette": dict.fromkeys(("zenith", "middle", "horizon", "glow"), sky),
        }
    if forces.water_colour:
        theme["palette"] |= dict.fromkeys(("shallows", "depths"), forces.water_colour)
    for name in names:
        notes.add("Our own scenery stands in for pictures that the mod does not hold", name)
    if scenery.dressed:
        notes.add("Geometry that has no art in the mod is dressed in one of our themes")
    return theme | {"palette": theme["palette"] or None}


def _weather(scene: Tag, scenery: Scenery, notes: Notes) -> list[str]:
    sorts = []
    for tag in scene.children("particles"):
        hidden = scenery.has_backdrop and tag.number("depth") < BACKDROP  # weather would be in front of the wall
        found = [] if hidden else _called_for(_WEATHER, [tag.word("effect")])[:1]
        notes.add(
            "Particle effects are our own weather" if found else "Particle effects are left out", tag.text("effect")
        )
        sorts += found
    return list(dict.fromkeys(sorts))[:3]


def sounds_of(level: Tag, resources: Resources) -> Keys:
    music, loop = level.first("music").text("id"), level.first("loopsound").text("id")
    likeness = next(iter(_called_for(_AMBIENCE, [resources.name_of(loop)])), None)
    return {
        "music": resources.sound(music) if music else None,
        "ambience": (resources.sound(loop) or likeness) if loop else None,
    }


def stand_ins(scenery: Scenery, forces: Forces, ground: Shapes, view: Rectangle) -> list[Keys]:
    placed: list[Keys] = []
    for motif in _motifs(scenery, forces, ground, view):
        alike = (each for each in placed if each["motif"] == motif["motif"])
        if all(abs(complex(*each["at"]) - complex(*motif["at"])) > APART for each in alike):
            placed.append(motif | {"variant": len(placed) % 4 + 1})
        if len(placed) == MOST_MOTIFS:
            break
    return placed


def _motifs(scenery: Scenery, forces: Forces, ground: Shapes, view: Rectangle) -> Iterator[Keys]:
    for left, bottom, right, _ in (cloud["area"] for cloud in forces.clouds if not scenery.is_whole):
        size = round(min(max((right - left) / 3, 0.3), 20), 2)
        yield {
            "motif": "cloud",
            "at": pair(complex((left + right) / 2, bottom - 0.2)),
            "size": [size, min(size, 0.8)],
            "haze": 0,
        }
    for layer in (layer for layer in scenery.missing if not layer.piece):
        size = round(min(max((abs(layer.scale.real) + abs(layer.scale.imag)) / 2, 0.6), 1.5), 2)
        if found := _called_for(_FLOATING, [layer.name]):
            depth = round(max(-layer.depth / 100, 0), 2)
            keys = {"at": pair(layer.at), "depth": depth, "viewpoint": pair(layer.at), "spin": layer.keys.get("spin")}
            yield {"motif": found[0], "size": size, **keys}
        elif (found := _called_for(_STANDING, [layer.name])) and (foot := _ground_near(layer.at, ground, view)):
            yield {"motif": found[0], "size": size, "at": pair(foot)}


def _ground_near(at: complex, ground: Shapes, view: Rectangle) -> complex | None:
    """The nearest place above or below at which something could stand, with headroom."""
    if not view[0] < at.real < view[2]:
        return None
    column = at + 1j * np.arange(-5, 2.5, 0.05)
    solid = ground.near(at, 6).gap(column) < 0
    tops = [nth for nth in np.flatnonzero(solid[:-1] & ~solid[1:]) if not solid[nth + 1 : nth + 20].any()]
    return min(
        (complex(column[nth]) for nth in tops if column[nth].imag > view[1]),
        key=lambda top: abs(top - at),
        default=None,
    )
