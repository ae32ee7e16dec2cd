from collections.abc import Iterator

from goo.errors import quote
from goo.level.census import too_many
from goo.level.field_types import Choice, Number
from goo.level.keys import Component, Flaw, key
from goo.level.kinds import Kind
from goo.level.model import Level

MOST = 500


class RigidGoo(Component):
    hosts = (Kind,)

    shape: str = key(
        Choice(("ball", "disc", "box")),
        "A disc rolls and a box stacks. Both are rigid bodies, so they rest on strands and bear loads.",
        default="ball",
    )
    aspect: float = key(
        Number(0.05, 20), "A box's width over its height. Its shorter side is twice `radius`.", default=1.0
    )

    def flaws_on(self, host: Kind) -> Iterator[Flaw]:
        if self.shape != "box" and self.aspect != 1:
            yield Flaw("aspect", f"{quote(host.name)} has an `aspect` and is not a box.", "Add `shape: box`.")

    @classmethod
    def flaws_in(cls, level: Level) -> Iterator[tuple[str, int, Flaw]]:
        return too_many(level, lambda kind: kind.get(cls), MOST, "rollers and blocks")
