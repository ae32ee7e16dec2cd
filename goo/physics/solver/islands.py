"""Islands: sets of movers that contacts and joints tie together. Each is solved by itself, so none disturbs another."""

from typing import NamedTuple

from goo.compiled import Array, Index, Record, routine
from goo.physics.disjoint_sets import find, unite
from goo.physics.movers import Movers
from goo.physics.solver.constraints import Constraint, Constraints, Pair
from goo.physics.table import NONE

HEAP = 64  # loops among an island's bodies. With so many, a direct solve leaves out too much to be worth its cost


class Island(Record):
    first: int  # in `Islands.order`
    stop: int
    first_member: int  # in `Islands.members`
    stop_member: int
    bodies: int
    links: int  # pairs of bodies that touch or are hinged
    latest: int  # the last such pair to be counted
    jointed: bool


class Islands(NamedTuple):
    islands: Array[Island]
    order: Array[Index]  # live constraints, island by island
    members: Array[Index]  # free movers, likewise
    sets: Array[int]  # the rest are working space, with an entry for each mover
    labels: Array[int]


class IslandSystem(NamedTuple):
    """One island, as the solver takes it."""

    constraints: Constraints
    order: Array[Index]  # which of them are its own
    movers: Movers
    members: Array[Index]  # likewise
    ground: int
    direct: bool  # whether it gains from being solved directly
    precision: float  # a factor on the solver's tolerances


@routine
def system_of(found: Islands, island: Island, constraints: Constraints, movers: Movers, ground: int) -> IslandSystem:
    order, members = found.order[island.first : island.stop], found.members[island.first_member : island.stop_member]
    # Errors add up along a stack or a chain, which can be solved closely at little cost. A heap, full of loops, cannot.
    loops = max(island.links - island.bodies + 1, 0)
    direct, precision = island.jointed or (island.bodies > 0 and loops < HEAP), 1 / max(island.bodies - loops, 1) ** 2
    return IslandSystem(constraints, order, movers, members, ground, direct, precision)


@routine
def find_islands(found: Islands, constraints: Constraints, movers: Movers, ground: int) -> int:
    """By union-find and a counting sort. What cannot move ties nothing together. Returns how many there are."""
    islands, order, members, sets, labels = found
    for index in range(len(movers)):
        sets[index], labels[index] = index, NONE
    for each in constraints:
        if each.live:
            first = NONE
            for end in int(each.a), int(each.b), int(each.c):
                if movers[end].inverse_mass > 0:
                    labels[end], first = 0, end if first == NONE else first
                    if end != first:
                        unite(sets, first, end)

    count = 0
    for index in range(len(movers)):
        if labels[index] != NONE:
            root = find(sets, index)  # the first of its set, so it has its label already
            if root == index:
                new, labels[index], count = islands[count], count, count + 1
                new.stop, new.stop_member, new.bodies, new.links, new.latest, new.jointed = 0, 0, 0, 0, NONE, False
            labels[index] = labels[root]
            islands[labels[index]].stop_member += 1
            islands[labels[index]].bodies += index > ground
    for each in constraints:
        if each.live:
            island, link = islands[_label(each, labels)], each.a * len(movers) + each.b
            island.stop, island.jointed = island.stop + 1, island.jointed | (each.pair <= Pair.JOINT)
            if each.a > ground and each.b > ground and link != island.latest and labels[each.a] == labels[each.b]:
                island.links, island.latest = island.links + 1, link

    placed, seated = 0, 0  # the counts become offsets
    for island in islands[:count]:
        island.first, island.stop, placed = placed, placed, placed + island.stop
        island.first_member, island.stop_member, seated = seated, seated, seated + island.stop_member
    for index in range(len(movers)):
        if labels[index] != NONE:
            island = islands[labels[index]]
            members[island.stop_member], island.stop_member = index, island.stop_member + 1
    for index in range(len(constraints)):
        if constraints[index].live:
            island = islands[_label(constraints[index], labels)]
            order[island.stop], island.stop = index, island.stop + 1
    return count


@routine
def _label(constraint: Constraint, labels: Array[int]) -> int:
    """Its movers all have the same one, but for those that cannot move, which have NONE."""
    return max(labels[constraint.a], labels[constraint.b], labels[constraint.c])
