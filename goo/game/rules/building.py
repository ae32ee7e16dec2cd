"""Attaching a ball to a structure. The preview and the move are one function, so they cannot disagree."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.game.rules.hazards import warning
from goo.game.rules.layout import add_strands
from goo.game.rules.scene import Scene
from goo.game.rules.structure import distance_between, remove_balls, strands_at
from goo.game.state import Mode
from goo.level.kinds import Kind
from goo.physics.table import NONE
from goo.vectors import Vectors, as_points, as_vectors, cross, dot, norm, unit

LONGEST_LINK = 2.0  # two nodes this far apart can be joined by a ball that becomes the strand...
LINK_AIM = 0.25  # ...when it is dropped this near their midpoint
ELBOW_ROOM = 0.1  # the least gap between a new node and an old one
STRAND_CLEARANCE = 0.02
MOST_CANDIDATES = 12
NARROWEST_FAN = np.radians(20)  # between a third or fourth strand and the others
OBSTRUCTED = "Something solid is in the way"
NEARLY = 1.5  # a refusal points at nodes within this many reaches


@dataclass(frozen=True)
class Plan:
    """What letting go would do."""

    nodes: tuple[int, ...] = ()  # to which strands would be made
    becomes_strand: bool = False  # the ball would turn into one strand between the two nodes
    refusal: str | None = None  # why it would not attach
    near: tuple[int, ...] = ()  # with a refusal: the nodes that nearly served
    warning: str | None = None  # it would attach, and come to harm


def plan(scene: Scene, ball: int) -> Plan:
    balls = scene.state.balls
    kind, at = scene.kinds[balls.kind[ball]], balls.position[ball]
    if kind.inert:
        return Plan(refusal=f"A {kind.name} does not attach")

    nodes = scene.in_mode(Mode.ATTACHED)
    nodes = nodes[~scene.kinds.terminal[balls.kind[nodes]]]
    distance = distance_between(scene, ball, nodes)
    nearest = np.argsort(distance, kind="stable")[:MOST_CANDIDATES]
    nodes, distance = nodes[nearest], distance[nearest]

    crowding = nodes[distance < balls.radius[nodes] + balls.radius[ball] + ELBOW_ROOM]
    ends = nodes[distance <= LONGEST_LINK / 2 + LINK_AIM]
    if scene.kinds.becomes_strand[balls.kind[ball]] and (link := _link(scene, complex(*at), ends, crowding)):
        first, second = balls.position[list(link), None]
        return Plan(link, becomes_strand=True, warning=warning(scene, ball, first, second, stays=False))
    if len(crowding):
        return Plan(refusal="Too close to a node", near=_plain(crowding))

    in_reach = nodes[distance <= kind.reach + 1e-9]
    if len(in_reach) < kind.needs:
        wanted = "a node" if kind.needs == 1 else f"{kind.needs} nodes"
        near = nodes[distance <= kind.reach * NEARLY][: kind.needs]
        return Plan(refusal=f"Too far: it needs {wanted} within {kind.reach:g} m", near=_plain(near))
    hidden = scene.obstructed(at, _mooring(scene, in_reach, at), STRAND_CLEARANCE)
    if np.count_nonzero(~hidden) < kind.needs:
        return Plan(refusal=OBSTRUCTED, near=_plain(in_reach[hidden]))
    chosen = _choose(scene, complex(*at), kind, in_reach[~hidden])
    ends = balls.position[list(chosen)]
    return Plan(chosen, warning=warning(scene, ball, np.tile(at, (len(ends), 1)), ends, stays=True))


def attach(scene: Scene, ball: int, planned: Plan) -> None:
    state, balls = scene.state, scene.state.balls
    kind = int(balls.kind[ball])
    nodes = np.array(planned.nodes)
    if planned.becomes_strand:
        span = distance_between(scene, nodes[:1], nodes[1:])
        remove_balls(scene, np.array([ball]), None)
        add_strands(state, scene.kinds, nodes[None], kind, span, span)
        return
    spans = distance_between(scene, ball, nodes)
    ends = np.column_stack([nodes, np.full(len(nodes), ball)])
    add_strands(state, scene.kinds, ends, kind, spans, np.maximum(spans, scene.kinds[kind].shortest))
    balls.velocity[ball] = balls.velocity[nodes].mean(axis=0)


def in_sight(scene: Scene, pair: Ints) -> bool:
    """Whether a strand between two balls would be clear of terrain and bodies."""
    start, end = _mooring(scene, pair, scene.state.balls.position[pair[::-1]])
    return not scene.obstructed(start[None], end[None], STRAND_CLEARANCE)[0]


def _plain(nodes: Ints) -> tuple[int, ...]:
    return tuple(nodes.tolist())


def _mooring(scene: Scene, nodes: Ints, toward: Floats) -> Floats:
    """Where a strand leaves each node. A fixed node may be half sunk in what it is fixed to: then, at its rim."""
    balls = scene.state.balls
    fixed = balls.pinned[nodes] | (balls.anchor[nodes] != NONE)
    at = as_vectors(balls.position[nodes])
    return as_points(at + unit(as_vectors(toward) - at) * balls.radius[nodes] * fixed)


def _pairs(scene: Scene, nodes: Ints) -> tuple[Ints, Bools]:
    """Every pair of some nodes, and whether a strand joins it."""
    joined = {frozenset(ends) for ends in scene.state.strands.ends[strands_at(scene, nodes)].tolist()}
    pairs = list(combinations(nodes.tolist(), 2))
    return np.array(pairs), np.array([frozenset(pair) in joined for pair in pairs])


def _link(scene: Scene, at: complex, nodes: Ints, crowding: Ints) -> tuple[int, ...]:
    """The two nodes between which the ball would become a strand, if there are such."""
    if len(nodes) < 2:
        return ()
    pairs, joined = _pairs(scene, nodes)
    first, second = as_vectors(scene.state.balls.position)[pairs.T]
    miss, span = norm((first + second) / 2 - at), norm(second - first)
    fits = ~joined & (miss <= LINK_AIM) & (span <= LONGEST_LINK + 1e-9) & (span > LINK_AIM)
    for nth in sorted(np.flatnonzero(fits), key=lambda nth: miss[nth]):
        if np.isin(crowding, pairs[nth]).all() and in_sight(scene, pairs[nth]):
            return _plain(pairs[nth])
    return ()


def _choose(scene: Scene, at: complex, kind: Kind, nodes: Ints) -> tuple[int, ...]:
    """Which of the nodes within reach, given nearest first, get a strand."""
    if min(kind.strands, len(nodes)) == 1:
        return _plain(nodes[:1])
    position = as_vectors(scene.state.balls.position)
    pairs, joined = _pairs(scene, nodes)
    # A triangle that a strand closes is rigid, which counts for much.
    merit = _shapeliness(at, *position[pairs.T]) + 0.3 * joined
    chosen = pairs[merit.argmax()].tolist()
    for node in nodes.tolist():
        if node in chosen or len(chosen) == kind.strands:
            continue
        spokes = position[[node, *chosen]] - at
        fans_out = dot(unit(spokes[1:]), unit(spokes[0])).max() < np.cos(NARROWEST_FAN)
        # Two strands may ease to any lengths; three that all had far to go would strain against each other.
        relaxed = norm(spokes).min() > 0.75 * kind.shortest
        if fans_out and relaxed:
            chosen.append(node)
    chosen += [node for node in nodes.tolist() if node not in chosen][: max(0, kind.needs - len(chosen))]
    return tuple(chosen)


def _shapeliness(apex: complex, first: Vectors, second: Vectors) -> Floats:
    """4√3 · area / (a² + b² + c²): one for an equilateral triangle, and zero for a flat one."""
    a, b, c = first - apex, second - apex, second - first
    return 2 * np.sqrt(3) * np.abs(cross(a, b)) / (dot(a, a) + dot(b, b) + dot(c, c))
