from collections.abc import Iterator

from goo.errors import quote
from goo.level import limits
from goo.level.catalog import kinds_of
from goo.level.census import DEEPEST_NESTING, kinds_used, stored_goo, too_many
from goo.level.field_types import KindName, Number
from goo.level.keys import Component, Flaw, key
from goo.level.kinds import Kind
from goo.level.model import Level


class Container(Component):
    hosts = (Kind,)

    contains: int = key(Number(0, 200, whole=True), "How many balls spill out when it bursts.", default=0)
    filling: str = key(KindName(), "The goo that it contains.", default="common")

    def stored_goo(self) -> dict[str, int]:
        return {self.filling: self.contains} if self.contains else {}

    @classmethod
    def flaws_in(cls, level: Level) -> Iterator[tuple[str, int, Flaw]]:
        kinds = {kind.name: kind for kind in kinds_of(level)}
        for index, kind in enumerate(level.kinds):
            inner = [kind]
            for _ in range(DEEPEST_NESTING + 1):
                inner = [kinds[name] for each in inner for name in each.stored_goo() if name in kinds]
            if inner:
                cause = f"{quote(kind.name)} contains goo inside goo more than {DEEPEST_NESTING} deep."
                yield "kinds", index, Flaw("filling", cause, "Fill it with a kind that contains nothing.")
                return
        if stored_goo(level) or any(kind.stored_goo() for kind in kinds_used(level)):
            yield from too_many(level, lambda kind: True, limits.BALLS, "balls, counting those that are inside things")
