"""Making one shape of several bodies or pieces of terrain, and taking it apart again."""

from collections.abc import Collection
from typing import Any

import numpy as np

from goo.errors import GooError
from goo.geometry import tidy
from goo.level import limits
from goo.level.model import Level
from goo.level.records import ListOf
from goo.level.references import following, redirected
from goo.level.shapes import Compound, Part, Tiles, outlines, signed_area
from goo.level.solids import Body
from goo.level.winding import inside
from goo.screens.editor import edits
from goo.screens.editor.items import Ref

LIGHTEST = 0.001  # kg, as a level allows


def _parts_of(item: Any, fields: Collection[str]) -> list[Part]:
    """Each is given the item's own values of some fields, where it has them."""
    shape, own = item.shape, {field: value for field, value in item.extras if field in fields}
    shape = edits.as_polygon(shape) if isinstance(shape, Tiles) else shape
    return [part.changed(**own) for part in (shape.parts if isinstance(shape, Compound) else [Part(shape)])]


def group(level: Level, selection: Collection[Ref]) -> tuple[Level, list[Ref]]:
    """The first takes in the others' shapes, mass and joints, and whatever referred to them."""
    refs = sorted(ref for ref in selection if ref.section in ("bodies", "terrain"))
    if len(refs) < 2 or refs[0].section != refs[-1].section:
        raise GooError("Select two or more bodies, or two or more pieces of terrain, to group them.")
    items = [ref.of(level) for ref in refs]
    per_part = {key.field: key.default for key in Part.added_keys()}
    parts = tuple(part for item in items for part in _parts_of(item, per_part))
    if len(parts) > limits.PARTS:
        raise GooError(f"A shape has at most {limits.PARTS} parts.")
    whole = items[0].changed(shape=Compound(parts), **per_part)
    if isinstance(whole, Body):
        names = [item.id for item in items if item.id]
        # A joint between two of them would now join the whole to itself.
        items = [redirected(item, "body", dict.fromkeys(names)) for item in items]
        whole = whole.changed(id=next(iter(names), None), mass=tidy(sum(item.mass for item in items)), **_joints(items))
        level = following(level, "bodies", dict.fromkeys(names, whole.id))
    level = edits.put(level, {refs[0]: whole})
    others = {ref.place for ref in refs[1:]}
    kept = (item for place, item in enumerate(getattr(level, whole.section)) if place not in others)
    return edits.with_section(level, whole.section, kept), refs[:1]


def _joints(bodies: list[Body]) -> dict[str, tuple[Any, ...]]:
    """By field, all that the bodies list, as far as one body has room for it."""
    return {
        key.field: tuple(joint for body in bodies for joint in getattr(body, key.field))[: key.type.most]
        for key in Body.keys_of(ListOf)
        if isinstance(key.type, ListOf)
    }


def ungroup(level: Level, selection: Collection[Ref]) -> tuple[Level, list[Ref]]:
    refs = [ref for ref in sorted(selection) if isinstance(getattr(ref.of(level), "shape", None), Compound)]
    if not refs:
        raise GooError("Select a shape that has parts, to ungroup it.")
    made = []
    for ref in refs:
        whole = ref.of(level)
        first, *others = _bodies_of(whole) if isinstance(whole, Body) else _pieces_of(whole)
        level = edits.put(level, {ref: first})
        for piece in others:
            level, new = edits.add(level, piece)
            made.append(new)
    return level, [*refs, *made]


def _pieces_of(whole: Any) -> list[Any]:
    return [whole.changed(shape=part.shape, **dict(part.extras)) for part in whole.shape.parts]


def _bodies_of(whole: Body) -> list[Body]:
    """They share its mass by area. Each hinge stays with the part that it is on, and all else with the first."""
    pieces = _pieces_of(whole)
    loops = [outlines(piece.shape) for piece in pieces]
    areas = np.array([signed_area(*loop) for loop in loops]) + 1e-12
    owners = [np.argmax([inside(np.array([hinge.at]), loop)[0] for loop in loops]) for hinge in whole.hinges]
    bare = {"id": None, **{key.field: () for key in Body.keys_of(ListOf)}}
    return [
        piece.changed(**bare if place else {}).changed(
            mass=max(tidy(whole.mass * areas[place] / areas.sum()), LIGHTEST),
            hinges=tuple(hinge for hinge, owner in zip(whole.hinges, owners, strict=True) if owner == place),
        )
        for place, piece in enumerate(pieces)
    ]
