from collections.abc import Iterator

from goo.level.field_types import Handed
from goo.level.keys import Component, Flaw, key, when
from goo.level.solids import Ground


class Conveyor(Component):
    hosts = (Ground,)
    carries = True

    belt: float = key(
        Handed(-50, 50, "m/s"), "Makes it a conveyor, whose surface runs clockwise this fast.", default=0.0
    )
    when: str | None = when("The trigger that runs its belt.")

    def flaws_on(self, host: Ground) -> Iterator[Flaw]:
        if self.when and not self.belt:
            yield Flaw("when", "This terrain has no belt for a trigger to run.", "Give it a `belt`, or use a door.")
