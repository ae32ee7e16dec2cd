"""One tick's contacts and joints: when to look for them afresh, and the sweep that keeps every ball out of terrain."""

import numpy as np

from goo.physics.grid import Boxes
from goo.physics.rows import Joints, Surfaces, assemble, relative
from goo.physics.search import Search
from goo.physics.slots import Slots
from goo.physics.spell import SKIN, SLOP, Spell, slowest_impact
from goo.physics.sweep import MOST_IMPACTS, deflect, first_impacts, room
from goo.physics.table import NONE, Bools, Floats, Ints
from goo.physics.touches import Touches
from goo.physics.vectors import Vectors, as_points, as_vectors, dot
from goo.physics.world import Supports, World
from goo.variables import TICK, Variables

HASTE = 1.25  # things may turn out this many times as fast as they are...
SURPRISE = 0.02  # ...and go this much further, in metres or radians, before contacts are looked for again
REACH_STEP = 1 / 128
LONGEST_SLIDE = 0.15  # how far two things may pass each other in one spell
WIDEST_TURN = 0.1  # radians that a body may turn in one spell


class Collisions:
    """A tick is one spell, or several if things move fast or are taken by surprise."""

    def __init__(self, search: Search, world: World, slots: Slots, variables: Variables) -> None:
        self._search, self._world, self._slots, self._variables = search, world, slots, variables
        self._idle = not search.has_work(world)
        if not self._idle:
            search.notice(world)
        self._surfaces = Surfaces(search.terrain, world, slots, variables)
        joints = Joints(world, slots) if slots.bodies else None
        self._joints = joints if joints is not None and joints.pins else None
        self._keys, self._forces = world.supports.key, as_vectors(world.supports.force)
        self._spell: Spell | None = None
        self._now = self._spell_ends = 0.0
        self._normal = np.zeros(slots.balls, complex)
        self._touched = np.full(slots.balls, NONE)
        self._impact = np.zeros(slots.balls)

    def resolve(self, h: float, acceleration: Vectors) -> Vectors:
        """Change the velocities as contacts and joints demand, and return how far each slot moves in h seconds."""
        slots = self._slots
        if self._idle:
            return slots.velocity * h
        if self._now + h / 2 > self._spell_ends:
            self._end_spell()
            self._begin_spell(max(TICK - self._now, h))
        spell = self._spell
        if spell is None:
            move = slots.velocity * h
        else:
            easing = spell.ease() if self._now == 0 else None
            move = spell.solve(h, acceleration)
            if easing is not None:
                move += easing
        self._now += h

        # Rows hold nearly every ball off the terrain. The rest are swept: the fast, the squeezed and the unforeseen.
        self._gone += move
        swept = np.abs(self._gone) > self._allowance
        if np.count_nonzero(swept):
            self._spell_ends = 0.0
        if spell is not None:
            spell.advance(move)
            if np.count_nonzero(squeezed := spell.gap < self._floor):
                swept[spell.rows.slots[0, squeezed]] = True
        if len(self._fast):
            swept[self._fast] = True
        if np.count_nonzero(swept) and self._sweep(swept[: slots.balls].nonzero()[0], move, h):
            self._spell_ends = 0.0
        return move

    def _begin_spell(self, span: float) -> None:
        slots, search = self._slots, self._search
        speed = np.abs(slots.velocity)
        self._allowance: Floats = (speed * (HASTE * span) + SURPRISE) * slots.free
        self._gone = np.zeros(len(speed), complex)
        reach = self._allowance
        if slots.bodies:
            reach = reach.copy()
            swung = reach[slots.centres] + np.minimum(reach[slots.angles], 2) * search.shapes.swing
            # In whole steps, so that a body at rest has the same reach from tick to tick.
            reach[slots.centres], reach[slots.angles] = np.ceil(swung * (1 / REACH_STEP)) * REACH_STEP, 0
        scene = search.scene(self._world, slots, reach, span)
        found, on_strands = search.touches(scene, self._world, slots)

        self._fast: Ints = np.empty(0, int)
        fast = speed * span > scene.radius
        fast[slots.balls :] = False
        if np.count_nonzero(fast):
            found = self._leave_to_sweep(found, fast)
        self._spell_ends = self._now + span
        rows = assemble(found, on_strands, self._joints, scene, slots, self._surfaces)
        if rows is None:
            return
        self._spell = Spell(rows, self._recall(rows.touches.key), slots, self._variables)
        self._ball_on_surface = (rows.slots[0] < slots.balls) & (rows.slots[1] >= slots.balls)
        self._ball_on_surface[: rows.joints] = False
        if on_strands is not None:
            self._ball_on_surface[-len(on_strands.share) :] = False
        on_terrain = self._ball_on_surface & (rows.slots[1] == slots.ground)
        self._floor = np.where(on_terrain, np.minimum(rows.touches.gap - 1e-6, -2 * SLOP), -np.inf)

        haste = np.abs(relative(slots.velocity, rows.slots, rows.levers)).max() / LONGEST_SLIDE
        if slots.bodies:
            haste = max(haste, (speed[slots.angles] * (search.shapes.swing > 0)).max() / WIDEST_TURN)
        if haste * span > 1:
            self._spell_ends = self._now + 1 / haste

    def _leave_to_sweep(self, found: list[Touches], fast: Bools) -> list[Touches]:
        """Without the terrain that fast balls have yet to reach, for which a plane is too rough a guess."""
        near = self._search.near_terrain()
        self._fast = np.unique(near[fast[near]])
        kept = [~(fast[touches.first] & (touches.terrain_edge != NONE) & (touches.gap > SKIN)) for touches in found]
        pairs = zip(found, kept, strict=True)
        return [Touches(*(column[rows] for column in touches)) for touches, rows in pairs if rows.any()]

    def _recall(self, key: Ints) -> Vectors:
        if not len(self._keys):
            return np.zeros(len(key), complex)
        row = np.minimum(self._keys.searchsorted(key), len(self._keys) - 1)
        return self._forces[row] * (self._keys[row] == key)

    def _end_spell(self) -> Ints:
        """Keep the spell's forces, and note what each ball touched. Returns the rows that bear any force."""
        spell, slots = self._spell, self._slots
        self._spell = None
        if spell is None:
            if self._now:
                self._keys, self._forces = self._keys[:0], self._forces[:0]
            return np.empty(0, int)
        touches, force = spell.rows.touches, spell.force
        loaded = force.nonzero()[0]
        loaded = loaded[touches.key[loaded].argsort(kind="stable")]
        self._keys, self._forces = touches.key[loaded], force[loaded]

        touching = (spell.gap < SKIN) | (spell.struck > 0)
        row = (touching & self._ball_on_surface).nonzero()[0]
        if len(row):
            row = row[force.real[row].argsort(kind="stable")]  # of several, the one that bears most is written last
            ball, other = touches.first[row], touches.second[row]
            self._normal[ball] = touches.normal[row]
            self._touched[ball] = np.where(other == slots.ground, NONE, other - slots.balls)
            np.maximum.at(self._impact, ball, spell.struck[row])
        return loaded

    def _sweep(self, ball: Ints, move: Vectors, h: float) -> bool:
        """Cut these balls' moves short at the terrain, and slide or bounce with what is left. True if any met it."""
        slots, terrain = self._slots, self._search.terrain
        at, left, radius = slots.position[ball], move[ball], self._world.balls.radius[ball]
        disc, found = terrain.grid.overlaps(Boxes.around(at, radius + np.abs(left)))
        if not len(disc):
            return False
        edges = terrain.edges.take(found)
        radius, met = room(edges, disc, at, radius), np.zeros(len(ball), bool)
        for _ in range(MOST_IMPACTS):
            impacts = first_impacts(edges, disc, at, left, radius)
            if not len(impacts.disc):
                break
            which, normal, hit = impacts.disc, impacts.normal, ball[impacts.disc]
            met[which] = True
            speed = -dot(slots.velocity[hit], normal)
            friction, bounce = self._surfaces.of_terrain(found[impacts.pair])
            bounce *= slots.rebound[hit] * (speed > slowest_impact(self._variables, h))
            at[which] += left[which] * impacts.share
            left[which] = deflect(left[which] * (1 - impacts.share), normal, friction, bounce)
            slots.velocity[hit] = deflect(slots.velocity[hit], normal, friction, bounce)
            self._normal[hit], self._touched[hit], self._impact[hit] = (
                normal,
                NONE,
                np.maximum(self._impact[hit], speed),
            )
        else:
            left[which] = 0
        move[ball[met]] = (at + left - slots.position[ball])[met]
        return bool(met.any())

    def finish(self) -> Bools:
        """Write what touched what into the world, and return the slots that something supports."""
        world, spell = self._world, self._spell
        loaded = self._end_spell()
        held = np.zeros(self._slots.ground + 1, bool)
        at = normal = np.empty(0, complex)
        if spell is not None:
            held[spell.rows.slots[:, loaded]] = True
            at, normal = spell.rows.touches.point[loaded], spell.rows.touches.normal[loaded]
        count = len(loaded)
        world.supports = Supports(self._keys[:count], as_points(self._forces[:count]), as_points(at), as_points(normal))
        balls = world.balls
        balls.normal[:], balls.touched_body[:], balls.impact[:] = as_points(self._normal), self._touched, self._impact
        return held
