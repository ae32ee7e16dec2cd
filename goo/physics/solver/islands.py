"""Islands: sets of movers that contacts and joints tie together. Each is solved by itself, so none disturbs another."""

from typing import NamedTuple

from goo.compiled import Array, Index, Record, kernel, routine
from goo.physics.disjoint_sets import find, unite
from goo.physics.movers import Movers
from goo.physics.solver.constraints import Constraint, Constraints, Pair
from goo.physics.table import NONE


class Island(Record):
    first: int  # in `Islands.order`
    stop: int
    first_member: int  # in `Islands.members`
    stop_member: int
    bodies: int
    links: int  # pairs of bodies that touch or are hinged
    latest: int  # the last such pair to be counted


class Islands(NamedTuple):
    islands: Array[Island]
    order: Array[Index]  # live constraints, island by island
    members: Array[Index]  # free movers, likewise
    sets: Array[int]  # the rest are working space, with an entry for each mover
    labels: Array[int]


@routine
def _free_mover(constraint: Constraint, movers: Movers) -> int:
    if movers[constraint.a].inverse_mass > 0:
        return int(constraint.a)
    return int(constraint.b if movers[constraint.b].inverse_mass > 0 else constraint.c)


@kernel
def find_islands(found: Islands, constraints: Constraints, movers: Movers, ground: int) -> int:
    """By union-find and a counting sort. What cannot move ties nothing together. Returns how many there are."""
    islands, order, members, sets, labels = found
    for index in range(len(movers)):
        sets[index], labels[index] = index, NONE
    for each in constraints:
        if each.live:
            own = _free_mover(each, movers)
            labels[own] = 0
            for other in int(each.b), int(each.c if each.pair == Pair.STRAND_CORNER else each.b):
                if movers[other].inverse_mass > 0:
                    labels[other] = 0
                    unite(sets, own, other)

    count = 0
    for index in range(len(movers)):
        if labels[index] != NONE:
            root = find(sets, index)  # the first of its set, so it has its label already
            if root == index:
                new, labels[index], count = islands[count], count, count + 1
                new.stop, new.stop_member, new.bodies, new.links, new.latest = 0, 0, 0, 0, NONE
            labels[index] = labels[root]
            islands[labels[index]].stop_member += 1
            islands[labels[index]].bodies += index > ground
    for each in constraints:
        if each.live:
            island = islands[labels[_free_mover(each, movers)]]
            island.stop += 1
            link = each.a * len(movers) + each.b
            if each.a > ground and each.b > ground and link != island.latest:
                island.links, island.latest = island.links + 1, link

    placed, seated = 0, 0
    for index in range(count):
        island = islands[index]
        island.first, island.stop, placed = placed, placed, placed + island.stop
        island.first_member, island.stop_member, seated = seated, seated, seated + island.stop_member
    for index in range(len(movers)):
        if labels[index] != NONE:
            island = islands[labels[index]]
            members[island.stop_member], island.stop_member = index, island.stop_member + 1
    for index in range(len(constraints)):
        if constraints[index].live:
            island = islands[labels[_free_mover(constraints[index], movers)]]
            order[island.stop], island.stop = index, island.stop + 1
    return count
