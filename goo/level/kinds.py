"""Kinds of goo, as data. The built-in ones are in `assets/kinds.yaml`; a level may add its own."""

from dataclasses import dataclass

LOOKS = ("round", "leafy", "drop", "balloon", "burr", "shell", "nut", "ribbed", "wick", "bomb", "glass")


@dataclass(frozen=True)
class Kind:
    """The defaults are those of common goo."""

    name: str
    about: str = ""
    color: str = "#2b2440"
    look: str = "round"
    voice: float = 1.0  # a factor on the pitch of its sounds
    radius: float = 0.15
    mass: float = 1.0
    inert: bool = False  # never walks, attaches or is collected
    climbs: bool = True  # boards a structure and crawls over it
    needs: int = 2  # the fewest strands with which it attaches
    strands: int = 2  # the most that it makes
    reach: float = 1.4  # the longest strand that it makes
    shortest: float = 1.0  # a shorter new strand eases out to this
    stiffness: float = 1.0  # a factor on springk and springkf
    strength: float = 1.0  # a factor on breakstrain
    rope: bool = False  # its strands pull and never push
    rigid: bool = False  # its strands are rods, and load never snaps them
    pluckable: bool = False
    terminal: bool = False  # nothing attaches to it, and nothing crawls along its strands
    lift: float = 0.0  # newtons against gravity, once attached
    sticky: bool = False
    spikeproof: bool = False
    pulse: float = 0.0  # the share by which its strands lengthen and shorten
    period: float = 3.0  # seconds for one pulse
    flammable: bool = False
    blast: float = 0.0  # the radius within which it breaks things when it has burnt down
