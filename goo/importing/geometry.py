"""A scene's geometry, read into pieces. `solids.py` turns them into terrain and bodies."""

import cmath
import math
from dataclasses import dataclass, field

from goo.importing.markup import Tag
from goo.importing.notes import Notes
from goo.importing.shapes import Shape, shape_of
from goo.importing.values import MASS, TICKS, Keys

MOST_SHAPES = 1500
SPECK = 0.15  # metres from centre to corner
USUAL_DENSITY = 5.0  # kg/m², where no mass is stated
FASTEST_SPIN = 12.0  # radians a tick, which is just within what a level may state

TOUCH = {
    "deadly": "deadly",
    "mostlydeadly": "spiky",
    "detaching": "detaches",
    "ballbuster": "grinds",
    "stopsign": "fence",
}
_MATERIALS: dict[str, Keys] = {  # by a word in the name
    "ice": {"surface": "ice", "friction": 0.03},
    "slick": {"friction": 0.05},
    "slip": {"friction": 0.05},
    "bounc": {"surface": "rubber", "bounce": 0.8},
    "rubber": {"surface": "rubber", "bounce": 0.8},
    "stick": {"friction": 3},
}


@dataclass(eq=False)
class Part:
    tag: Tag
    shape: Shape
    keys: Keys  # those of terrain
    mass: float


@dataclass(eq=False)
class Piece:
    """One of the scene's own children: a shape, or a `compositegeom` of several."""

    tag: Tag
    parts: list[Part]
    static: bool
    spin: float  # degrees a second
    hinges: list[Keys] = field(default_factory=list)
    id: str = ""  # if it is a body

    @property
    def is_body(self) -> bool:
        return not self.static or bool(self.spin)

    @property
    def centre(self) -> complex:
        return sum(part.shape.at * part.shape.area for part in self.parts) / sum(part.shape.area for part in self.parts)

    def has(self, key: str) -> bool:
        return any(part.keys.get(key) for part in self.parts)

    def answers_to(self, name: str) -> bool:
        return name in (self.tag.word("id"), *(part.tag.word("id") for part in self.parts))


def spin_of(tag: Tag, attribute: str) -> float:
    return round(math.degrees(tag.number(attribute, 0, -FASTEST_SPIN, FASTEST_SPIN) * TICKS), 2)


def pieces_of(scene: Tag, materials: dict[str, Tag], notes: Notes) -> list[Piece]:
    pieces, count = [], 0
    for tag in scene.children("rectangle", "circle", "line", "compositegeom"):
        compound = tag.name == "compositegeom"
        frame = (tag.place(), cmath.rect(1, tag.number("rotation"))) if compound else (0j, 1 + 0j)
        shapes = [(each, shape_of(each, *frame)) for each in (tag.all("rectangle", "circle") if compound else [tag])]
        if not shapes or not all(shape for _, shape in shapes):
            notes.add("Geometry with no size is left out", tag.text("id") or tag.name)
        parts = [
            Part(each, shape, _keys(each, tag, materials, notes), each.number("mass", 0, 0, 1e9) / MASS)
            for each, shape in shapes
            if shape
        ]
        if (count := count + len(parts)) > MOST_SHAPES:
            notes.add(f"Geometry past the first {MOST_SHAPES:,} shapes is left out")
            break
        if parts:
            _share_mass(parts, tag.number("mass", 0, 0, 1e9) / MASS)
            weighed = "mass" in tag or any("mass" in part.tag for part in parts)
            static = tag.name == "line" or tag.flag("static", default=not weighed)
            if static and not compound and _is_marker(parts[0]):
                parts[0].keys["solid"] = False
            pieces.append(Piece(tag, parts, static, 0.0 if tag.name == "line" else spin_of(tag, "rotspeed")))
    return pieces


def _is_marker(part: Part) -> bool:
    """A speck that is only there for its tag. Our goo, which jostles, would jam behind it."""
    return abs(part.shape.half) + part.shape.radius < SPECK and any(name in part.keys for name in TOUCH.values())


def _share_mass(parts: list[Part], whole: float) -> None:
    """Those with no mass are as dense as the others, or as the whole."""
    weighed = [part for part in parts if part.mass]
    mass = sum(part.mass for part in weighed) or whole
    density = mass / sum(part.shape.area for part in weighed or parts) if mass else USUAL_DENSITY
    for part in parts:
        part.mass = max(part.mass or density * part.shape.area, 1e-6)


def _keys(tag: Tag, parent: Tag, materials: dict[str, Tag], notes: Notes) -> Keys:
    words = {word for each in (parent, tag) for words in each.words("tag") for word in words.replace(" =", "=").split()}
    keys = _material(tag.word("material") or parent.word("material"), materials)
    for word in sorted(words):
        if word in TOUCH:
            keys[TOUCH[word]] = True
        elif word.startswith("break"):
            keys["breakable"] = True
        elif word == "geomkiller":
            keys["shreds"] = True
        elif word != "walkable" and not word.isdigit():
            notes.add("Tags with no counterpart are left out", word)
    if not tag.flag("contacts", parent.flag("contacts", True)) or words == {"stopsign"}:
        keys["solid"] = False
    elif tag.flag("nogeomcollisions", parent.flag("nogeomcollisions")):
        keys["solid"] = "goo"
    return keys


def _material(name: str, materials: dict[str, Tag]) -> Keys:
    if stated := materials.get(name):
        # Their friction runs to 100 and more, where all above 1 just means that nothing slides.
        friction, bounce = stated.number("friction", 1, 0), min(stated.number("bounce", 0, 0), 1)
        return {"friction": friction if friction < 1 else None, "bounce": bounce or None}
    return dict(next((keys for word, keys in _MATERIALS.items() if word in name), {}))
