from goo.level.field_types import Flag
from goo.level.keys import Component, key
from goo.level.solids import Body, Ground


class Touch(Component):
    """Each acts whether or not the shape is solid."""

    hosts = (Ground, Body)

    deadly: bool = key(Flag(), "It destroys the goo that touches it.", default=False)
    spiky: bool = key(Flag(), "Likewise, but it spares spikeproof goo.", default=False)
    detaches: bool = key(Flag(), "A node that touches it comes off its structure.", default=False)
    turnback: bool = key(Flag(), "Goo that walks into it turns round.", default=False)
