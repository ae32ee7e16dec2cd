"""Their types of ball as our kinds of goo: from the mod's own definition, or else from a table of the retail ones."""

import math
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from PIL import Image

from goo.importing.art import Resources
from goo.importing.markup import PIXELS, Tag, number_in
from goo.importing.mod import Mod
from goo.importing.notes import Notes
from goo.importing.values import MASS, Keys, colour, fresh_id
from goo.level import limits
from goo.level.census import DEEPEST_NESTING
from goo.level.kinds import built_in_kinds

STIFFNESS = 9  # their spring constant for common goo
LIGHTENING = 10  # the most by which their common goo is lighter in a structure. Ours weighs the same there
LARGEST_BALL = 0.3  # a radius. What is larger, and builds nothing, rolls
MOST_CONTENTS = 200
PORTRAIT, WIDEST_PORTRAIT = 192, 1.7  # pixels, and balls' widths


@dataclass(eq=False)
class Type:
    name: str
    keys: Keys
    anchor: bool = False
    guessed: bool = False

    def __getitem__(self, key: str) -> Any:
        base = next(kind for kind in built_in_kinds() if kind.name == self.keys["like"])
        return getattr(base, key) if self.keys.get(key) is None else self.keys[key]

    @property
    def radius(self) -> float:
        return self["radius"]

    @property
    def builds(self) -> bool:
        return not (self.anchor or self["inert"] or self["shape"] != "ball" or self["reach"] == _STRANDLESS["reach"])


# Nothing is ever this near to a node, so it never attaches.
_STRANDLESS = {"needs": 1, "strands": 1, "reach": 0.1, "shortest": 0.1}


@cache
def _retail_table() -> dict[str, Keys]:
    return yaml.safe_load(Path(__file__).with_name("retail.yaml").read_text(encoding="utf-8"))


class Types:
    """Those that one level uses."""

    def __init__(self, mod: Mod, has_fire: bool, notes: Notes) -> None:
        self._mod, self._has_fire, self._notes = mod, has_fire, notes
        self.used: dict[str, Type] = {}  # by their names, in lower case

    def get(self, theirs: str) -> Type:
        if (name := theirs.lower() or "common") not in self.used:
            if len(self.used) >= limits.KINDS - 1 and name != "common":
                self._notes.add(f"Types of ball past the first {limits.KINDS - 1} are common goo")
                return self.get("common")
            self._add(name, theirs or name)
        return self.used[name]

    def section(self) -> Keys:
        for each in self.used.values():
            chain = [each]
            while chain[-1].keys.get("contains") and len(chain) <= DEEPEST_NESTING:
                chain.append(self._filling(chain[-1]))
            if chain[-1].keys.get("contains"):
                self._notes.add(f"Goo that is inside goo more than {DEEPEST_NESTING} deep is left out", each.name)
                chain[-2].keys["filling"] = self._emptied(chain[-1])
        # A kind that is `like` one of ours must come before this level's changes to that.
        ordered = sorted(self.used.values(), key=lambda each: each.name == each.keys["like"])
        return {each.name: each.keys for each in ordered if each.keys != {"like": each.name}}

    def fill_for(self, wanted: int, counts: dict[Type, int]) -> None:
        """What retail containers hold is not known, so they hold at least what the level asks for."""
        containers = {each: count for each, count in counts.items() if each.guessed and each.keys.get("contains")}
        for each in containers:
            share = math.ceil(wanted / sum(containers.values()))
            each.keys["contains"] = min(max(each.keys["contains"], share), MOST_CONTENTS)

    def _filling(self, container: Type) -> Type:
        return next(each for each in self.used.values() if each.name == container.keys["filling"])

    @staticmethod
    def _emptied(container: Type) -> str:
        container.keys["contains"] = 0
        return container.name

    def _add(self, name: str, theirs: str) -> None:
        keys: Keys = {"like": "common"} | next(
            keys for pattern, keys in _retail_table().items() if re.search(pattern, name)
        )
        anchor, burns, guessed = (keys.pop(word, False) for word in ("anchor", "burns", "guess"))
        file = self._mod.source.find(f"res/balls/{theirs}/balls.xml", ".xml", "")
        if file and (ball := next(self._mod.read(file).all("ball"), None)):
            looks = {"color": Type("", keys)["color"], "look": Type("", keys)["look"]} if not guessed else {}
            keys = self._own(ball, theirs)
            keys |= looks | _portrait(ball, keys, name, self._mod.resources(file, "resources.xml", self._notes))
            anchor, guessed = ball.flag("static"), False
        elif guessed:
            self._notes.add("Types of ball that the mod does not define are likened to ours", theirs)
        made = Type("", keys | ({"flammable": True} if burns and self._has_fire and not file else {}), anchor, guessed)
        if self._has_fire and not made["flammable"]:
            made.keys["fireproof"] = True  # their fire only lights things
        ours, taken = {kind.name for kind in built_in_kinds()}, {each.name for each in self.used.values()}
        is_ours = not (file or anchor or guessed or "color" in keys) and keys["like"] not in taken
        made.name = keys["like"] if is_ours else fresh_id(name, taken | ours)
        if not is_ours:
            made.keys["about"] = _about(made)
        self.used[name] = made
        if keys.get("contains"):
            made.keys["filling"] = self.get(keys["filling"]).name

    def _own(self, ball: Tag, theirs: str) -> Keys:
        """It states every key that a level may change in the kind that it is like."""
        strand, (shape, *sizes) = ball.first("strand"), ball.words("shape") or ["circle"]
        width, height, *_ = (min(max(abs(number_in(size) or 30), 4), 1000) / PIXELS for size in (*sizes, "", ""))
        strands, mass = round(ball.number("strands", 2, 0, 8)), ball.number("mass", MASS, 1, 1e5)
        blast = ball.number("detonateradius", 0, 0, 10_000) / PIXELS
        keys: Keys = {
            "like": "common",
            "radius": round((min(width, height) if shape == "rectangle" else width) / 2, 3),
            "mass": (min(mass, LIGHTENING * max(ball.number("towermass", mass), 1)) if strands else mass) / MASS,
            "pluckable": ball.flag("detachable", True) and ball.flag("draggable", True),
            "climbs": ball.flag("climber", True),
            "cargo": not ball.flag("draggable", True),
            "wanted": ball.flag("suckable", True),
            "spikeproof": ball.flag("invulnerable"),
            "sticky": ball.flag("stickyattached") or ball.flag("sticky"),
            "flammable": ball.number("burntime") > 0,
            "blast": blast,
            "lift": 10 * ball.number("antigravfactor", 0, -100, 100),
            **(_strand_keys(strand, strands) if strands else _STRANDLESS),
            **self._contents(ball, theirs),
        }
        keys["terminal"] = keys["lift"] > 0 and strands == 1
        if not strands and shape == "rectangle":
            keys |= {"shape": "box", "aspect": round(min(max(width / height, 0.05), 20), 3), "climbs": False}
            keys["inert"] = not (keys["cargo"] or keys["flammable"] or keys.get("contains"))
        elif not strands and keys["radius"] > LARGEST_BALL:
            keys |= {"shape": "disc", "climbs": False}
        elif shape == "rectangle":
            self._notes.add("Square goo that makes strands is round", theirs)
        self._notes.add("The mod's own goo moves and sounds as ours does, and does not vary in size")
        for attribute in ("spawn", "fling"):
            if attribute in ball:
                self._notes.add(f"A ball's `{attribute}` is left out", theirs)
        model = next(kind for kind in built_in_kinds() if kind.look == _look(keys))
        return keys | {"look": model.look, "color": model.color, "voice": model.voice}

    def _contents(self, ball: Tag, theirs: str) -> Keys:
        words = [word.strip() for word in ball.text("contains").split(",")]
        contents = [(round(number_in(count) or 0), name) for count, name in zip(words[::2], words[1::2], strict=False)]
        if not (contents := [(count, name) for count, name in contents if count > 0]):
            return {}
        if len(contents) > 1 or contents[0][0] > MOST_CONTENTS:
            self._notes.add(f"A container holds one kind of goo, and at most {MOST_CONTENTS}", theirs)
        return {"contains": min(sum(count for count, _ in contents), MOST_CONTENTS), "filling": max(contents)[1]}


def _strand_keys(strand: Tag, strands: int) -> Keys:
    reach = strand.number("maxlen1" if strands == 1 and "maxlen1" in strand else "maxlen2", 140, 50, 2000) / PIXELS
    stiffness = strand.number("springconstmax", STIFFNESS, 0.1, 900) / STIFFNESS
    return {
        "needs": min(strands, 2),
        "strands": strands,
        "reach": reach,
        "shortest": min(max(strand.number("minlen", 100) / PIXELS, 0.05), reach),
        "stiffness": round(stiffness, 3),
        "strength": round(max(1 / stiffness, 1), 2),  # ours snap at a strain, and theirs at a force
        "rope": strand.word("type") == "rope",
        "rigid": strand.word("type") == "rigid",
    }


def _look(keys: Keys) -> str:
    """The silhouette by which a player knows what it does."""
    if shape := keys.get("shape"):
        return "block" if shape == "box" else "roller"
    looks = {"blast": "bomb", "lift": "balloon", "cargo": "parcel", "sticky": "burr", "spikeproof": "shell"}
    looks |= {"flammable": "wick", "rope": "drop", "rigid": "nut", "pluckable": "leafy"}
    return next((look for key, look in looks.items() if keys.get(key)), "round")


def _about(made: Type) -> str:
    """What the game tells a player who first meets it."""
    strands = made["strands"]
    sentences = [
        (made.anchor, "An anchor for structures."),
        (made.builds and not made["cargo"], "One strand." if strands == 1 else f"Up to {strands} strands."),
        (made["cargo"] and not made.anchor, "No hand can pick it up."),
        (made["inert"], "Pick it up and stack it."),
        (made["contains"], "It has goo inside."),
        (made["blast"] and made["flammable"], "It explodes when lit."),
        (made["flammable"] and not made["blast"], "It burns."),
        (made["lift"] > 0, "It lifts."),
        (made.builds and made["sticky"], "It grips what it touches."),
        (made.builds and made["pluckable"], "Pluck it off and use it again."),
    ]
    return " ".join(sentence for applies, sentence in sentences if applies) or "It builds nothing."


def _portrait(ball: Tag, keys: Keys, name: str, resources: Resources) -> Keys:
    """One picture of all the parts of a ball that the mod holds, if its body is among them."""
    parts = sorted(ball.children("part")[:32], key=lambda part: part.number("layer"))
    shown = [
        part
        for part in parts
        if not part.flag("eye") and {"walking", "standing", "falling"} & {*(part.words("state") or ["walking"])}
    ]
    held = [(part, picture) for part in shown if (picture := resources.picture((part.words("image") or [""])[0]))]
    body = next((part for part in shown if part.word("name") == "body"), shown[0] if shown else None)
    if not any(part is body for part, _ in held):
        return {}
    places = [complex(*(np.mean(part.numbers(axis) or [0]) for axis in "xy")) for part, _ in held]
    sizes = [picture.size * part.number("scale", 1, 0.01, 100) for part, picture in held]
    side = max(
        max(2 * abs(at.real) + size.real, 2 * abs(at.imag) + size.imag) for at, size in zip(places, sizes, strict=True)
    )
    portrait, scale = Image.new("RGBA", (PORTRAIT, PORTRAIT)), PORTRAIT / side
    for (_, picture), at, size in zip(held, places, sizes, strict=True):
        layer = picture.pixels().resize((max(round(size.real * scale), 1), max(round(size.imag * scale), 1)))
        corner = (at.conjugate() - size / 2) * scale + PORTRAIT * (0.5 + 0.5j)
        portrait.alpha_composite(layer, (max(round(corner.real), 0), max(round(corner.imag), 0)))
    strand = resources.picture(ball.first("strand").word("image"))
    return {
        "color": colour(np.array(portrait.resize((1, 1), Image.Resampling.BOX))[0, 0, :3].tolist()),
        "picture": resources.store.save(portrait, name, ("ball", name)),
        "picture_size": round(min(max(side / PIXELS / (2 * keys["radius"]), 0.5), WIDEST_PORTRAIT), 2),
        "eyes": any(part.flag("eye") for part in parts),
        # Theirs stand upright.
        "strand_picture": strand
        and resources.store.save(strand.pixels().rotate(90, expand=True), f"{name}-strand", ("strand", name)),
    }
