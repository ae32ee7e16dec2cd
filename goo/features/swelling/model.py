from goo.level.field_types import Number
from goo.level.keys import Component, key
from goo.level.kinds import Kind


class Swelling(Component):
    hosts = (Kind,)
    carries = True

    swell: float = key(Number(0.3, 3), "A factor on its size and its strands' length when it is wet.", default=1.0)
    drying: float = key(Number(0, 3600, "s"), "How long it then takes to dry; 0 for never.", default=0.0)
