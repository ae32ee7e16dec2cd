"""The things in a level, by reference."""

from typing import Any, NamedTuple

from goo.level.keys import Thing
from goo.level.kinds import Kind
from goo.level.model import Level


class Ref(NamedTuple):
    """One of the things in a level: a field of `Level`, and a place in it."""

    section: str
    place: int

    def of(self, level: Level) -> Any:
        return getattr(level, self.section)[self.place]


def everything(level: Level) -> frozenset[Ref]:
    """All that has a place, which kinds have not."""
    return frozenset(Ref(thing.section, place) for place, thing in level.things() if not isinstance(thing, Kind))


def noun(item: Thing) -> str:
    return "Kind of goo" if isinstance(item, Kind) else item.noun.partition(" ")[2].capitalize()
