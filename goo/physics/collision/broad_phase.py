"""The broad phase: the keys of all pairs that could touch before long.

Each mover is expected to keep its velocity, which is its course, and gets a fat box: all that it sweeps on that course,
and a margin. The pairs are found anew in every tick, and within one whenever something strays past its margin. Margins
follow speed relative to the average of all, so a heap in fast flight costs what a slow one does.
"""

from goo.compiled import Array, inlined, kernel, routine
from goo.physics.collision.manifolds import DEEPEST_CORNER, separation
from goo.physics.collision.queries import TerrainArrays, buries_bodies, is_inside, is_tangible, offset_from
from goo.physics.collision.sweep_and_prune import Sweep, fill_strips, overlap_begins_in
from goo.physics.collision.tree import EMPTY_BOX, Tree, add_box, box_around, build, merged, overlaps_any, query
from goo.physics.geometry.convex import Colliders, ConvexPart
from goo.physics.movers import Mover, Movers
from goo.physics.solver.constraints import SKIN, Features, Pair, add_key, is_joined
from goo.physics.table import NONE
from goo.physics.world import SolidTo
from goo.vectors import clamp, dot, in_frame, norm, scaled, segment_distance

LEAST_MARGIN = 0.015
WIDEST_MARGIN = 0.15
MARGIN_SHARE = 0.5  # of the way that a mover is expected to go
LONGEST_TRAVEL = 0.3  # metres that the average mover may go before the pairs are found anew
PACKET = 8  # balls in a row of their table, which usually lie together

# Things put in one spot all overlap. A few of the pairs spread them just as well, in time and memory that stay linear.
MOST_BALL_OVERLAPS = 3  # deep ones, for each ball...
SQUASHED = 0.8  # ...which are at this share of the distance at which they touch
MOST_PART_OVERLAPS = 5
DEEP = 0.02  # metres
MOST_PEERS = 24  # parts of its own size that can touch one part, even if it is too thin to overlap them deeply
FEW_NEIGHBOURS = 4  # a part with no more is in no crush


@kernel
def forecast(
    features: Features, first_part: int, sweep: Sweep, part_tree: Tree, h: float, longest: float
) -> tuple[float, int]:
    """Set every course and margin, and put the boxes that they sweep into `sweep` for balls and the tree for parts.

    Returns the seconds for which they hold, and the number of balls that collide.
    """
    movers, average, speeds, moving = features.movers, 0j, 0.0, 0
    for mover in movers:
        average, moving = average + mover.velocity, moving + (mover.inverse_mass > 0)
    average = scaled(average, 1 / max(moving, 1))
    for mover in movers:
        mover.margin = norm(mover.velocity - average) if mover.inverse_mass > 0 else 0.0  # its speed, for now
        speeds += mover.margin
    seconds, balls, parts = clamp(LONGEST_TRAVEL * max(moving, 1) / speeds, h, longest), 0, 0
    for index in range(len(movers)):
        mover = movers[index]
        mover.origin, mover.course, mover.paired = mover.position, mover.velocity, False
        mover.margin = min(LEAST_MARGIN + MARGIN_SHARE * mover.margin * seconds, WIDEST_MARGIN)
        if index > features.ground:
            mover.origin_angle = mover.angle
            mover.margin += mover.swing_radius * min((1 + MARGIN_SHARE) * abs(mover.spin) * seconds, 2.0)
        elif mover.active and mover.collides:
            box, end = sweep.boxes[balls], mover.position + scaled(mover.course - average, seconds)
            box.low, box.high = box_around(mover.position, end, mover.radius + mover.margin + SKIN)
            box.ball, box.overlaps, sweep.lefts[balls], balls = index, 0, box.low.real, balls + 1
    for index in range(first_part, len(features.colliders.parts)):
        part = features.colliders.parts[index]
        body = movers[features.ground + 1 + part.body]
        if is_tangible(body):
            low = high = body.position + part.centre * body.turn
            for vertex in range(part.first, part.stop):
                at = body.position + features.colliders.vertices[vertex].point * body.turn
                near, far = box_around(at, at + scaled(body.course, seconds), part.radius + body.margin + SKIN)
                low, high = merged(low, high, near, far)
            parts = add_box(part_tree, parts, index, low, high)
    build(part_tree, parts)
    return seconds, balls


@routine
def will_stray(mover: Mover, margin: float, elapsed: float, h: float) -> bool:
    """Whether this substep takes it further than that from its course."""
    astray = mover.position + scaled(mover.velocity, h) - mover.origin - scaled(mover.course, elapsed + h)
    return not dot(astray, astray) <= margin * abs(margin)


@routine
def leaves_fat_box(ball: Mover, move: complex, elapsed: float, h: float) -> bool:
    """Whether either end of this substep's move is past its margin, where it may meet what it is not paired with."""
    start = ball.position - ball.origin - scaled(ball.course, elapsed)
    end = start + move - scaled(ball.course, h)
    return not max(dot(start, start), dot(end, end)) <= ball.margin**2


@routine
def margin_left(body: Mover, h: float) -> float:
    """After what its turning has used up."""
    return body.margin - body.swing_radius * min(abs(body.angle - body.origin_angle) + abs(body.spin) * h, 2.0)


@kernel
def find_pairs(
    features: Features,
    terrain: TerrainArrays,
    part_tree: Tree,
    sweep: Sweep,
    from_left: Array[int],
    seconds: float,
    keys: Array[int],
    count: int,
) -> int:
    """After `forecast`, add the pairs' keys to the `count` that there are. Returns the new count, as `add_key` does."""
    count = _pair_parts(features, terrain, part_tree, seconds, keys, count)
    count, nodes = _pair_balls_with_parts(features, terrain, part_tree, seconds, keys, count)
    low, high = nodes[0] - DEEPEST_CORNER * (1 + 1j), nodes[1] + DEEPEST_CORNER * (1 + 1j)
    for tree in terrain.edge_tree, part_tree:
        if overlaps_any(tree, low, high):  # often not, which spares a large structure a look at each strand
            count = _pair_strands(features, tree, seconds, keys, count)
    return _pair_balls(features.movers, sweep, from_left, seconds, keys, count)


@routine
def _pair_balls(
    movers: Movers, sweep: Sweep, from_left: Array[int], seconds: float, keys: Array[int], count: int
) -> int:
    boxes, _, starts, entries = sweep
    strips = fill_strips(sweep, from_left)
    for strip in range(strips):
        listed = entries[starts[strip] : starts[strip + 1]]
        for place in range(len(listed)):
            one = boxes[listed[place]]
            for later in listed[place + 1 :]:
                other = boxes[later]
                if other.low.real > one.high.real:
                    break
                a, b = movers[one.ball], movers[other.ball]
                if overlap_begins_in(one, other, strip, strips) and _balls_may_touch(a, b, seconds):
                    if one.overlaps == MOST_BALL_OVERLAPS:
                        break
                    first, second = min(one.ball, other.ball) + 0, max(one.ball, other.ball) + 0
                    count, offset = add_key(keys, count, Pair.BALLS.value, first, second, 1), a.position - b.position
                    one.overlaps += dot(offset, offset) < (SQUASHED * (a.radius + b.radius)) ** 2
    return count


@inlined
def _balls_may_touch(a: Mover, b: Mover, seconds: float) -> bool:
    offset, reach = a.position - b.position, a.radius + b.radius + a.margin + b.margin + SKIN
    if a.inverse_mass + b.inverse_mass == 0:
        return False
    if dot(offset, offset) < reach * reach:
        return True
    return segment_distance(0j, offset, offset + scaled(a.course - b.course, seconds)) < reach


@routine
def _fat_box(ball: Mover, seconds: float) -> tuple[complex, complex]:
    return box_around(ball.position, ball.position + scaled(ball.course, seconds), ball.radius + ball.margin + SKIN)


@routine
def _pair_balls_with_parts(
    features: Features, terrain: TerrainArrays, part_tree: Tree, seconds: float, keys: Array[int], count: int
) -> tuple[int, tuple[complex, complex]]:
    """By packets: if one box round several balls is in open air, none of them needs a search of its own.

    Besides the count, it returns a box round all the balls that have strands.
    """
    movers, edges, parts, nodes = features.movers, terrain.edges, features.colliders.parts, EMPTY_BOX
    for first in range(0, features.ground, PACKET):
        (low, high), stop, strands = EMPTY_BOX, min(first + PACKET, features.ground), 0
        for index in range(first, stop):
            if movers[index].active:
                low, high = merged(low, high, *_fat_box(movers[index], seconds))
            strands += movers[index].strands
        if strands:
            nodes = merged(low, high, *nodes)
        at_terrain = overlaps_any(terrain.edge_tree, low, high) or is_inside(
            terrain.sides, terrain.side_tree, low, NONE
        )
        if not (at_terrain or overlaps_any(part_tree, low, high)):
            continue
        for index in range(first, stop):
            ball = movers[index]
            low, high = _fat_box(ball, seconds)
            if at_terrain and ball.inverse_mass > 0:
                if is_inside(terrain.sides, terrain.side_tree, ball.position, NONE):
                    count = add_key(keys, count, Pair.BURIED_BALL.value, index, 0, 1)
                reach = ball.radius + ball.margin + SKIN + norm(ball.course) * seconds
                for edge in query(terrain.edge_tree, low, high):
                    if norm(offset_from(edges[edge], ball.position)) < reach + edges[edge].radius:
                        count = add_key(keys, count, Pair.BALL_PART.value, index, edge, 1)
            if ball.active:
                for part in query(part_tree, low, high):
                    body = features.ground + 1 + parts[part].body
                    if ball.inverse_mass + movers[body].inverse_mass > 0 and not is_joined(features, index, body):
                        count = add_key(keys, count, Pair.BALL_PART.value, index, part, 1)
    return count, nodes


@routine
def _pair_strands(features: Features, tree: Tree, seconds: float, keys: Array[int], count: int) -> int:
    """With the convex corners of the terrain's edges or of the bodies' parts, whichever the tree holds."""
    movers, (parts, vertices) = features.movers, features.colliders
    for index in range(len(features.strands)):
        first, second = int(features.strands[index].a), int(features.strands[index].b)
        a, c = movers[first], movers[second]
        speed = max(abs(a.course.real) + abs(a.course.imag), abs(c.course.real) + abs(c.course.imag))
        reach = DEEPEST_CORNER + max(a.margin, c.margin) + speed * seconds
        low, high = box_around(a.position, c.position, reach)
        for found in query(tree, low, high):
            part, owner = parts[found], features.ground + 1 + parts[found].body
            b = movers[owner]
            if a.inverse_mass + b.inverse_mass + c.inverse_mass == 0:
                continue
            if is_joined(features, first, owner) or is_joined(features, second, owner):
                continue
            within = reach + part.radius + b.margin + norm(b.course) * seconds
            for vertex in range(part.first, part.stop):
                at = b.position + vertices[vertex].point * b.turn
                if vertices[vertex].convex and segment_distance(at, a.position, c.position) < within:
                    count = add_key(keys, count, Pair.STRAND_CORNER.value, index, vertex, 1)
    return count


@routine
def _pair_parts(
    features: Features, terrain: TerrainArrays, tree: Tree, seconds: float, keys: Array[int], count: int
) -> int:
    """Each part of a body, with the terrain and with the parts that come after it in the tree."""
    movers, parts, first_body = features.movers, features.colliders.parts, features.ground + 1
    for node in range(tree[0].end):
        one = tree[node].item + 0
        if one == NONE or movers[first_body + parts[one].body].solid_to == SolidTo.NOTHING:
            continue
        low, high, part, a = tree[node].low, tree[node].high, parts[one], first_body + parts[one].body
        free = movers[a].inverse_mass > 0
        meets_terrain = free and movers[a].solid_to == SolidTo.EVERYTHING
        if meets_terrain and buries_bodies(terrain, movers[a].position + part.centre * movers[a].turn):
            count = add_key(keys, count, Pair.BURIED_PART.value, one, 0, 1)
        for other in query(terrain.edge_tree, low, high):
            if meets_terrain and (movers[a].is_goo or not terrain.edges[other].goo_only):
                count = add_key(keys, count, Pair.PARTS.value, one, other, _points(part, parts[other]))
        near, overlaps, peers = 0, 0, 0
        for other in query(tree, low, high, node + 1):
            b = first_body + parts[other].body
            if (
                a == b
                or not (free or movers[b].inverse_mass > 0)
                or not (_stops(movers[a], movers[b]) and _stops(movers[b], movers[a]))
                or is_joined(features, a, b)
                or is_joined(features, b, a)
            ):
                continue
            near += 1  # a closer look pays only in a crush
            gap = _gap(features.colliders, part, parts[other], movers[a], movers[b]) if near > FEW_NEIGHBOURS else 0.0
            if gap < movers[a].margin + movers[b].margin + SKIN + norm(movers[a].course - movers[b].course) * seconds:
                points = _points(part, parts[other])
                count = add_key(keys, count, Pair.PARTS.value, max(one, other), min(one, other), points)
                overlaps, peers = overlaps + (gap < -DEEP), peers + (2 * parts[other].extent > part.extent)
                if overlaps == MOST_PART_OVERLAPS or peers == MOST_PEERS:
                    break
    return count


@routine
def _stops(body: Mover, other: Mover) -> bool:
    return body.solid_to == SolidTo.EVERYTHING or (body.solid_to == SolidTo.GOO and other.is_goo)


@routine
def _points(one: ConvexPart, other: ConvexPart) -> int:
    return 1 if one.radius > 0 or other.radius > 0 else 2


@routine
def _gap(colliders: Colliders, one: ConvexPart, other: ConvexPart, a: Mover, b: Mover) -> float:
    """By separating axes, so it is never more than the true gap."""
    offset, turn = in_frame(a.position - b.position, b.turn), in_frame(a.turn, b.turn)
    if one.radius > 0 and other.radius > 0:
        return norm(offset) - one.radius - other.radius
    ours = separation(colliders.vertices, one, other, offset, turn)[0]
    theirs = separation(colliders.vertices, other, one, -in_frame(offset, turn), turn.conjugate())[0]
    return theirs - one.radius if one.radius > 0 else ours - other.radius if other.radius > 0 else max(ours, theirs)
