"""What stays as it is for a whole game: the terrain, and what features put round it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from goo.arrays import Bools
from goo.compiled import Array
from goo.game.rules.hazard_shapes import Hazards
from goo.game.state import State
from goo.geometry import Rectangle
from goo.level.model import Level
from goo.level.shapes import Circle, Shape, outlines
from goo.level.solids import Ground
from goo.physics.fields import Fields, ForceField, fields_of
from goo.physics.terrain import Solid, Terrain
from goo.physics.world import UNSTATED, SolidTo
from goo.variables import TICK

SURFACE_FRICTION = {"ice": 0.02}
SURFACE_BOUNCE = {"rubber": 0.9}
SOLID_TO = {"true": SolidTo.EVERYTHING, "goo": SolidTo.GOO, "false": SolidTo.NOTHING}


def solid_of(shape: Shape, friction: float | None, bounce: float | None) -> Solid:
    friction, bounce = (UNSTATED if value is None else value for value in (friction, bounce))
    if isinstance(shape, Circle):
        return Solid(circle=(*shape.at, shape.radius), friction=friction, bounce=bounce)
    return Solid(outlines=outlines(shape), friction=friction, bounce=bounce)


def ground_solid(ground: Ground, porous: bool = False) -> Solid:
    friction = SURFACE_FRICTION.get(ground.surface) if ground.friction is None else ground.friction
    bounce = SURFACE_BOUNCE.get(ground.surface) if ground.bounce is None else ground.bounce
    return replace(solid_of(ground.shape, friction, bounce), solid_to=SOLID_TO[ground.solid], porous=porous)


class Environment:
    """The features' systems add to it before the first state is laid out."""

    def __init__(self, level: Level) -> None:
        self.solids = [ground_solid(ground, level.porous) for ground in level.terrain]  # a feature may add more
        self.planets: dict[int, tuple[Circle, float]] = {}  # by the piece of terrain, with the pull at its surface
        self.pools: list[tuple[Rectangle, float]] = []  # each with its density
        self.force_fields: list[tuple[Array[ForceField], str | None]] = []  # each with the trigger that it waits for
        self.hazards: dict[str, Hazards] = {}  # by the warning for a ball that is about to be put in their way
        self.triggers: dict[str, Callable[[State], bool]] = {}  # by id: whether each is on
        self.stopwatches: dict[str, Callable[[State], int]] = {}  # likewise: the ticks for which each has been on
        self.idle_solids: dict[int, tuple[str, Solid]] = {}  # by piece: a trigger, and what it is while that is off
        self.hazard_updates: list[Callable[[State], None]] = []  # each brings some hazards into line with a state
        self.awaited: list[str] = []  # the triggers on which the terrain or the fields depend
        self.deposit: Callable[[Terrain, State], Terrain] | None = None  # adds to the terrain what a state holds

    def switch_hazards(self, hazards: Hazards, triggers: Sequence[str | None]) -> None:
        """Each is harmless, and stands still, while its trigger is off."""
        waiting = [(row, trigger) for row, trigger in enumerate(triggers) if trigger]
        on, lag = hazards.each["on"], hazards.each["lag"]

        def update(state: State) -> None:
            for row, trigger in waiting:
                on[row], lag[row] = (
                    self.triggers[trigger](state),
                    (state.tick - self.stopwatches[trigger](state)) * TICK,
                )

        self.hazard_updates += [update] if waiting else []

    def terrain(self, standing: Bools, off: Collection[str] = ()) -> Terrain:
        idle = {piece: solid for piece, (trigger, solid) in self.idle_solids.items() if trigger in off}
        return Terrain([idle.get(piece, solid) for piece, solid in enumerate(self.solids) if standing[piece]])

    def fields(self, standing: Bools, off: Collection[str] = ()) -> Fields:
        planets = (planet for piece, planet in self.planets.items() if standing[piece])
        pools = [(*area, density) for area, density in self.pools]
        forces = [field for field, trigger in self.force_fields if trigger not in off]
        return fields_of([(complex(*disc.at), disc.radius, pull) for disc, pull in planets], pools, forces)
