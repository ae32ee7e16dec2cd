from collections.abc import Iterator
from typing import ClassVar

from goo.geometry import Point, Rectangle
from goo.level import limits
from goo.level.field_types import ANGLE, Flag, KindName, Name, Number
from goo.level.keys import FIRST, LAST, Flaw, Listing, Namespace, Thing, key
from goo.level.sequences import POINT, Area, Names

MOST_TRIGGERS = 200
_SECONDS = Number(0, 86_400, "s")
_INPUTS = Names(Name("trigger"), 1, 32)


class Trigger(Thing):
    """Each subclass is one sort of condition. The keys here say how the trigger follows that condition in time."""

    noun = "a trigger"
    section = "triggers"
    listing = Listing("Each switches whatever names it under `when`.", most=MOST_TRIGGERS, variants=True)
    namespace = Namespace("trigger", linked=True)
    debounce: ClassVar[float] = 0.0  # the least `linger`, for a condition that flickers

    id: str = key(Name(), "The name that other things give under `when`.", order=FIRST)
    latch: bool = key(
        Flag(), "Once its condition is met, it counts as met for good.", default=False, order=LAST, kw_only=True
    )
    delay: float = key(
        _SECONDS, "It comes on when the condition has held so long.", default=0.0, order=LAST, kw_only=True
    )
    linger: float = key(
        _SECONDS, "It stays on so long after the condition ends.", default=0.0, order=LAST, kw_only=True
    )
    view: Rectangle | None = key(
        Area(), "The camera travels here the first time that it comes on.", default=None, order=LAST, kw_only=True
    )

    @property
    def inputs(self) -> tuple[str, ...]:
        """The triggers on which its condition depends."""
        return ()

    def flaws(self) -> Iterator[Flaw]:
        if self.id in self.inputs:
            yield Flaw("id", "This trigger waits for itself.", "Name another.")


class Plate(Trigger):
    noun = "a plate trigger"
    debounce = 0.25

    plate: Point = key(POINT, "Its middle, on the surface of the terrain.")
    width: float = key(Number(0.3, 100, "m"), "Its width.", default=1.2)
    angle: float = key(ANGLE, "Its turn, counter-clockwise from lying on a floor.", default=0.0)
    load: float = key(Number(0.1, 1e9, "N"), "The push that it needs. A ball of common goo weighs 10 N.", default=2.0)


class Zone(Trigger):
    noun = "a zone trigger"
    debounce = 0.1

    zone: Rectangle = key(Area(), "The area in which goo must be. What sleeps or is in a hand does not count.")
    count: int = key(Number(1, limits.BALLS, whole=True), "How many balls it needs.", default=1)
    kinds: tuple[str, ...] = key(Names(KindName(), 0, limits.KINDS), "The kinds that count.", default=(), unset="all")
    nodes: bool = key(Flag(), "Only the nodes of a structure count.", default=False)
    body: str | None = key(Name("body", vital=True), "It needs this body's centre, instead of goo.", default=None)
    invisible: bool = key(Flag(), "It is not drawn.", default=False)

    def flaws(self) -> Iterator[Flaw]:
        if self.body and (self.count > 1 or self.kinds or self.nodes):
            yield Flaw("body", "This zone waits for both a body and goo.", "Use two zones, and `all`.")


class GoalMet(Trigger):
    noun = "a goal trigger"

    goal: str = key(Name("goal"), "The goal that must be met.")


class Timer(Trigger):
    noun = "a timer trigger"

    after: float = key(_SECONDS, "The time since the start that must have passed.")


class Clock(Trigger):
    noun = "a clock trigger"

    every: float = key(Number(0.2, 86_400, "s"), "It is met in the second half of each period of this length.")


class AllOf(Trigger):
    noun = "an all-of trigger"

    triggers: tuple[str, ...] = key(_INPUTS, "The triggers that must all be on.", name="all")

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.triggers


class AnyOf(Trigger):
    noun = "an any-of trigger"

    triggers: tuple[str, ...] = key(_INPUTS, "The triggers of which one must be on.", name="any")

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.triggers


class Opposite(Trigger):
    noun = "an opposite trigger"

    trigger: str = key(Name("trigger"), "The trigger that must be off.", name="not")

    @property
    def inputs(self) -> tuple[str, ...]:
        return (self.trigger,)
