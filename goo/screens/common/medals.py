"""How the three medals are shown and worded."""

from goo.level.model import Medals
from goo.numerals import format_number

MEDAL_ICONS = {"balls": "balls", "moves": "moves", "time": "clock"}


def aim_of(medals: Medals, name: str) -> str:
    """What a medal asks for, or nothing if the level has no such medal."""
    target = getattr(medals, name)
    s = "s" * (target != 1)
    ending = {"balls": f"ball{s} or more", "moves": f"move{s} or fewer", "time": "s or less"}[name]
    return "" if target is None else f"{format_number(target)} {ending}"
