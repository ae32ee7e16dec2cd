from collections.abc import Iterator

from goo.level.field_types import Number
from goo.level.keys import Component, Flaw, key
from goo.level.shapes import Circle
from goo.level.solids import Ground


class Gravity(Component):
    hosts = (Ground,)
    carries = True

    gravity: float = key(
        Number(-100, 100, "m/s²"), "Makes a circle a planet, with this pull at its surface.", default=0.0
    )

    @classmethod
    def suits(cls, host: Ground) -> bool:
        return isinstance(host.shape, Circle)

    def flaws_on(self, host: Ground) -> Iterator[Flaw]:
        if not self.suits(host):
            yield Flaw("gravity", "Only a circle can be a planet.", "Remove `gravity`, or use a `circle`.")
