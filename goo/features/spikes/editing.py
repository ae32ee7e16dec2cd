from collections.abc import Sequence

import numpy as np

from goo.arrays import Floats
from goo.features.spikes.model import HEIGHT, Spikes
from goo.geometry import tidy
from goo.level.model import Level
from goo.screens.common.tools import Drag, ToolSpec
from goo.screens.editor.context import EditorContext, place
from goo.screens.editor.gizmos import Gizmo
from goo.screens.editor.transform import Transform
from goo.vectors import as_points, normalized


def _drawn(drag: Drag[EditorContext]) -> Spikes:
    context = drag.context
    start, end = context.resting(drag.first), context.resting(drag.last)
    if drag.is_click or start == end:
        start, end = (tidy(start[0] - 0.75), start[1]), (tidy(start[0] + 0.75), start[1])
    # Whichever way they were drawn, they point out of the ground, or else up.
    left = 1j * normalized(complex(*end) - complex(*start))
    above, below = context.ground.contains(np.add(start, end) / 2 + 0.15 * as_points([left, -left]))
    backwards = above if above != below else left.imag < 0
    return Spikes(end, start) if backwards else Spikes(start, end)


class SpikeGizmo(Gizmo):
    subject = Spikes
    tools = (ToolSpec("Spikes", "spikes", "", "Drag along the ground.", place(_drawn)),)
    pick_order = 3.2

    def outlines(self, item: Spikes, place: int, level: Level) -> Sequence[Floats]:
        start, end = complex(*item.start), complex(*item.end)
        up = 1j * normalized(end - start) * HEIGHT
        return [as_points([start, end, end + up, start + up])]

    def transformed(self, item: Spikes, transform: Transform) -> Spikes:
        """In a mirror the ends change places, so that the spikes still point the same way."""
        return Spikes(*(transform.point(item.start), transform.point(item.end))[:: transform.sign])
