"""One of their levels, from its `.level` and `.scene`."""

from dataclasses import dataclass
from pathlib import Path

from goo.errors import GooError
from goo.geometry import Rectangle, middle_of
from goo.importing import dressing
from goo.importing.balls import Goo
from goo.importing.camera import camera_sections, limits_of
from goo.importing.fields import Forces
from goo.importing.geometry import pieces_of
from goo.importing.goals import goals_of, medals_of
from goo.importing.kinds import Types
from goo.importing.markup import ENCRYPTED, Tag, prose, read_xml
from goo.importing.mod import Mod
from goo.importing.notes import Notes
from goo.importing.repair import level_from
from goo.importing.scenery import Scenery
from goo.importing.solids import Solids
from goo.importing.source import stem_of
from goo.importing.values import Keys, corners, enclosing, pair
from goo.level import limits
from goo.level.lint import slips
from goo.level.model import Level

MARGIN = 5.0  # metres from all that a level holds to where things are lost
SIGN_HEIGHT = 1.1  # from the foot of our sign to the middle of its board
SHORT_SIGN = 50  # letters. A longer one is folded, since theirs were placed to be read only when clicked

_KNOWN = {
    *("camera", "music", "loopsound", "fire", "signpost", "pipe", "ballinstance", "strand", "levelexit"),
    *("endonnogeom", "endoncollision", "targetheight", "linearforcefield", "radialforcefield", "particles"),
    *("scenelayer", "rectangle", "circle", "line", "compositegeom", "hinge", "motor"),
}


@dataclass(frozen=True)
class Listing:
    """What the mod says of a level outside the level's own files."""

    file: Path  # either half
    name: str
    teaser: str = ""
    ocd: str = ""
    depends: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return stem_of(self.file).lower()


def convert(listing: Listing, author: str, mod: Mod, notes: Notes) -> Level:
    level, scene = (_half(listing.file, name, mod, notes) for name in ("level", "scene"))
    resources = mod.resources(listing.file, f"{stem_of(listing.file)}.resrc", notes)
    types = Types(mod, bool(level.children("fire")), notes)
    goo, solids = Goo(level, types, notes), Solids(pieces_of(scene, mod.materials, notes), scene, notes)
    if not goo.balls and not solids.bodies:
        raise GooError(f"{listing.file.name} has no goo and nothing that moves.")
    goals = goals_of(level, solids, types, notes)
    types.fill_for(sum(goal.get("collect", 0) for goal in goals), goo.counts)
    targets = [complex(*goal[key]) for goal in goals for key in ("pipe", "to") if key in goal]
    movers = [ball.at for ball in goo.balls] + [piece.centre for piece in solids.bodies]
    targets += [complex(movers[0].real, goal["height"]) for goal in goals if "height" in goal]
    view = limits_of(scene, movers, targets)
    bounds = _bounds(scene, view, movers, solids)
    world = enclosing(corners(bounds), margin=MARGIN + 2)  # walls stand higher than anything can be thrown
    forces = Forces(scene, world, notes)
    goo.place(solids, forces.clouds)
    forces.uphold([ball.at for ball in goo.balls if ball.asleep])
    scenery = Scenery(scene, solids.pieces, resources, view, notes)
    keys = {
        "name": prose(listing.name, 200) or "Untitled",
        "author": author,
        "teaser": prose(listing.teaser, 1000),
        "bounds": list(bounds),
        "porous": not level.flag("strandgeom"),
        "kinds": types.section(),
        **solids.sections(world, scenery.hides),
        **goo.sections(),
        **forces.sections(shown=not scenery.is_whole),
        **camera_sections(level, view),
        **dressing.sounds_of(level, resources),
        "theme": dressing.theme_of(scene, scenery, forces, notes),
        "scenery": scenery.pictures() + dressing.stand_ins(scenery, forces, solids.ground, view),
        "fires": [_fire(tag) for tag in level.children("fire")[: limits.THINGS]],
        "signs": [
            sign for tag in level.children("signpost")[: limits.THINGS] if (sign := _sign(tag, mod, solids, notes))
        ],
        "goal": goals,
        "medals": medals_of(listing.ocd, notes) if goals else None,
    }
    for tag in (tag for tag in (*level.children(), *scene.children()) if tag.name not in _KNOWN):
        notes.add("Things with no counterpart are left out", tag.name)
    made = level_from(keys, notes)
    for slip in slips(made):
        notes.add(f"`goo check` warns: {slip.cause.rstrip('.')}")
    return made


def _half(file: Path, name: str, mod: Mod, notes: Notes) -> Tag:
    wanted = f"{stem_of(file)}.{name}"
    if not (found := mod.source.beside(file, wanted)):
        if cipher := mod.source.beside(file, f"{wanted}.bin"):
            raise GooError(f"{cipher.name} {ENCRYPTED}.")
        raise GooError(f"{file.name} needs {wanted} beside it: a level is a .level and a .scene.")
    if not (root := next(read_xml(found, notes).all(name), None)):
        raise GooError(f"{found.name} has no <{name}> in it.")
    return root


def _bounds(scene: Tag, view: Rectangle, movers: list[complex], solids: Solids) -> Rectangle:
    """Their limits hold only the camera. What passes our bounds is lost, so these take in machinery and orbits."""
    points, middle = [*corners(view), *movers], complex(*middle_of(view))
    for shape in (part.shape for piece in solids.pieces for part in piece.parts):
        points += [shape.nearest_on_line(middle)] if shape.is_line else shape.outline(view)
    for field in scene.children("radialforcefield"):
        points += [field.place("center") + field.metres("radius") * side for side in (-1 - 1j, 1 + 1j)]
    left, bottom, right, top = map(round, enclosing(points, MARGIN))
    return left, bottom, right, top


def _fire(tag: Tag) -> Keys:
    return {"at": pair(tag.place()), "radius": min(max(tag.metres("radius", 50), 0.05), 1000)}


def _sign(tag: Tag, mod: Mod, solids: Solids, notes: Notes) -> Keys | None:
    written_out = tag.text("text") if " " in tag.text("text") else ""  # an id has no spaces
    lines = (prose(line, 1000) for line in mod.strings.get(tag.word("text"), written_out).split("|"))
    if not (text := "\n".join(filter(None, lines))):
        notes.add("Signs whose words are not in the mod are left out")
        return None
    if len(text) > 1000:
        notes.add("Signs are cut to 1,000 letters")
    foot = tag.place() - 1j * SIGN_HEIGHT
    foot = solids.ground.clear_place(foot, 0.2, SIGN_HEIGHT) or foot
    return {"at": pair(foot), "text": text[:1000], "folded": len(text) > SHORT_SIGN}
