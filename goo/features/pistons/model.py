from goo.level.field_types import Choice, Number
from goo.level.joints import MOST, PAUSE, SPEED, Rail
from goo.level.keys import Listing, key, when


class Piston(Rail):
    noun = "a piston"
    section = "pistons"
    listing = Listing("Rams that drive bodies along a line.", most=MOST)

    speed: float = key(SPEED, "How fast it goes, if it is strong enough.", default=1.0)
    force: float = key(Number(0, 1e9, "N"), "The most that it pushes, pulls or holds with.", default=10_000.0)
    mode: str = key(Choice(("shuttle", "once")), "It goes to and fro, or out to stay.", default="shuttle")
    pause: float = key(PAUSE, "How long it waits at each end of a shuttle.", default=0.5)
    when: str | None = when("The trigger that runs it. Without that it holds still, or with `once` goes back.")
