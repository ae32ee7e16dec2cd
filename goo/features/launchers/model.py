from goo.geometry import Point
from goo.level.field_types import HEADING, KindName, Number
from goo.level.keys import Listing, Thing, key, when
from goo.level.sequences import POINT

CAPACITY = 100


class Launcher(Thing):
    noun = "a launcher"
    section = "launchers"
    listing = Listing("The player aims them, and they fire goo.", most=100)

    at: Point = key(POINT, "The pivot of its barrel.")
    angle: float = key(HEADING, "The way it points at the start: 0 is right, and 90 up.", default=60.0)
    sweep: float = key(Number(0, 180, "degrees"), "How far it turns to either side of that.", default=180.0)
    speed: float = key(Number(1, 50, "m/s"), "How fast it fires at full power.", default=14.0)
    count: int = key(Number(0, CAPACITY, whole=True), "How many balls are in it at the start.", default=5)
    kind: str = key(KindName(), "What goo they are.", default="common")
    when: str | None = when("The trigger that unlocks it.")

    def stored_goo(self) -> dict[str, int]:
        return {self.kind: self.count} if self.count else {}
