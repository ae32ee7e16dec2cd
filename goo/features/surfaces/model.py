from goo.level.field_types import Flag
from goo.level.keys import Component, key
from goo.level.model import Level
from goo.level.shapes import Compound, Part, Shape
from goo.level.solids import Body, Ground


class Touch(Component):
    """Each acts whether or not the shape is solid."""

    hosts = (Ground, Body, Part)

    deadly: bool = key(Flag(), "It destroys the goo that touches it.", default=False)
    spiky: bool = key(Flag(), "Likewise, but it spares spikeproof goo.", default=False)
    grinds: bool = key(Flag(), "It bursts goo that contains other goo, and no other.", default=False)
    detaches: bool = key(Flag(), "A node that touches it comes off its structure.", default=False)
    turnback: bool = key(Flag(), "Goo that walks into it turns round.", default=False)
    fence: bool = key(Flag(), "Likewise, but goo on a structure passes.", default=False)


def tagged_parts(solid: Ground | Body) -> list[tuple[Part, Touch]]:
    parts = solid.shape.parts if isinstance(solid.shape, Compound) else ()
    return [(part, touch) for part in parts if (touch := part.get(Touch))]


def has_tags(level: Level) -> bool:
    return level.holds(Touch) or any(map(tagged_parts, level.terrain)) or any(map(tagged_parts, level.bodies))


def shape_with(tag: str, solid: Ground | Body) -> Shape | None:
    """As much of it as has a tag."""
    if getattr(solid, tag):
        return solid.shape
    parts = tuple(part for part, touch in tagged_parts(solid) if getattr(touch, tag))
    return Compound(parts) if parts else None
