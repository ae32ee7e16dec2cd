"""Liquid through one tick, in step with the engine, and the arrays that it works in."""

import numpy as np

from goo.arrays import Floats, Ints
from goo.compiled import Array
from goo.physics.collision.queries import Edge
from goo.physics.collision.tree import room_for
from goo.physics.fields import Fields
from goo.physics.liquid.buoyancy import correct_buoyancy, segregate
from goo.physics.liquid.neighbours import MOST_PAIRS, Neighbour, cells_for, find_neighbours, sort_particles
from goo.physics.liquid.particles import FEWEST_SUBSTEPS, Drops, Material, Particle, load_particles, store_particles
from goo.physics.liquid.substep import (
    TOUCHES_GROUND,
    add_field_forces,
    find_forces,
    gather_tags,
    move_particles,
    pair_with_walls,
)
from goo.physics.liquid.walls import REACH, TRAVEL, WallContact, Walls, Wetted
from goo.physics.solver_state import SolverState
from goo.physics.terrain import Terrain
from goo.variables import Variables
from goo.vectors import Vectors

USUAL_PAIRS = 7  # for each particle


class LiquidSolver:
    """The engine's `Fluid`. Call `load` before each tick. It works on copies, so the drops stay until `finish`."""

    fewest_substeps = FEWEST_SUBSTEPS

    def __init__(self, materials: Array[Material]) -> None:
        self._materials = materials
        self._pairs, self._contact_room = Neighbour.array(0), WallContact.array(0)
        self._particle_room = Particle.array(0), Particle.array(0)
        self._built_from: tuple[object, ...] = (None, None, None)

    def load(self, drops: Drops, grains: Vectors, terrain: Terrain, fields: Fields, presence: Floats) -> None:
        """Grains are particles that never move. A ball is felt as it grows, from a `presence` of 0 to one of 1."""
        self._drops, self._grains, self._terrain, self._presence = drops, grains, terrain, presence
        self._fields = fields

    def begin(self, state: SolverState, variables: Variables) -> None:
        count = len(self._drops) + len(self._grains)
        if count > len(self._particle_room[0]):
            self._particle_room = Particle.array(count + count // 8), Particle.array(count + count // 8)
        self._particles, self._spare = (room[:count] for room in self._particle_room)
        self._starts, self._variables, self._travelled = np.empty(cells_for(count), np.uint32), variables, np.inf
        drops = self._drops.rows_as(Drops)
        self._is_mixed = load_particles(self._particles, drops, self._grains, self._materials, variables.viscosity)

        sources = self._terrain, state.shapes, state.movers
        if any(new is not old for new, old in zip(sources, self._built_from, strict=True)):
            self._built_from, self._walls = sources, _walls_of(self._terrain, state)
        if balls := state.ground:
            self._walls.edges["radius"][-balls:] = (state.movers["radius"][:balls] + REACH) * self._presence - REACH

    def push(self, load: Vectors, h: float) -> None:
        if not self._travelled <= TRAVEL:
            self._pair_up()
        particles, walls, fields, gravity = self._particles, self._walls, self._fields, self._variables.gravity
        find_forces(particles, self._pairs, walls, self._contacts, load)
        if len(fields.planets) or len(fields.pools) or len(fields.forces):
            add_field_forces(particles, fields, gravity, h)
        if self._is_mixed:
            segregate(particles, self._pairs, fields, gravity)
        if len(walls.movers) > 1:
            correct_buoyancy(particles, walls, self._contacts, fields, gravity, load)

    def flow(self, h: float) -> None:
        gravity, drag = self._variables.gravity, self._variables.drag
        furthest, strayed = move_particles(self._particles, self._walls, self._contacts, gravity, drag, h)
        self._travelled += np.inf if strayed else furthest

    def finish(self) -> None:
        store_particles(self._particles, self._drops.rows_as(Drops))

    def tags_met(self, tags: Ints) -> Ints:
        """After a tick: for each drop, the bits of all that it touches. Terrain and grains have `TOUCHES_GROUND`."""
        everyone = np.concatenate([tags, np.full(len(self._grains), TOUCHES_GROUND)])
        met = np.zeros(len(self._particles), int)
        if len(everyone) != len(met):
            raise ValueError("drops were added or removed since the tick")
        gather_tags(self._particles, self._pairs, self._contacts, self._walls.ground, everyone, met)
        return met[: len(tags)]

    def _pair_up(self) -> None:
        self._particles, self._spare, self._travelled = self._spare, self._particles, 0.0
        stride = sort_particles(self._spare, self._particles, self._starts)
        while not find_neighbours(self._particles, self._starts, stride, self._pairs):
            self._pairs = Neighbour.array(max(len(self._pairs) * 5 // 4, USUAL_PAIRS * len(self._spare)) + MOST_PAIRS)
        while (count := pair_with_walls(self._particles, self._walls, self._contact_room)) > len(self._contact_room):
            self._contact_room = WallContact.array(count * 3 // 2)
        self._contacts = self._contact_room[:count]


def _walls_of(terrain: Terrain, state: SolverState) -> Walls:
    """The terrain's edges, then the bodies', then a circle for each ball."""
    fixed, (outlines, sides), balls = terrain.arrays.edges, state.shapes.arrays, state.ground
    edges = np.concatenate([fixed[:], sides[:], Edge.array(balls)[:]])
    bodies = np.arange(len(outlines)).repeat(outlines["stop"] - outlines["first"])
    edges["owner"] = np.concatenate([np.full(len(fixed), balls), balls + 1 + bodies, np.arange(balls)])
    moving_tree, nearby = room_for(len(edges) - len(fixed)), np.empty(len(edges), int)
    wetted = Wetted.array(len(state.movers))
    return Walls(edges, len(fixed), terrain.arrays.edge_tree, moving_tree, nearby, state.movers, balls, wetted)
