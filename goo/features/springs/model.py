from goo.level.field_types import Number
from goo.level.joints import MOST, Joint
from goo.level.keys import Listing, key


class Spring(Joint):
    noun = "a spring"
    section = "springs"
    listing = Listing("Coils that push and pull on bodies.", most=MOST)

    length: float | None = key(Number(0, 1000, "m"), "Its length at rest.", default=None, unset="as it starts")
    stiffness: float = key(Number(0, 1e9, "N/m"), "Its force for each metre of stretch.", default=200.0)
    damping: float = key(Number(0, 1e9, "N·s/m"), "Its force for each m/s of stretching.", default=2.0)

    @property
    def rest(self) -> float:
        return self.span if self.length is None else self.length
