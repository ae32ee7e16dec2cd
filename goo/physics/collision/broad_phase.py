"""The broad phase: the keys of all pairs that could touch before long.

Each mover is expected to hold its course, give or take a margin. The pairs are found anew in every tick, and within
one whenever something strays further. Margins follow speed relative to the crowd, so a fast heap costs what a slow
one does.
"""

import math

from goo.compiled import Array, inlined, kernel, routine
from goo.physics.collision.manifolds import DEEPEST_CORNER, separation
from goo.physics.collision.queries import TerrainArrays, is_inside
from goo.physics.collision.sweep_and_prune import Sweep, fill_strips, overlap_begins_in
from goo.physics.collision.tree import Tree, add_box, box_around, build, merged, query
from goo.physics.geometry.convex import Colliders, ConvexPart
from goo.physics.movers import Mover, Movers
from goo.physics.solver.constraints import SKIN, Features, Pair, add_key, is_joined
from goo.physics.table import NONE
from goo.physics.vectors import clamp, dot, in_frame, norm, scaled, segment_distance

LEAST_MARGIN = 0.015
WIDEST_MARGIN = 0.15
DOUBT = 0.5  # the share of its journey that a mover may stray by
LONGEST_JOURNEY = 0.3  # metres, on average, before the pairs are found anew
# Things put in one spot all overlap. A few of the pairs spread them just as well, in time and memory that stay linear.
MOST_OVERLAPS = 5
MOST_BALL_OVERLAPS = 3
MOST_PEERS = 24  # parts of its own size that can touch one part, even if it is too thin to overlap them deeply
FEW_NEIGHBOURS = 4
DEEP = 0.02  # such an overlap between parts...
SQUASHED = 0.8  # ...and between balls, as a share of the distance at which they touch


@kernel
def forecast(
    features: Features, first_part: int, sweep: Sweep, part_tree: Tree, h: float, longest: float
) -> tuple[float, int]:
    """Set every course and margin, and put the boxes that they sweep into `sweep` for balls and the tree for parts.

    Returns the seconds for which they hold, and the number of balls that collide.
    """
    movers, crowd, speed, moving = features.movers, 0j, 0.0, 0
    for mover in movers:
        crowd, moving = crowd + mover.velocity, moving + (mover.inverse_mass > 0)
    crowd = scaled(crowd, 1 / max(moving, 1))
    for mover in movers:
        mover.margin = norm(mover.velocity - crowd) if mover.inverse_mass > 0 else 0.0
        speed += mover.margin / max(moving, 1)
    seconds, balls, parts = clamp(LONGEST_JOURNEY / speed, h, longest), 0, 0
    for index in range(len(movers)):
        mover = movers[index]
        mover.origin, mover.course, mover.paired = mover.position, mover.velocity, False
        mover.margin = min(LEAST_MARGIN + DOUBT * mover.margin * seconds, WIDEST_MARGIN)
        if index > features.ground:
            mover.origin_angle = mover.angle
            mover.margin += mover.swing_radius * min((1 + DOUBT) * abs(mover.spin) * seconds, 2.0)
        elif mover.active and mover.collides:
            end = mover.position + scaled(mover.course - crowd, seconds)
            box = sweep.boxes[balls]
            box.low, box.high = box_around(mover.position, end, mover.radius + mover.margin + SKIN)
            box.ball, box.overlaps, sweep.lefts[balls], balls = index, 0, box.low.real, balls + 1
    for index in range(first_part, len(features.colliders.parts)):
        part = features.colliders.parts[index]
        body = movers[features.ground + 1 + part.body]
        if body.active:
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
    if len(terrain.edges):
        count = _find_buried(features, terrain, keys, count)
        count = _pair_with_parts(features, terrain.edge_tree, seconds, keys, count)
    if len(features.colliders.parts) > len(terrain.edges):
        count = _pair_with_parts(features, part_tree, seconds, keys, count)
        count = _pair_parts(features, part_tree, terrain.edge_tree, seconds, keys, count)
    return _pair_balls(features.movers, sweep, from_left, seconds, keys, count)


@routine
def _find_buried(features: Features, terrain: TerrainArrays, keys: Array[int], count: int) -> int:
    movers, parts = features.movers, features.colliders.parts
    for index in range(len(terrain.edges), len(parts)):
        body = movers[features.ground + 1 + parts[index].body]
        middle = body.position + parts[index].centre * body.turn
        if body.active and is_inside(terrain.sides, terrain.side_tree, middle, NONE):
            count = add_key(keys, count, Pair.BURIED_PART.value, index, 0, 1)
    for index in range(features.ground):
        ball = movers[index]
        if ball.inverse_mass > 0 and is_inside(terrain.sides, terrain.side_tree, ball.position, NONE):
            count = add_key(keys, count, Pair.BURIED_BALL.value, index, 0, 1)
    return count


@routine
def _pair_balls(
    movers: Movers, sweep: Sweep, from_left: Array[int], seconds: float, keys: Array[int], count: int
) -> int:
    boxes, _, starts, entries = sweep
    strips, per_metre = fill_strips(sweep, from_left)
    for strip in range(strips):
        listed = entries[starts[strip] : starts[strip + 1]]
        for place in range(len(listed)):
            one = boxes[listed[place]]
            for later in range(place + 1, len(listed)):
                other = boxes[listed[later]]
                if other.low.real > one.high.real or one.overlaps == MOST_BALL_OVERLAPS:
                    break
                if overlap_begins_in(one, other, strip, strips, per_metre):
                    first, second = min(one.ball, other.ball), max(one.ball, other.ball)
                    a, b = movers[first], movers[second]
                    if _balls_may_touch(a, b, seconds):
                        count = add_key(keys, count, Pair.BALLS.value, first, second, 1)
                        offset = a.position - b.position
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
def _pair_with_parts(features: Features, tree: Tree, seconds: float, keys: Array[int], count: int) -> int:
    """Balls and strands, against the terrain's tree or that of the bodies' parts."""
    movers, (parts, vertices), first_body = features.movers, features.colliders, features.ground + 1
    left, right, furthest = complex(math.inf, math.inf), -complex(math.inf, math.inf), 0.0
    for index in range(features.ground):
        ball = movers[index]
        if not ball.active:
            continue
        reach = ball.radius + ball.margin + SKIN
        low, high = box_around(ball.position, ball.position + scaled(ball.course, seconds), reach)
        for found in query(tree, low, high):
            if _may_meet(features, index, first_body + parts[found].body):
                count = add_key(keys, count, Pair.BALL_PART.value, index, found, 1)
        if ball.strands:
            left, right = merged(left, right, low, high)
            furthest = max(furthest, (high - low).real, (high - low).imag)

    # A box round all the nodes often holds nothing, which spares a large structure a look at each strand.
    (low, high), near = box_around(left, right, DEEPEST_CORNER + furthest), False
    for _ in query(tree, low, high, 0 if furthest else tree[0].end):
        near = True
        break
    for index in range(len(features.strands) if near else 0):
        first, second = int(features.strands[index].a), int(features.strands[index].b)
        a, c = movers[first], movers[second]
        speed = max(abs(a.course.real) + abs(a.course.imag), abs(c.course.real) + abs(c.course.imag))
        reach = DEEPEST_CORNER + max(a.margin, c.margin) + speed * seconds
        low, high = box_around(a.position, c.position, reach)
        for found in query(tree, low, high):
            part = parts[found]
            owner = first_body + part.body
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
    features: Features, tree: Tree, terrain_tree: Tree, seconds: float, keys: Array[int], count: int
) -> int:
    movers, parts, first_body = features.movers, features.colliders.parts, features.ground + 1
    for node in range(tree[0].end):
        one = tree[node].item + 0
        if one == NONE:
            continue
        low, high, part, a = tree[node].low, tree[node].high, parts[one], first_body + parts[one].body
        for other in query(terrain_tree, low, high):
            count = add_key(keys, count, Pair.PARTS.value, one, other, _points(part, parts[other]))
        near, overlaps, peers = 0, 0, 0
        for other in query(tree, low, high, node + 1):
            b = first_body + parts[other].body
            if a == b or is_joined(features, a, b) or is_joined(features, b, a):
                continue
            near += 1  # a closer look pays only in a crush
            gap = _gap(features.colliders, part, parts[other], movers[a], movers[b]) if near > FEW_NEIGHBOURS else 0.0
            if gap < movers[a].margin + movers[b].margin + SKIN + norm(movers[a].course - movers[b].course) * seconds:
                points = _points(part, parts[other])
                count = add_key(keys, count, Pair.PARTS.value, max(one, other), min(one, other), points)
                overlaps, peers = overlaps + (gap < -DEEP), peers + (2 * parts[other].extent > part.extent)
                if overlaps == MOST_OVERLAPS or peers == MOST_PEERS:
                    break
    return count


@routine
def _may_meet(features: Features, ball: int, owner: int) -> bool:
    movable = features.movers[ball].inverse_mass + features.movers[owner].inverse_mass > 0
    return movable and not is_joined(features, ball, owner)


@routine
def _points(one: ConvexPart, other: ConvexPart) -> int:
    return 1 if one.radius > 0 or other.radius > 0 else 2


@routine
def _gap(colliders: Colliders, one: ConvexPart, other: ConvexPart, a: Mover, b: Mover) -> float:
    """No more than the true one."""
    offset, turn = in_frame(a.position - b.position, b.turn), in_frame(a.turn, b.turn)
    if one.radius > 0 and other.radius > 0:
        return norm(offset) - one.radius - other.radius
    ours = separation(colliders.vertices, one, other, offset, turn)[0]
    theirs = separation(colliders.vertices, other, one, -in_frame(offset, turn), turn.conjugate())[0]
    return theirs - one.radius if one.radius > 0 else ours - other.radius if other.radius > 0 else max(ours, theirs)
