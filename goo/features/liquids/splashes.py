"""Where liquid is jolted, it splashes and takes in air. That changes how it looks and sounds, and not how it moves."""

import numpy as np

from goo.compiled import Array, Rows, kernel
from goo.features.liquids.drops import Drops, LiquidEvent, is_open
from goo.game.events import Event
from goo.game.rules.scene import Scene
from goo.vectors import Vectors, as_point, norm, normalized

JOLT = 0.55  # m/s in a tick: a change of velocity that is gentler is only flow
HARD_JOLT = 1.5  # and this makes the most froth
FROTH_TICKS = 80  # for which that lasts
FAINTEST = 0.5  # m/s, summed over the drops, that make a splash
NEARBY, LOPSIDED = 0.5, 0.06  # metres
AHEAD = np.array([0.25, 0.8])  # metres at which spray needs open air


def note_splashes(scene: Scene, before: Vectors) -> None:
    """Straight after the engine has run. `before` holds the drops' velocities before it did."""
    drops = Drops.of(scene.state)
    hardest, total = _froth(drops.rows, before)
    if total > FAINTEST:
        places = drops.rows["position"]
        at, offsets = complex(places[hardest]), places[hardest] - places
        # The way out of the liquid is away from the drops nearby. Deep inside, or against a wall, there is none.
        outward = complex(offsets[np.abs(offsets) < NEARBY].mean())
        way = normalized(outward)
        to = at + way * bool(abs(outward) > LOPSIDED and is_open(scene, at + way * AHEAD, 0.1).all())
        kind = int(drops.kind[hardest])
        scene.events.append(Event(LiquidEvent.SPLASHED, as_point(at), as_point(to), amount=total, variant=kind))


@kernel
def _froth(drops: Rows[Drops], before: Array[complex]) -> tuple[int, float]:
    """Returns the drop that was jolted hardest, and the sum of all jolts beyond `JOLT`."""
    hardest, most, total = 0, 0.0, 0.0
    for index in range(len(drops)):
        drop = drops[index]
        excess = max(norm(drop.velocity - before[index]) - JOLT, 0.0)
        drop.froth = max(drop.froth - 1, int(FROTH_TICKS * min(excess / (HARD_JOLT - JOLT), 1.0)))
        total += excess
        if excess > most:
            hardest, most = index, excess
    return hardest, total
