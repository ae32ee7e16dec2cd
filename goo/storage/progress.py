"""What the player has achieved. It only ever improves, so two copies of it merge without loss."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from goo.errors import GooError
from goo.game.history.plain import expect, expect_list
from goo.game.rewards import Tally
from goo.level.manifest import Stop
from goo.level.model import MASTER, MEDALS, Level, Marks
from goo.level.pack import Pack
from goo.level.reader import load_level
from goo.storage.identity import INSTALLED, OWN, key_prefix, puzzle_key, record_key

MASTERS_JUDGED = "masters"  # a field that progress lacks if it is from before there were master's marks

Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class LevelRecord:
    """The best at one level. Each best may come from a different run, and is None until a fair win sets it."""

    won: bool = False
    medals: frozenset[str] = frozenset()
    balls: int | None = None
    moves: int | None = None
    time: float | None = None
    surplus: int = 0
    rank: tuple[float, ...] = ()  # of the run whose replay is kept; greater is better

    @property
    def only_unfairly(self) -> bool:
        """Won, but so far only by tuning or with the solution shown."""
        return self.won and self.time is None

    def proves(self, marks: Marks) -> bool:
        """Whether one fair run is known to have met all the marks: the best-ranked, or for a lone figure any."""
        if self.balls is None or self.moves is None or self.time is None:
            return False
        if len(met := marks.judge(self.balls, self.moves, self.time)) == 1:
            return all(met.values())
        match self.rank:
            case (1, _, balls, moves, time):
                return marks.all_met(int(balls), int(-moves), -time)
        return False

    def merged(self, other: "LevelRecord") -> "LevelRecord":
        balls = [count for count in (self.balls, other.balls) if count is not None]
        return LevelRecord(
            self.won or other.won,
            self.medals | other.medals,
            max(balls, default=None),
            _least(self.moves, other.moves),
            _least(self.time, other.time),
            max(self.surplus, other.surplus),
            max(self.rank, other.rank),
        )

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"medals": sorted(self.medals), "rank": list(self.rank)}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        def best(kind: type[Number], name: str) -> Number | None:
            return None if stored.get(name) is None else max(expect(kind, stored[name], name), kind(0))

        return cls(
            expect(bool, stored.get("won", False), "won"),
            frozenset(expect_list(str, stored.get("medals", []), "medals")),
            best(int, "balls"),
            best(int, "moves"),
            best(float, "time"),
            best(int, "surplus") or 0,
            tuple(expect_list(float, stored.get("rank", []), "rank")),
        )


@dataclass(frozen=True)
class Result:
    """What one attempt has earned, measured against the record as it stood before that attempt."""

    run: LevelRecord
    before: LevelRecord
    unfair: str | None = None  # "tuned" or "assisted"
    held: Tally | None = None  # all that the player now holds toward the endless tower, if this level counts for it

    @property
    def new_medals(self) -> frozenset[str]:
        return self.run.medals - self.before.medals

    @property
    def new_records(self) -> frozenset[str]:
        """Those of "balls", "moves" and "time" in which it beat an earlier best."""
        best, before = vars(self.before.merged(self.run)), vars(self.before)
        return frozenset(name for name in ("balls", "moves", "time") if before[name] not in (None, best[name]))

    @property
    def new_surplus(self) -> int:
        return max(self.run.surplus - self.before.surplus, 0)


@dataclass
class Progress:
    levels: dict[str, LevelRecord] = field(default_factory=dict)
    height: float = 0.0  # the endless tower's record, in metres
    puzzles: dict[str, str] = field(default_factory=dict)  # by the key of an own level's record, its `puzzle_key`
    stories: frozenset[str] = frozenset()  # the openings and closes of chapters that have been shown
    earlier_heights: tuple[float, ...] = ()  # records that have been beaten: the highest in each whole metre

    def __getitem__(self, name: str) -> LevelRecord:
        """The record of a bundled level, by its name."""
        return self.levels.get(name, LevelRecord())

    def of(self, level: Level) -> LevelRecord:
        """The record of any level, such as one of the player's own."""
        return self.at(record_key(level), puzzle_key(level))

    def in_pack(self, pack: Pack, stop: Stop) -> LevelRecord:
        """The record of one of a pack's levels, which is read only if it is the player's own."""
        if (prefix := key_prefix(pack)) is not None:
            return self[prefix + stop.id]
        try:
            return self.of(load_level(pack.file_of(stop)))
        except GooError:
            return LevelRecord()

    def at(self, key: str, puzzle: str) -> LevelRecord:
        """The same, given the level's `record_key` and `puzzle_key`."""
        return functools.reduce(LevelRecord.merged, (self[each] for each in self.versions(key, puzzle)))

    def versions(self, key: str, puzzle: str) -> list[str]:
        """The keys of a level's records. An own level gets another whenever its medals, words or looks change."""
        earlier = [other for other, its in self.puzzles.items() if its == puzzle and other != key]
        return [key, *earlier] if key.startswith(OWN) else [key]

    @property
    def surplus(self) -> int:
        """The goo for the endless tower."""
        return sum(record.surplus for key, record in self.levels.items() if counts_for_tower(key))

    @property
    def held(self) -> Tally:
        """The medals and marks that earn the tower's rewards."""
        return tally(record for key, record in self.levels.items() if counts_for_tower(key))

    def absorb(self, other: "Progress") -> None:
        self.levels = self.levels | {key: self[key].merged(record) for key, record in other.levels.items()}
        self.height = max(self.height, other.height)
        by_metre = {int(height): height for height in sorted((*self.earlier_heights, *other.earlier_heights))}
        self.earlier_heights = tuple(by_metre.values())
        self.puzzles = other.puzzles | self.puzzles
        self.stories |= other.stories

    def onto_json(self, stored: dict[str, Any]) -> dict[str, Any]:
        """Fields that this release does not know stay as they are."""
        levels = stored.get("levels", {})
        merged = {key: levels.get(key, {}) | record.to_json() for key, record in self.levels.items()}
        for key, puzzle in self.puzzles.items():
            merged[key]["puzzle"] = puzzle
        stories = {"stories": sorted(self.stories)} if self.stories else {}
        heights = {"earlier_heights": list(self.earlier_heights)} if self.earlier_heights else {}
        return stored | {"height": self.height, "levels": merged, MASTERS_JUDGED: True} | stories | heights

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        levels = expect(dict, stored.get("levels", {}), "levels")
        return cls(
            {key: LevelRecord.from_json(expect(dict, record, "a level")) for key, record in levels.items()},
            expect(float, stored.get("height", 0.0), "height"),
            {key: expect(str, record["puzzle"], "puzzle") for key, record in levels.items() if "puzzle" in record},
            frozenset(expect_list(str, stored.get("stories", []), "stories")),
            earlier_heights=tuple(expect_list(float, stored.get("earlier_heights", []), "earlier_heights")),
        )


def counts_for_tower(key: str) -> bool:
    """Only bundled levels do: another could give any amount of goo, and medals for nothing."""
    return not key.startswith((OWN, INSTALLED))


def tally(records: Iterable[LevelRecord]) -> Tally:
    held = [name for record in records for name in record.medals]
    return Tally(sum(name in MEDALS for name in held), held.count(MASTER))


def _least(first: Number | None, second: Number | None) -> Number | None:
    return min((value for value in (first, second) if value is not None), default=None)
