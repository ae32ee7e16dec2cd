"""The order of a mod's levels: its islands, then what `addin.xml` lists, and then whatever else it holds."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from goo.geometry import Point
from goo.importing.level import Listing
from goo.importing.markup import Tag, prose
from goo.importing.mod import Mod
from goo.importing.source import stem_of
from goo.importing.values import enclosing

MAP = (12, 30, 88, 75)  # the part of a map, in percent, that every window shows
_MENUS = re.compile(r"island\d+|islandui|mapworldview")  # the retail game's menus are levels too


@dataclass
class Island:
    name: str
    levels: list[Listing]
    places: dict[str, Point] = field(default_factory=dict)


def plain_words(description: str) -> str:
    """
    >>> plain_words("<html><p>Caf&eacute;!</p><ul><li>Art: Ann</li><li>Music: Bo</li></ul></html>")
    'Café! Art: Ann; Music: Bo;'
    """
    text = re.sub("(?i)</li>", "; ", description[:20_000])
    return prose(html.unescape(re.sub("<[^<>]*>", " ", text)), 1000)


def islands_of(mod: Mod, title: str) -> Iterator[Island]:
    """Each level that the mod holds is in exactly one."""
    left = {key: file for key, file in mod.source.levels.items() if not _MENUS.fullmatch(key)} or dict(
        mod.source.levels
    )
    said = {_folder_of(tag).lower(): tag for tag in mod.addin.all("level")}
    known = set(left)

    def listings(tags: list[tuple[str, Tag]]) -> Iterator[Listing]:
        for key, tag in tags:
            if file := left.pop(key, None):
                own = said.get(key, tag)
                name = _wording(own.first("name")) or mod.strings.get(tag.word("name")) or _spaced(stem_of(file))
                teaser = _wording(own.first("subtitle")) or mod.strings.get(tag.word("text"), "")
                yield Listing(
                    file, name, teaser, tag.text("ocd") or own.first("ocd").content, tuple(tag.words("depends"))
                )
            elif key not in known and len(mod.source.halves) > 1:
                mod.notes.add("Levels that the mod lists and does not hold are left out", key)

    files = [file for file in mod.source.listed("res/islands") if re.fullmatch(r".+?(\.xml)+", file.name.lower())]
    for file in sorted(files, key=lambda file: (len(file.name), file.name.lower())):
        island, stem = mod.read(file), file.name.partition(".")[0]
        if levels := _in_order(list(listings([(tag.word("id"), tag) for tag in island.all("level")]))):
            name = prose(mod.strings.get(island.word("name"), island.text("name")), 200) or _spaced(stem)
            yield Island(name, levels, _places(mod, island.word("map") or stem, levels))
    if levels := list(listings([*said.items(), *((key, mod.read(None)) for key in list(left))])):
        yield Island(title, levels)


def _folder_of(level: Tag) -> str:
    return level.first("dir").content or level.text("dir")


def _wording(tag: Tag) -> str:
    return tag.text("text") or tag.content


def _spaced(name: str) -> str:
    """
    >>> _spaced("GoingUp_2")
    'Going Up 2'
    """
    return prose(re.sub(r"(?<=[a-z])(?=[A-Z0-9])|_", " ", name[:1].upper() + name[1:]), 200) or "Untitled"


def _in_order(levels: list[Listing]) -> list[Listing]:
    """Each after those that it depends on. A circle is broken at its first."""
    waiting, ordered = {level.key: level for level in levels}, []
    while waiting:
        ready = (key for key, level in waiting.items() if not any(name in waiting for name in level.depends))
        ordered.append(waiting.pop(next(ready, next(iter(waiting)))))
    return ordered


def _places(mod: Mod, name: str, levels: list[Listing]) -> dict[str, Point]:
    """From the buttons of the island's own scene, if it has one for each."""
    scene = mod.read(mod.source.find(f"res/levels/{name}/{name}.scene", ".xml", ""))
    buttons = {tag.word("id").removeprefix("lb_"): tag.place() for tag in scene.all("button")}
    if len(levels) < 2 or not all(level.key in buttons for level in levels):
        return {}
    area = enclosing((buttons[level.key] for level in levels), margin=0.5)

    def percent(value: float, axis: int) -> float:
        return round(MAP[axis] + (MAP[axis + 2] - MAP[axis]) * (value - area[axis]) / (area[axis + 2] - area[axis]), 1)

    return {level.key: (percent(buttons[level.key].real, 0), percent(buttons[level.key].imag, 1)) for level in levels}
