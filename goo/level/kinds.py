"""Kinds of goo, as data. The built-in ones are in `assets/kinds.yaml`; a level may add its own."""

from collections.abc import Iterator

from goo.errors import quote
from goo.level.field_types import Choice, Color, Flag, KindName, Number, Text
from goo.level.keys import Flaw, Thing, key
from goo.numerals import format_number

LOOKS = ("round", "leafy", "drop", "balloon", "burr", "shell", "nut", "ribbed", "wick", "bomb", "glass")
BALL_MASS = Number(0.001, 1e6, "kg")
BALL_RADIUS = Number(0.01, 10, "m")


class Kind(Thing):
    """The defaults are those of common goo. Each flag and number reaches the rules as a trait."""

    noun = "a kind"
    section = "kinds"

    # In a file the name is the kind's key in the block, which leaves this field free for `like` while it is read.
    name: str = key(
        KindName(of=""),
        "The kind that supplies whatever is left out.",
        name="like",
        in_file=None,
        unset="the built-in kind of this name, or common",
    )
    about: str = key(Text(200), "A line that tells the player what it does.", default="")
    color: str = key(Color(), "Its colour.", default="#2b2440")
    look: str = key(Choice(LOOKS), "Its silhouette.", default="round")
    voice: float = key(Number(0.25, 4), "A factor on the pitch of its sounds.", default=1.0)
    radius: float = key(BALL_RADIUS, "The size of one ball.", default=0.15)
    mass: float = key(BALL_MASS, "The mass of one ball.", default=1.0)
    inert: bool = key(Flag(), "It never walks, attaches or is collected.", default=False)
    climbs: bool = key(Flag(), "It boards a structure and crawls over it.", default=True)
    needs: int = key(Number(1, 8, whole=True), "The fewest strands with which it attaches.", default=2)
    strands: int = key(Number(1, 8, whole=True), "The most strands that it makes.", default=2)
    reach: float = key(Number(0.1, 20, "m"), "The longest strand that it makes.", default=1.4)
    shortest: float = key(Number(0.05, 20, "m"), "A shorter new strand eases out to this.", default=1.0)
    stiffness: float = key(Number(0.001, 1000), "A factor on springk and springkf.", default=1.0)
    strength: float = key(Number(0.01, 1000), "A factor on breakstrain.", default=1.0)
    rope: bool = key(Flag(), "Its strands pull and never push.", default=False)
    rigid: bool = key(Flag(), "Its strands are rods, and load never snaps them.", default=False)
    pluckable: bool = key(Flag(), "It can be taken off a structure and used again.", default=False)
    terminal: bool = key(Flag(), "Nothing attaches to it, and nothing crawls along its strands.", default=False)
    lift: float = key(Number(-1e4, 1e4, "N"), "Its pull against gravity, once attached.", default=0.0)
    sticky: bool = key(Flag(), "Once attached, it grips terrain and bodies.", default=False)
    spikeproof: bool = key(Flag(), "Spikes cannot hurt it.", default=False)
    pulse: float = key(Number(0, 0.9), "The share by which its strands lengthen and shorten.", default=0.0)
    period: float = key(Number(0.1, 3600, "s"), "The time of one pulse.", default=3.0)
    flammable: bool = key(Flag(), "Fire lights it and runs along its strands.", default=False)
    blast: float = key(Number(0, 100, "m"), "How far it breaks things when it has burnt down.", default=0.0)

    def flaws(self) -> Iterator[Flaw]:
        if self.needs > self.strands:
            cause = f"{quote(self.name)} needs {self.needs} strands and makes at most {self.strands}."
            yield Flaw("strands", cause, "Lower `needs` or raise `strands`.")
        if self.shortest > self.reach:
            cause = (
                f"The `shortest` strand of {quote(self.name)}, {format_number(self.shortest)} m, is beyond its `reach`."
            )
            yield Flaw("reach", cause, "Lower `shortest` or raise `reach`.")
