"""Pieces of geometry as terrain, bodies, hinges and motors."""

import math
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from goo.geometry import Rectangle
from goo.importing.geometry import TOUCH, Part, Piece, spin_of
from goo.importing.markup import Tag
from goo.importing.notes import Notes
from goo.importing.shapes import Shape, Shapes
from goo.importing.values import Keys, fresh_id, pair
from goo.level import limits

MOST_CORNERS = 160  # of a body's parts, which leaves room for those where they cross
ROUND = 20  # the sides of a circle among a body's parts, if all would have too many
LOPSIDED = 0.1  # the share of a body's size by which spreading its mass evenly may move its centre of mass


class Solids:
    def __init__(self, pieces: list[Piece], scene: Tag, notes: Notes) -> None:
        self.pieces, self._notes = pieces, notes
        self.bodies = [piece for piece in pieces if piece.is_body]
        self.ground = Shapes(_solid_shapes([piece for piece in pieces if not piece.is_body]))
        self.all = Shapes(_solid_shapes(pieces))
        self._ids: set[str] = set()
        for piece in self.bodies:
            piece.id = self._new_id(piece.tag.text("id") or f"body-{len(self._ids) + 1}")
        for motor in scene.children("motor")[: limits.THINGS]:
            if (driven := self.named(motor.word("body"))) and driven.id:
                driven.spin = spin_of(motor, "speed")
        for hinge in scene.children("hinge")[: limits.THINGS]:
            self._add_hinge(hinge)
        for piece in self.bodies:
            self._drive(piece)

    def named(self, name: str, near: complex = 0j, but: Piece | None = None) -> Piece | None:
        """Of several with one id, the nearest."""
        found = [piece for piece in self.pieces if name and piece is not but and piece.answers_to(name)]
        return min(found, key=lambda piece: (not piece.id, _gap(piece, near)), default=None)

    def body_at(self, point: complex, reach: float) -> Piece | None:
        return next((piece for piece in self.bodies if _gap(piece, point) < reach), None)

    def sections(self, world: Rectangle, is_hidden: Callable[[Piece, Sequence[Part]], bool]) -> Keys:
        terrain: list[Keys] = []
        bodies: list[Keys] = []
        for piece in self.pieces:
            if piece.is_body:
                bodies += self._welded(piece, world, is_hidden(piece, piece.parts))
                continue
            # What breaks goes as one. All else may as well be apart, each with its own surface.
            for parts in _groups(piece.parts) if piece.has("breakable") else ([part] for part in piece.parts):
                if len(parts[0].shape.outline(world)) > 2:
                    terrain.append(_solid(parts, world) | {"invisible": is_hidden(piece, parts)})
        platforms = [{"body": piece.id, "spin": piece.spin} for piece in self.bodies if piece.static]
        return {"terrain": terrain, "bodies": bodies, "platforms": platforms}

    def _new_id(self, text: str) -> str:
        self._ids.add(name := fresh_id(text, self._ids))
        return name

    def _add_hinge(self, tag: Tag) -> None:
        at = tag.place("anchor")
        first = self.named(tag.word("body1"), at)
        second = self.named(tag.word("body2"), at, but=first)
        if any(name in tag and not piece for name, piece in (("body1", first), ("body2", second))):
            self._notes.add("A hinge names geometry that is not there", tag.text("body2" if first else "body1"))
        # One that turns or stands by itself can only be what the other is hinged to.
        if not first or first.static:
            first, second = second, first
        if not first or first.static:
            return
        if len(first.hinges) >= limits.HINGES:
            self._notes.add(f"Hinges past a body's first {limits.HINGES} are left out", first.id)
            return
        hinge: Keys = {"at": pair(at if "anchor" in tag else first.centre), "to": second and (second.id or None)}
        if "lostop" in tag or "histop" in tag:
            hinge["limits"] = [min(tag.number("lostop", -360, -3600), 0), max(tag.number("histop", 360, high=3600), 0)]
        first.hinges.append(hinge)
        if second and not second.id and self.ground.gap(at) < 0 and _gap(first, at) < 0:
            self._notes.add("Bodies that are hinged inside terrain are solid to goo alone", first.id)
            for part in first.parts:
                part.keys.setdefault("solid", "goo")

    def _drive(self, piece: Piece) -> None:
        if piece.static or not piece.spin:
            return
        if not piece.hinges:  # it may be the second body of a hinge, which is then turned about
            for other in self.bodies:
                for hinge in [each for each in other.hinges if each.get("to") == piece.id and "speed" not in each][:1]:
                    if not piece.hinges and "limits" not in hinge:
                        other.hinges.remove(hinge)
                        piece.hinges.append(hinge | {"to": other.id})
        if not piece.hinges and self._rests(piece):
            self._notes.add("A driven body that lies loose is only set spinning", piece.id)
            return
        if not piece.hinges:
            self._notes.add("A driven body with no hinge is given one at its centre", piece.id)
            piece.hinges.append({"at": pair(piece.centre)})
        min(piece.hinges, key=lambda hinge: abs(complex(*hinge["at"]) - piece.centre))["speed"] = piece.spin
        piece.spin = 0.0

    def _rests(self, piece: Piece) -> bool:
        """Whether it stands on the ground, as a wheel does."""
        feet = np.array(
            [
                corner
                for shape in (part.shape for part in piece.parts if "solid" not in part.keys)
                for corner in ([shape.at - 1j * shape.radius] if shape.radius else shape.outline((0, 0, 0, 0)))
            ]
        )
        return bool(len(feet)) and abs(self.ground.gap(feet).min()) < 0.15

    def _welded(self, piece: Piece, world: Rectangle, hidden: bool) -> Iterator[Keys]:
        """One body, unless it has too many parts, or some are far denser or less solid than others."""
        sorts: dict[object, list[Part]] = {}
        mean = sum(part.mass for part in piece.parts) / sum(part.shape.area for part in piece.parts)
        by_density = _is_lopsided(piece.parts) and not (piece.static or piece.has("breakable"))
        for part in piece.parts:
            sorts.setdefault((part.keys.get("solid"), by_density and part.mass > mean * part.shape.area), []).append(
                part
            )
        groups = [group for parts in sorts.values() for group in _groups(parts)]
        groups.sort(key=lambda parts: -sum(part.mass for part in parts))
        for nth, parts in enumerate(groups):
            weld = {"at": pair(parts[0].shape.at), "to": piece.id, "limits": [0, 0]}
            yield _solid(parts, world) | {
                "id": self._new_id(piece.id) if nth else piece.id,
                "surface": None,
                "mass": round(min(max(sum(part.mass for part in parts), 0.05), 1e6), 3),
                "material": "metal" if piece.static or any("speed" in hinge for hinge in piece.hinges) else None,
                "invisible": hidden,
                "spin": None if piece.static else piece.spin,
                "hinge": [weld] if nth else piece.hinges or None,
            }


def _solid_shapes(pieces: Sequence[Piece]) -> list[Shape]:
    return [part.shape for piece in pieces for part in piece.parts if part.keys.get("solid", True)]


def _gap(piece: Piece, point: complex) -> float:
    return float(Shapes([part.shape for part in piece.parts]).gap(point))


def _corners(part: Part) -> int:
    """About as many as a level gives a circle among parts."""
    return math.ceil(50 * math.sqrt(part.shape.radius)) + 8 if part.shape.radius else 4


def _groups(parts: Sequence[Part]) -> list[list[Part]]:
    """Each is few enough for one shape."""
    groups: list[list[Part]] = [[]]
    for part in parts:
        if sum(min(_corners(each), ROUND) for each in (*groups[-1], part)) > MOST_CORNERS:
            groups.append([])
        groups[-1].append(part)
    return groups


def _is_lopsided(parts: Sequence[Part]) -> bool:
    places = np.array([part.shape.at for part in parts])
    by_mass = np.average(places, weights=[part.mass for part in parts])
    by_area = np.average(places, weights=[part.shape.area for part in parts])
    return bool(abs(by_mass - by_area) > max(LOPSIDED * 2 * np.abs(places - by_area).max(), 0.05))


def _solid(parts: Sequence[Part], world: Rectangle) -> Keys:
    if len(parts) == 1:
        return parts[0].shape.keys(world) | parts[0].keys
    sides = ROUND if sum(map(_corners, parts)) > MOST_CORNERS else 0
    whole = {name: value for part in reversed(parts) for name, value in part.keys.items()}
    own = [name for name in TOUCH.values() if not all(name in part.keys for part in parts)]
    shapes = [part.shape.keys(world, sides) | {name: part.keys.get(name) for name in own} for part in parts]
    return {"parts": shapes} | whole | dict.fromkeys(own)
