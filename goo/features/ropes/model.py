from collections.abc import Iterator

from goo.level.field_types import Number
from goo.level.joints import LEEWAY, MOST, SHORTEST, Joint
from goo.level.keys import Flaw, Listing, key
from goo.numerals import format_number


class Rope(Joint):
    noun = "a rope"
    section = "ropes"
    listing = Listing("They keep bodies from going too far.", most=MOST)

    length: float | None = key(Number(SHORTEST, 1000, "m"), "Its length.", default=None, unset="it starts taut")

    @property
    def longest(self) -> float:
        return self.span if self.length is None else self.length

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if self.longest < SHORTEST:
            yield Flaw("to", f"This rope is shorter than {SHORTEST} m.", "Move one of its ends, or give it a `length`.")
        elif self.span > self.longest + LEEWAY:
            cause = f"This rope's ends are {format_number(round(self.span, 2))} m apart, which is more than its length."
            yield Flaw("length", cause, "Make it longer, or remove `length`.")
