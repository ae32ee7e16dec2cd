from collections.abc import Iterator

from goo.errors import quote
from goo.level.census import too_many
from goo.level.field_types import Number
from goo.level.keys import Component, Flaw, key
from goo.level.kinds import Kind
from goo.level.model import Level

MOST = 200  # at once. With so many, saws cut no more


class Jelly(Component):
    hosts = (Kind,)

    softness: float = key(Number(0, 1), "Above zero it is a jelly, and the higher the more it slumps.", default=0.0)

    def flaws_on(self, host: Kind) -> Iterator[Flaw]:
        if not host.inert:
            yield Flaw("softness", f"{quote(host.name)} is a jelly, and so must be inert.", "Add `like: jelly`.")
        elif len(host.components()) > 1:
            other = next(name for name, _ in host.extras if name != "softness")
            yield Flaw(other, f"{quote(host.name)} is a jelly, and so cannot have `{other}`.", "Remove one of the two.")

    @classmethod
    def flaws_in(cls, level: Level) -> Iterator[tuple[str, int, Flaw]]:
        return too_many(level, lambda kind: kind.get(cls), MOST, "jellies")
