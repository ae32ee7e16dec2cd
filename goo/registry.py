"""The list of features. Each is a folder of `goo/features`; docs/architecture.md says what it may hold.

Features import the layers below them. Those layers find features only here, and so never name one.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TypeVar

# The order is that of their keys in a level's file, and of their rules within each phase of a tick.
FEATURES = (
    "triggers",
    "doors",
    "spikes",
    "saws",
    "fire",
    "ruins",
    "wind",
    "water",
    "liquids",
    "hoses",
    "swelling",
    "planets",
    "force_fields",
    "surfaces",
    "conveyors",
    "hinge_limits",
    "sliders",
    "pistons",
    "springs",
    "ropes",
    "platforms",
    "grinders",
    "cargo",
    "launchers",
    "containers",
    "rigid_goo",
    "jellies",
    "signs",
    "decorations",
    "skies",
    "scenery",
    "emitters",
    "faces",
    "pipes",
    "liquid_pipes",
    "heights",
    "deliveries",
    "shredders",
)

Base = TypeVar("Base")


def modules(module: str) -> list[ModuleType]:
    """Import the features' modules of some name, such as "rules"."""
    names = (f"goo.features.{feature}.{module}" for feature in FEATURES)
    return [import_module(name) for name in names if find_spec(name)]


@cache
def _classes(module: str) -> list[type]:
    members = ((member, each) for each in modules(module) for member in vars(each).values())
    return [member for member, home in members if isinstance(member, type) and member.__module__ == home.__name__]


def subclasses(module: str, base: type[Base]) -> list[type[Base]]:
    """The subclasses of a class that the features define in their modules of some name, such as "rules"."""
    return [each for each in _classes(module) if issubclass(each, base)]


def feature_files(pattern: str) -> list[Path]:
    """The features' own assets."""
    return [file for name in FEATURES for file in sorted((Path(__file__).parent / "features" / name).glob(pattern))]
