import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from goo.arrays import Floats
from goo.errors import GooError
from goo.features.triggers.model import AllOf, AnyOf, Clock, GoalMet, Opposite, Plate, Timer, Trigger, Zone
from goo.geometry import Point, tidy
from goo.level.extent import extent
from goo.level.model import Level
from goo.level.records import ListOf
from goo.level.sequences import Area, Position
from goo.screens.common.tools import Cursor, Drag, Guide, ToolSpec
from goo.screens.editor import edits
from goo.screens.editor.context import CORNER_TO_CORNER, EditorContext, EditorTool, place
from goo.screens.editor.gizmos import Gizmo, Marking, corners_of, placed_rectangle
from goo.screens.editor.handles import Handle
from goo.screens.editor.items import Ref, noun
from goo.screens.editor.transform import rotated

BADGE = 2.4, 0.8  # metres: the box that stands for a trigger with no place of its own


def _fresh(context: EditorContext, stem: str) -> str:
    return next(edits.fresh_names(context.draft.settled, Trigger.section, stem))


def _plate(drag: Drag[EditorContext]) -> Plate:
    """It lies on the ground that is nearest, and faces away from it."""
    context = drag.context
    start, end = context.resting(drag.first), context.resting(drag.last)
    x, y = tidy((start[0] + end[0]) / 2), tidy((start[1] + end[1]) / 2)
    _, (normal,) = context.ground.nearest(np.array([(x, y)]), 0.3)
    angle = round(math.degrees(math.atan2(-normal[0], normal[1])), 1) + 0.0 if normal.any() else 0.0
    width = Plate.width if drag.is_click else _width(math.dist(start, end))
    return Plate(_fresh(context, "plate"), (x, y), width, angle)


def _width(metres: float) -> float:
    return min(max(round(metres, 2), 0.3), 100.0)


def _zone(drag: Drag[EditorContext]) -> Zone:
    return Zone(_fresh(drag.context, "zone"), drag.area(2, 2))


def _timer(drag: Drag[EditorContext]) -> Trigger:
    context = drag.context
    if context.choices.get("timer") == "every":
        return Clock(_fresh(context, "clock"), 4.0)
    return Timer(_fresh(context, "timer"), 5.0)


def switched_by(item: Any, trigger: str) -> Any:
    """The item, waiting for a trigger. A body's motors do so for it."""
    if isinstance(item, AllOf | AnyOf):
        return item.changed(triggers=tuple(dict.fromkeys((*item.triggers, trigger))))
    if isinstance(item, Opposite):
        return item.changed(trigger=trigger)
    if hasattr(item, "when"):
        return item.changed(when=trigger)
    lists = [
        key.field for key in item.keys_of(ListOf) if any(hasattr(part, "when") for part in getattr(item, key.field))
    ]
    if not lists:
        raise GooError(f"{noun(item)} is not something that a trigger can switch.")
    return item.changed(**{name: tuple(part.changed(when=trigger) for part in getattr(item, name)) for name in lists})


class _FromTrigger(EditorTool):
    """Starts on a trigger, or on a goal, for which it makes one."""

    def _source(self, cursor: Cursor) -> Ref | None:
        return self.draft.figures.at(cursor.at, cursor.reach, [Trigger.section, "goals"])

    def _trigger_at(self, cursor: Cursor) -> tuple[Level, str]:
        if not (source := self._source(cursor)):
            raise GooError("Start on a trigger or a goal.")
        level, name = edits.named(self.draft.settled, source)
        if source.section == Trigger.section:
            return level, name
        if made := [trigger.id for trigger in level.all(GoalMet) if trigger.goal == name]:
            return level, made[0]
        trigger = GoalMet(_fresh(self.context, "met"), name)
        return level.adding(trigger), trigger.id

    def on_press(self, cursor: Cursor) -> bool:
        self._trigger_at(cursor)
        return True

    def guide(self, cursor: Cursor) -> Guide:
        return Guide(targets=[*filter(None, [self._source(cursor)])])


class LinkTool(_FromTrigger):
    def _target(self, start: Cursor, cursor: Cursor) -> Ref | None:
        target = self.draft.figures.at(cursor.at, cursor.reach)
        return None if target == self._source(start) else target

    def guide(self, cursor: Cursor) -> Guide:
        if not self.start:
            return super().guide(cursor)
        return Guide([self.start.at, cursor.at], targets=[*filter(None, [self._target(self.start, cursor)])])

    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        if not (target := self._target(start, cursor)):
            raise GooError("Drag on to the thing that it should switch.")
        level, trigger = self._trigger_at(start)
        self.draft.change(edits.put(level, {target: switched_by(target.of(level), trigger)}), [target])
        self.finished = True


class LogicTool(_FromTrigger):
    def on_release(self, start: Cursor, cursor: Cursor) -> None:
        level, source = self._trigger_at(start)
        choice = self.context.choices.get("logic", "all")
        name = next(edits.fresh_names(level, Trigger.section, choice))
        made = {"all": AllOf(name, (source,)), "any": AnyOf(name, (source,)), "not": Opposite(name, source)}[choice]
        level, ref = edits.add(level, made)
        self.draft.change(level, [ref])
        self.finished = True


class TriggerGizmo(Gizmo):
    """It serves every sort of trigger."""

    subject, group, pick_order, picked_inside, follows_level = Trigger, "Triggers", 2.5, False, True
    tools = (
        ToolSpec("Plate", "plate", "", "Click on the ground, or drag along it.", place(_plate)),
        ToolSpec("Zone", "zone", "", CORNER_TO_CORNER, place(_zone)),
        ToolSpec("Timer", "timer", "", "Click anywhere.", place(_timer), "timer", choices=("after", "every")),
        ToolSpec(
            "Logic", "logic", "", "Click the first trigger that it waits for.", LogicTool, "logic",
            choices=("all", "any", "not"),
        ),
        ToolSpec("Link", "link", "", "Drag from a trigger or a goal to what it should switch.", LinkTool),
    )  # fmt: skip

    def outlines(self, item: Trigger, place: int, level: Level) -> Sequence[Floats]:
        if isinstance(item, Plate):
            return [placed_rectangle((-item.width / 2, -0.35, item.width / 2, 0.2), item.plate, item.angle)]
        if areas := item.values_of(Area, required=True):
            return [corners_of(areas[0])]
        # The rest stand in rows at the top right of the level.
        nth = sum(
            not (each.values_of(Position) or each.values_of(Area, required=True)) for each in level.all(Trigger)[:place]
        )
        left, _, right, top = extent(level)
        (width, height), gap = BADGE, 0.7
        row, column = divmod(nth, max(int((right - left) / (width + gap)), 1))
        x, y = right - 0.3 - column * (width + gap), top - 0.3 - row * (height + gap)
        return [corners_of((x - width, y - height, x, y))]

    def markings(self, item: Trigger, place: int, level: Level) -> Iterator[Marking]:
        (corners,) = self.outlines(item, place, level)
        if isinstance(item, Plate):
            yield Marking([corners.mean(axis=0) - (0, 0.55)], label=item.id)
        else:
            yield Marking([*corners, corners[0]], 0.8, label=item.id)
        if item.view:
            yield Marking([*corners_of(item.view), item.view[:2]], 0.35)

    def handles(self, item: Trigger) -> list[Handle]:
        if not isinstance(item, Plate):
            return super().handles(item)

        def widened(to: Point) -> Plate:
            return item.changed(width=_width(2 * math.dist(to, item.plate)))

        (x, y), ends = item.plate, (rotated((side * item.width / 2, 0), item.angle) for side in (-1, 1))
        return [*(Handle((x + across, y + up), widened) for across, up in ends), *super().handles(item)]
