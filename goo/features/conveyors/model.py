from goo.level.field_types import Handed
from goo.level.keys import Component, key
from goo.level.solids import Ground


class Conveyor(Component):
    hosts = (Ground,)
    carries = True

    belt: float = key(
        Handed(-50, 50, "m/s"), "Makes it a conveyor, whose surface runs clockwise this fast.", default=0.0
    )
