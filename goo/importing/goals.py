"""What ends their levels, and the marks to beat."""

import math

from goo.importing.kinds import Types
from goo.importing.markup import Tag, number_in
from goo.importing.notes import Notes
from goo.importing.solids import Solids
from goo.importing.values import Keys, pair
from goo.vectors import dot, normalized

NECK, MOST_BENDS = 0.51, 32  # the least distance to a pipe's first bend, and the most that it has
USUAL_REACH = 0.75  # of our pipes
_WAYS = {"right": 1 + 0j, "up": 1j, "left": -1 + 0j, "down": -1j}


def goals_of(level: Tag, solids: Solids, types: Types, notes: Notes) -> list[Keys]:
    exits, goals = level.children("levelexit"), []
    if exits and (
        level.number("ballsrequired", 1) > 0 or not level.children("endonnogeom", "endoncollision", "targetheight")
    ):
        goals.append(_pipe(level, exits[0], solids, types, notes))
        if len(exits) > 1:
            notes.add("Only a level's first exit is a pipe")
        return goals
    for tag in level.children("targetheight")[:1]:
        goals.append({"height": tag.number("y") / 100})
    for tag in level.children("endoncollision")[:1]:
        goals += _meeting(tag, solids, notes)
    if level.children("endonnogeom"):
        loose = (piece for piece in solids.bodies if not piece.static and not piece.has("shreds"))
        doomed = [
            piece.id for piece in loose if piece.has("breakable") or all(hinge.get("to") for hinge in piece.hinges)
        ]
        goals += [{"destroy": doomed[:64]}] if doomed else []
    if not goals:
        notes.add("A level with no goal that we know is a scene to play with")
    return goals[:1]


def medals_of(ocd: str, notes: Notes) -> Keys | None:
    """
    >>> medals_of("Balls, 57", Notes())
    {'balls': 57}
    """
    name, _, mark = (word.strip() for word in ocd.lower().partition(","))
    if name in ("balls", "moves", "time") and (number := number_in(mark)) is not None and 0 <= number <= 100_000:
        return {name: number if name == "time" else round(number)}
    if ocd.strip():
        notes.add("A medal that cannot be read is left out", ocd)
    return None


def _pipe(level: Tag, exit: Tag, solids: Solids, types: Types, notes: Notes) -> Keys:
    mouth, reach = exit.place("pos"), exit.metres("radius", 75)
    if abs(reach - USUAL_REACH) > 0.3:
        notes.add(f"Every pipe draws from {USUAL_REACH} m")
    # Theirs draws through rock, and ours needs a clear line.
    clear = solids.ground.clear_place(mouth, 0.02, max(reach, USUAL_REACH))
    mouth = mouth if clear is None else clear
    kinds = [types.used[name].name for name in exit.words("filter") if name in types.used]
    courses = ([vertex.place() for vertex in pipe.children("vertex")] for pipe in level.children("pipe"))
    course = min((each for each in courses if each), key=lambda each: abs(each[0] - mouth), default=[])
    return {
        "pipe": pair(mouth),
        "collect": max(round(level.number("ballsrequired", 1, 0, 100_000)), 1),
        "kinds": list(dict.fromkeys(kinds)) or None,
        **_course(mouth, course[: MOST_BENDS + 2]),
    }


def _course(mouth: complex, vertices: list[complex]) -> Keys:
    """Their pipe is only a picture, and may begin beside the exit. Its first leg is moved over to that."""
    points = vertices[:1]
    for vertex in vertices[1:]:
        points += [vertex] * (abs(vertex - points[-1]) > 0.05)
    if len(points) < 2:
        return {}
    way = normalized(points[1] - points[0])
    leads = max(_WAYS, key=lambda name: dot(_WAYS[name], points[-1] - points[-2]))
    bends = points[1:-1]
    if bends:
        bends[0] = mouth + way * max(dot(bends[0] - mouth, way), NECK)
    return {"leads": leads, "bends": [pair(bend) for bend in bends] or None}


def _meeting(tag: Tag, solids: Solids, notes: Notes) -> list[Keys]:
    mover, target = solids.named(tag.word("id1")), solids.named(tag.word("id2"))
    if mover and mover.static:
        mover, target = target, mover
    if not mover or not target or mover.static:
        return []
    notes.add("A level that ends when two things touch ends when one stays near the other")
    size, shape = math.sqrt(sum(part.shape.area for part in mover.parts)), target.parts[0].shape
    if shape.is_line:
        return [
            {"body": mover.id, "to": pair(shape.nearest_on_line(mover.centre)), "within": round(min(size + 2, 1000), 2)}
        ]
    reach = max(abs(part.shape.at - target.centre) + abs(part.shape.half) + part.shape.radius for part in target.parts)
    return [{"body": mover.id, "to": pair(target.centre), "within": round(min(reach + 0.75 * size + 0.05, 1000), 2)}]
