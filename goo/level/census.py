"""What goo a level has, counting what is stored in its things and inside other goo."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from goo.level.catalog import kinds_of
from goo.level.keys import Component, Flaw, Thing
from goo.level.kinds import Kind
from goo.level.model import Ball, Level

DEEPEST_NESTING = 4  # of goo inside goo


def with_contents(balls: Mapping[str, int], kinds: Mapping[str, Kind]) -> Counter[str]:
    """Counts of balls by kind, with all the goo that is inside them added."""
    total, layer = Counter(balls), balls
    for _ in range(DEEPEST_NESTING):
        inner = Counter[str]()
        for name, count in layer.items():
            if name in kinds:
                inner.update({each: count * number for each, number in kinds[name].stored_goo().items()})
        total, layer = total + inner, inner
    return total


def stored_goo(level: Level) -> Counter[str]:
    """By kind, the goo that waits in things other than goo."""
    stored = Counter[str]()
    for section, things in level.extras:
        for thing in things if section in Level.sections() else ():
            stored.update(thing.stored_goo())
    return stored


def kinds_used(level: Level) -> list[Kind]:
    kinds = {kind.name: kind for kind in kinds_of(level)}
    names = {ball.kind for ball in level.balls} | {strand.kind for strand in level.strands if strand.kind}
    used = with_contents(Counter(names) + stored_goo(level), kinds)
    return [kind for kind in kinds.values() if kind.name in used]


def involves(level: Level, subject: type[Thing | Component]) -> bool:
    """As `Level.holds`, but a trait of goo counts if a kind in use has it. With no goal, any kind may be added."""
    if issubclass(subject, Component) and subject.hosts == (Kind,):
        return any(kind.get(subject) for kind in (kinds_used(level) if level.goals else kinds_of(level)))
    return level.holds(subject)


def too_many(level: Level, counted: Callable[[Kind], object], most: int, what: str) -> Iterator[tuple[str, int, Flaw]]:
    """A flaw on the thing with which a level comes to have more than so many balls of some kinds."""
    kinds = {kind.name: kind for kind in kinds_of(level)}
    names, total = {kind.name for kind in kinds_used(level) if counted(kind)}, 0
    for index, thing in level.things() if names else ():
        goo = {thing.kind: thing.count} if isinstance(thing, Ball) else thing.stored_goo()
        if not isinstance(thing, Kind):
            total += sum(count for name, count in with_contents(goo, kinds).items() if name in names)
        if total > most:
            yield (
                thing.section,
                index,
                Flaw("count", f"With these the level has more than {most:,} {what}.", "Use fewer."),
            )
            return
