"""Their force fields as our gravity, fields and pools."""

from collections.abc import Sequence

from goo.geometry import Rectangle
from goo.importing.markup import Tag
from goo.importing.notes import Notes
from goo.importing.values import MASS, Keys, around, colour, holds, pair
from goo.physics.fields import WATER_DRAG

DAMPING = 10  # 1/s for each unit of theirs: a gravity of 10 is 1,000 px/s², so their unit of time is 0.1 s
USUAL_GRAVITY, STRONGEST_GRAVITY, STRONGEST = 10, 100, 1000
THICKEST_CLOUD, PILE, RIM, BALL_WIDTH = 1.5, 3.0, 0.6, 0.3  # metres
MOST_FIELDS = 50


class Forces:
    def __init__(self, scene: Tag, world: Rectangle, notes: Notes) -> None:
        self._world, self._notes = world, notes
        self.gravity = 0.0
        self.fields: list[Keys] = []
        self.pools: list[Keys] = []
        self.water_colour: str | None = None
        tags = [tag for tag in scene.children("linearforcefield", "radialforcefield") if tag.flag("enabled", True)]
        for tag in tags[:MOST_FIELDS]:
            self._add(tag)
        if len(tags) > MOST_FIELDS:
            notes.add(f"Force fields past the first {MOST_FIELDS} are left out")
        if not tags:
            self.gravity = USUAL_GRAVITY
            notes.add("A scene with no force field has our usual gravity")

    @property
    def clouds(self) -> list[Keys]:
        """Thin, damped, upward fields, on which sleepers lie."""
        areas = ((field, field.get("area")) for field in self.fields)
        thin = (field for field, area in areas if area and area[3] - area[1] <= THICKEST_CLOUD)
        return [field for field in thin if field["push"][1] > 0 and field["damping"]]

    def uphold(self, sleepers: Sequence[complex]) -> None:
        """Theirs all lie in the cloud. Ours pile up on it, so it must push as much harder, and have a rim."""
        for cloud in self.clouds:
            left, bottom, right, top = cloud["area"]
            count = sum(holds((left, bottom, right, top + PILE), at) for at in sleepers)
            if (layers := count * BALL_WIDTH / max(right - left, BALL_WIDTH)) > 1:
                cloud["push"][1] = round(min(max(cloud["push"][1], 2 * layers * self.gravity), STRONGEST), 1)
                cloud["area"] = [round(left - RIM, 3), bottom, round(right + RIM, 3), top]
                for edge, inward in ((left, 1), (right, -1)):
                    area = around(complex(edge - inward * RIM / 2, top), complex(RIM / 2, top - bottom + 0.5))
                    rim = {"area": area, "push": [inward * cloud["push"][1] / 2, 0], "gravity": False}
                    self.fields.append(cloud | rim | {"moves": "goo", "invisible": True})

    def sections(self, shown: bool) -> Keys:
        fields = [{"invisible": not shown} | field for field in self.fields]
        return {
            "physics": {"gravity": self.gravity} if self.gravity != USUAL_GRAVITY else None,
            "fields": fields,
            "water": self.pools,
        }

    def _add(self, tag: Tag) -> None:
        # One of type `force` pushes light things harder. Ours cannot, so it is as it is for a common ball.
        weighs = tag.word("type") != "force"
        scale, damping = 1 if weighs else 1 / MASS, DAMPING * tag.number("dampeningfactor", 0, high=100)
        if not weighs:
            self._notes.add("A field of type `force` accelerates all that it moves as it would a common ball")
        if damping < 0:
            self._notes.add("Negative damping is left out")
        field: Keys = {
            "damping": round(max(damping, 0), 4),
            "moves": "all" if weighs or tag.flag("geomonly") else "goo",
        }
        if tag.name == "radialforcefield":
            pull, rim = (
                -scale * tag.number(name, 0, -STRONGEST, STRONGEST) for name in ("forceatcenter", "forceatedge")
            )
            field |= {"at": pair(tag.place("center")), "radius": min(max(tag.metres("radius", 100), 0.05), 1000)}
            field |= {"pull": pull, "rim": rim, "gravity": weighs and pull + rim > 0}
        else:
            field |= self._linear(tag, scale, field)
        if not (field["damping"] or any(field.get("push", ())) or field.get("pull") or field.get("rim")):
            return
        if tag.flag("geomonly"):  # an opposite field takes it off the goo again
            opposite: Keys = {name: -field[name] for name in ("pull", "rim") if name in field}
            opposite |= {"push": [-part for part in field["push"]]} if "push" in field else {}
            field |= {"gravity": False, "invisible": True, "damping": 0}
            self.fields.append(field | opposite | {"moves": "goo"})
        self.fields.append(field)

    def _linear(self, tag: Tag, scale: float, field: Keys) -> Keys:
        push = tag.vector("force") * scale
        push *= min(STRONGEST / (abs(push) or 1), 1)
        keys: Keys = {"gravity": scale == 1 and tag.flag("antigrav")}
        width, height = tag.metres("width"), tag.metres("height")
        if width or height:
            left, bottom, right, top = self._world
            half = (
                complex(
                    max(width, 0.01) if width else 2 * (right - left),
                    max(height, 0.01) if height else 2 * (top - bottom),
                )
                / 2
            )
            keys["area"] = around(tag.place("center"), half)
        elif scale == 1 and not tag.flag("geomonly"):
            if abs(self.gravity - push.imag) <= STRONGEST_GRAVITY:
                self.gravity, push = self.gravity - push.imag, push.real
            keys |= {"gravity": True, "invisible": True}
        if tag.flag("water") and "area" in keys:  # a pool of no density floats nothing, but it does drag
            self.pools.append({"area": keys["area"], "density": 0})
            self.water_colour = self.water_colour or colour(tag.numbers("color"))
            keys |= {"invisible": True, "damping": round(max(field["damping"] - WATER_DRAG, 0), 4)}
        return keys | {"push": pair(push)}
