from goo.level.field_types import Flag
from goo.level.keys import Component, key
from goo.level.kinds import Kind


class Cargo(Component):
    hosts = (Kind,)

    cargo: bool = key(Flag(), "No hand can pick it up.", default=False)
