"""What medals and master's marks earn at the endless tower."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import yaml

from goo.resources import ASSETS


class Tally(NamedTuple):
    medals: int = 0
    marks: int = 0


@dataclass(frozen=True, eq=False)
class Reward:
    """It takes either so many medals or so many master's marks."""

    name: str
    medals: int = 0
    marks: int = 0
    goo: Mapping[str, int] = field(default_factory=dict)  # by kind
    sights: str = ""  # the text of a level, whose scenery is added to the tower's

    def lacking(self, held: Tally) -> int:
        return max(self.medals - held.medals, self.marks - held.marks, 0)


@functools.cache
def rewards() -> tuple[Reward, ...]:
    return tuple(Reward(**each) for each in yaml.safe_load((ASSETS / "rewards.yaml").read_text(encoding="utf-8")))


def earned(held: Tally) -> list[Reward]:
    return [reward for reward in rewards() if not reward.lacking(held)]


def next_reward(held: Tally) -> Reward | None:
    """The next that medals earn or, once they have earned all theirs, that marks do."""
    to_come = (reward for reward in rewards() if reward.lacking(held))
    return min(to_come, key=lambda reward: (reward.marks, reward.medals), default=None)
