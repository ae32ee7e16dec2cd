"""An island's joints, and the contacts of its bodies, solved as one linear system.

A pass of sequential impulses passes a push across one contact, and only a little of it from a light thing to a heavy
one, so tall stacks and loaded chains would feel like rubber. Here each row that presses or sticks becomes a very stiff
spring K (a penalty), and (M + JᵀKJ)·Δv = JᵀK·error is solved for the velocities. On a tree of movers, block Gaussian
elimination from the leaves takes linear time. Ties to the ground are no part of the tree, so only rows that close a
loop among free movers are left out, for the passes to see to.
"""

from typing import Annotated, Any, NamedTuple

from goo.compiled import Array, Record, routine
from goo.physics.disjoint_sets import unite
from goo.physics.movers import Movers
from goo.physics.solver.constraints import Constraint, Constraints, Pair, apply_impulse, relative_velocity
from goo.physics.solver.islands import IslandSystem
from goo.physics.table import NONE
from goo.vectors import TINY, clamp, dot, scaled

# K is finite, so that rows which say the same thing share their load. Warm starting makes up the difference.
CONTACT_STIFFNESS = 1e5  # times the row's own mass
FRICTION_STIFFNESS = 1e3  # a face's two rows say nearly the same, and if stiffer would fight over the difference
JOINT_STIFFNESS = 1e3  # times the mass of the whole tree
# A linkage with a joint to spare can be under any self-stress, which rounding would wind up without end.
UNWINDING = 0.25  # the share of each joint's impulse that is taken back, and found again only if something needs it
ROUNDS = 3
OWN, PARENT, RESULT = 0, 3, 6  # where each part of a block's columns starts


class MoverBlock(Record):
    """A mover's three equations, for x, y and angle."""

    matrix: Annotated[Any, (float, (3, 7))]
    parent: int
    degree: int  # NONE if it is not in the tree
    neighbours: int  # all of their numbers, xor-ed: once only one is left, that is the parent


class ActiveRow(Record):
    """A constraint that is in the system."""

    constraint: int
    start: complex  # its impulse, and its error, before the system was solved
    error: complex
    stiffness: complex  # zero for a half that is held at its bound
    change: complex


class Direct(NamedTuple):
    blocks: Array[MoverBlock]
    rows: Array[ActiveRow]
    sequence: Array[int]  # movers, leaves first
    sets: Array[int]


@routine
def solve_directly(direct: Direct, system: IslandSystem, friction: float) -> None:
    """An active set method: suppose that what presses or sticks will go on doing so, solve for that, hold at its
    bound whatever turns out to pass one, and solve again."""
    constraints, movers = system.constraints, system.movers
    sequence = direct.sequence[: _span_tree(direct, system)]
    rows = direct.rows[: _choose_rows(direct, system, sequence, friction)]
    for _ in range(ROUNDS):
        _assemble(direct.blocks, rows, sequence, constraints, movers)
        _eliminate(direct.blocks, sequence)
        if not _apply(direct.blocks, rows, constraints, movers, friction):
            break

    # A line search, since the guess may be wrong: go only as far along it as takes energy out.
    slope, curvature = 0.0, 0.0
    for row in rows:
        each = constraints[row.constraint]
        slope += dot(each.impulse - row.start, row.error)
        curvature += dot(each.impulse - row.start, row.error - each.target + relative_velocity(each, movers))
    if slope < curvature:
        for row in rows:
            each = constraints[row.constraint]
            excess = scaled(each.impulse - row.start, 1 - max(slope, 0.0) / max(curvature, TINY**2))
            each.impulse -= excess
            apply_impulse(each, movers, -excess)


@routine
def _bears_load(constraint: Constraint) -> bool:
    plain = constraint.pair != Pair.BALLS and constraint.pair != Pair.STRAND_CORNER
    return plain and (constraint.pair == Pair.JOINT or constraint.impulse.real > 0)


@routine
def _span_tree(direct: Direct, system: IslandSystem) -> int:
    """A spanning forest of the bodies and of the balls on them. Joints come first in the order, so they have first
    claim. Returns the number of movers in it."""
    constraints, order, movers, members, ground = system[:5]
    blocks, count = direct.blocks, 0
    for member in members:
        block, direct.sets[member] = blocks[member], member
        block.parent, block.degree, block.neighbours = NONE, 0 if member > ground else NONE, 0
    for index in order:
        a, b = int(constraints[index].a), int(constraints[index].b)
        free = movers[a].inverse_mass > 0 and movers[b].inverse_mass > 0
        if free and _bears_load(constraints[index]) and unite(direct.sets, a, b):
            for one, other in (a, b), (b, a):
                blocks[one].degree = max(blocks[one].degree, 0) + 1
                blocks[one].neighbours ^= other
    for member in members:  # peel off the leaves
        leaf = int(member)
        while blocks[leaf].degree == 1:
            parent = blocks[leaf].parent = blocks[leaf].neighbours
            direct.sequence[count], count, blocks[leaf].degree = leaf, count + 1, 0
            blocks[parent].degree -= 1
            blocks[parent].neighbours ^= leaf
            leaf = parent
    for member in members:
        if blocks[member].degree == 0 and blocks[member].parent == NONE:
            direct.sequence[count], count = member, count + 1
    return count


@routine
def _choose_rows(direct: Direct, system: IslandSystem, sequence: Array[int], friction: float) -> int:
    """The active set: the rows along the tree that press or stick. Returns how many constraints have any."""
    constraints, order, movers = system[:3]
    count, mass = 0, 0.0
    for member in sequence:
        mass += 1 / movers[member].inverse_mass
    for index in order:
        each = constraints[index]
        a, b = direct.blocks[each.a], direct.blocks[each.b]
        if movers[each.a].inverse_mass > 0 and movers[each.b].inverse_mass > 0:
            included = a.parent == each.b or b.parent == each.a
        else:
            included = (a.degree if movers[each.a].inverse_mass > 0 else b.degree) != NONE
        if included and _bears_load(each):
            row, count = direct.rows[count], count + 1
            sticks = abs(each.impulse.imag) < friction * each.friction * each.impulse.real + each.fixed_friction
            row.constraint, along, across = index, CONTACT_STIFFNESS, FRICTION_STIFFNESS
            if each.pair == Pair.JOINT:
                along = across = JOINT_STIFFNESS * mass * (movers[each.a].inverse_mass + movers[each.b].inverse_mass)
                apply_impulse(each, movers, scaled(each.impulse, -UNWINDING))
                each.impulse, sticks = scaled(each.impulse, 1 - UNWINDING), each.fixed_friction > 0
            row.stiffness = complex(each.normal_mass * along, each.tangent_mass * across if sticks else 0.0)
    for row in direct.rows[:count]:
        each = constraints[row.constraint]
        row.start, row.error = each.impulse, each.target - relative_velocity(each, movers)
    return count


@routine
def _jacobian(constraint: Constraint, of_a: bool) -> tuple[complex, complex, complex]:
    """Relative velocity for each unit of one mover's x, y and angular velocity."""
    back = constraint.normal.conjugate()
    return (back, 1j * back, constraint.lever_a) if of_a else (-back, -1j * back, -constraint.lever_b)


@routine
def _weighted(vector: complex, stiffness: complex) -> complex:
    return complex(vector.real * stiffness.real, vector.imag * stiffness.imag)


@routine
def _assemble(
    blocks: Array[MoverBlock], rows: Array[ActiveRow], sequence: Array[int], constraints: Constraints, movers: Movers
) -> None:
    for member in sequence:
        matrix, mover = blocks[member].matrix, movers[member]
        for i in range(3):
            for j in range(7):
                matrix[i, j] = 0.0
        matrix[0, 0] = matrix[1, 1] = 1 / mover.inverse_mass
        matrix[2, 2] = 1 / max(mover.inverse_inertia, TINY**2)  # a ball does not turn
    for row in rows:
        each = constraints[row.constraint]
        error = each.target - relative_velocity(each, movers)
        for of_a, member, other in (True, each.a, each.b), (False, each.b, each.a):
            if movers[member].inverse_mass > 0:
                matrix, own, theirs = blocks[member].matrix, _jacobian(each, of_a), _jacobian(each, not of_a)
                for i in range(3):
                    pull = _weighted(own[i], row.stiffness)
                    matrix[i, RESULT] += dot(pull, error)
                    for j in range(3):
                        matrix[i, OWN + j] += dot(pull, own[j])
                        matrix[i, PARENT + j] += dot(pull, theirs[j]) if blocks[member].parent == other else 0.0


@routine
def _eliminate(blocks: Array[MoverBlock], sequence: Array[int]) -> None:
    """Leaves each mover's change of velocity in its last column. The matrix is symmetric: only its top half is read."""
    for member in sequence:
        matrix, parent = blocks[member].matrix, blocks[member].parent
        for k in range(3):
            matrix[k, k] = pivot = 1 / matrix[k, k]
            for i in range(k + 1, 3):
                for j in range(i, 7):
                    matrix[i, j] -= matrix[k, i] * pivot * matrix[k, j]
            for i in range(3 if parent != NONE else 0):
                above, factor = blocks[parent].matrix, matrix[k, PARENT + i] * pivot
                above[i, RESULT] -= factor * matrix[k, RESULT]
                for j in range(3):
                    above[i, j] -= factor * matrix[k, PARENT + j]
    for index in range(len(sequence) - 1, -1, -1):
        matrix, parent = blocks[sequence[index]].matrix, blocks[sequence[index]].parent
        for k in range(2, -1, -1):
            left = matrix[k, RESULT]
            for j in range(k + 1, 3):
                left -= matrix[k, j] * matrix[j, RESULT]
            for j in range(3 if parent != NONE else 0):
                left -= matrix[k, PARENT + j] * blocks[parent].matrix[j, RESULT]
            matrix[k, RESULT] = left * matrix[k, k]


@routine
def _apply(
    blocks: Array[MoverBlock], rows: Array[ActiveRow], constraints: Constraints, movers: Movers, friction: float
) -> bool:
    """Turn the velocities into impulses, within their bounds. Returns whether any had to be held at one."""
    held = False
    for row in rows:
        each = constraints[row.constraint]
        left = each.target - relative_velocity(each, movers)
        for of_a, member in (True, each.a), (False, each.b):
            if movers[member].inverse_mass > 0:
                own = _jacobian(each, of_a)
                for i in range(3):
                    left -= scaled(own[i], blocks[member].matrix[i, RESULT])
        wanted = each.impulse + _weighted(left, row.stiffness)
        along = max(wanted.real, each.min_impulse)
        limit = friction * each.friction * along + each.fixed_friction
        across = clamp(wanted.imag, -limit, limit)
        kept = complex(1.0 if along == wanted.real else 0.0, 1.0 if across == wanted.imag else 0.0)
        held |= _weighted(row.stiffness, kept) != row.stiffness
        row.stiffness, row.change = _weighted(row.stiffness, kept), complex(along, across) - each.impulse
    for row in rows:
        constraints[row.constraint].impulse += row.change
        apply_impulse(constraints[row.constraint], movers, row.change)
    return held
