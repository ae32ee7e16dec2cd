"""What is wrong with a draft, what merely looks like a slip, and how much of it the game can show meanwhile."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from goo.game.rules.environment import Environment
from goo.level.checks import Fault, faults
from goo.level.lint import slips
from goo.level.model import Level
from goo.level.solids import Ground
from goo.physics.terrain import Terrain
from goo.render.file_problems import file_problems
from goo.screens.editor.caching import cache_last
from goo.screens.editor.draft import Draft
from goo.screens.editor.edits import delete
from goo.screens.editor.items import Ref

MOST_REMARKS = 50
_REST = 3.0  # in a drag, a review waits so many times what the last one cost
Grounds = Callable[[tuple[Ground, ...]], tuple[tuple[Ground, ...], Terrain]]  # a cached `sound_ground`


@dataclass(frozen=True)
class Remark:
    text: str
    about: Ref | None = None
    is_fault: bool = False  # the level cannot be played until it is mended


def sound_part(level: Level) -> Level:
    """The level without its faulty things."""
    while faulty := {Ref(fault.section, fault.index) for fault in faults(level) if fault.section}:
        level = delete(level, faulty)
    return level


def sound_ground(terrain: tuple[Ground, ...]) -> tuple[tuple[Ground, ...], Terrain]:
    """The pieces of terrain that have no fault, and the engine's view of them."""
    alone = (piece.changed(when=None) if hasattr(piece, "when") else piece for piece in terrain)  # no trigger is here
    sound = sound_part(Level(terrain=tuple(alone)))
    return sound.terrain, Environment(sound).terrain(np.ones(len(sound.terrain), dtype=bool))


class Review:
    """A draft's remarks, faults first. In a drag one goes as soon as its cause does, and new ones wait for the end."""

    def __init__(self, draft: Draft, grounds: Grounds) -> None:
        self._draft, self._grounds, self._dragged_grounds = draft, grounds, cache_last(sound_ground)
        self._settled: tuple[Level | None, int, list[Remark]] = (None, 0, [])
        self._dragged: tuple[Level, list[Remark]] | None = None
        self._rested_at = 0.0

    @property
    def remarks(self) -> list[Remark]:
        draft = self._draft
        if self._settled[0] is not draft.settled or self._settled[1] != draft.picture_changes:
            self._settled = draft.settled, draft.picture_changes, self._review(draft.settled, self._grounds)
            self._dragged = None
        standing = self._settled[2]
        if draft.level is draft.settled or not standing:
            self._dragged = None
            return standing
        began = time.perf_counter()
        if self._dragged is None or (self._dragged[0] is not draft.level and began >= self._rested_at):
            grounds = self._grounds if draft.level.terrain is draft.settled.terrain else self._dragged_grounds
            known = {(remark.about, remark.is_fault) for remark in standing}
            left = [each for each in self._review(draft.level, grounds) if (each.about, each.is_fault) in known]
            self._dragged = draft.level, left
            self._rested_at = began + (1 + _REST) * (time.perf_counter() - began)
        return self._dragged[1]

    def _review(self, level: Level, grounds: Grounds) -> list[Remark]:
        pieces, ground = grounds(level.terrain)
        files = file_problems(self._draft.located(level))
        found = chain(
            (_remark(fault, is_fault=True) for fault in faults(level)),
            (_remark(slip, is_fault=False) for slip in slips(level, pieces)),
            _blocked_strands(level, ground),
            (Remark(each.cause, Ref(each.section, each.index) if each.section else None) for each in files),
        )
        return list(islice(found, MOST_REMARKS))


def _remark(fault: Fault, is_fault: bool) -> Remark:
    if not fault.section:
        return Remark("There is no goo yet. Draw some ground, a few strands, a heap of goo and a pipe.", None, is_fault)
    return Remark(f"{fault.cause} {fault.mend}".replace("`", ""), Ref(fault.section, fault.index), is_fault)


def _blocked_strands(level: Level, ground: Terrain) -> Iterator[Remark]:
    at = {ball.id: ball.at for ball in level.balls}
    strands = () if level.porous else level.strands
    whole = {place: strand.ends for place, strand in enumerate(strands) if at.keys() >= set(strand.ends)}
    ends = np.array([(at[a], at[b]) for a, b in whole.values()], dtype=float).reshape(-1, 2, 2)
    inner = ends * 0.9 + ends[:, ::-1] * 0.1  # an end may be pinned to the surface
    for place in np.array(list(whole), dtype=int)[ground.blocks(inner[:, 0], inner[:, 1])].tolist():
        yield Remark("This strand passes through terrain.", Ref("strands", place))
