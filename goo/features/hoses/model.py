from collections.abc import Iterator

from goo.level.field_types import Flag, Number
from goo.level.keys import Component, Flaw, key
from goo.level.kinds import Kind


class Hose(Component):
    hosts = (Kind,)
    carries = True

    hose: bool = key(Flag(), "Once attached, it sucks up liquid and passes it to other hose goo.", default=False)
    spray: float = key(Number(0, 25, "m/s"), "Makes hose goo a nozzle, which sprays at this speed.", default=0.0)

    def flaws_on(self, host: Kind) -> Iterator[Flaw]:
        if self.spray and not self.hose:
            yield Flaw("spray", "Only hose goo has anything to spray.", "Add `hose: true`.")
