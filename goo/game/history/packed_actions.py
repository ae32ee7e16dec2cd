"""Actions as plain data, stored by the names of their classes and fields."""

import functools
import math
import numbers
import typing
import zlib
from collections.abc import Sequence
from dataclasses import fields
from typing import Any, NamedTuple

from goo import registry
from goo.errors import GooError, quote
from goo.game.actions import PLAYERS, Action, FeatureAction, FeatureTool, Move
from goo.game.history.plain import Damaged, expect, expect_list, from_json, inflate, to_json

LARGEST_LIST = 8 << 20

_CLASSES: dict[str, Any] = {
    kind.__name__: kind
    for kind in (*typing.get_args(Action), *registry.subclasses("actions", FeatureAction))
    if kind not in (FeatureAction, FeatureTool)
}
_FIELDS = {kind: {declared.name: declared for declared in fields(kind)} for kind in _CLASSES.values()}


class Step(NamedTuple):
    tick: int  # the state's tick when the action was taken
    action: Action


def pack_steps(steps: Sequence[Step]) -> bytes:
    return zlib.compress(to_json([[tick, type(action).__name__, _given(action)] for tick, action in steps]))


@functools.lru_cache(maxsize=8)
def unpack_steps(packed: bytes) -> tuple[Step, ...]:
    what = "a list of actions"
    return tuple(_step(row) for row in expect(list, from_json(inflate(packed, LARGEST_LIST, what), what), what))


def as_stored(action: Action) -> Action:
    """The action as a replay will give it back. Taking this one makes play and replay alike to the last bit."""
    if type(action) is Move and _is_plain(action):  # nearly every tick has one
        return action
    try:
        return _action(type(action).__name__, _given(action))
    except Damaged as error:
        raise GooError(f"That cannot be done: {error}.") from None


def _is_plain(move: Move) -> bool:
    types = type(move.x), type(move.y), type(move.player), move.kind is None or type(move.kind) is str
    return types == (float, float, int, True) and math.isfinite(move.x + move.y) and 0 <= move.player < PLAYERS


def _given(action: Action) -> dict[str, Any]:
    declared = _FIELDS[type(action)]
    values = {name: _plain(getattr(action, name)) for name in declared}
    return {name: value for name, value in values.items() if value != declared[name].default}


def _plain(value: Any) -> Any:
    if value is None or type(value) in (float, int, bool, str):
        return value
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    return [_plain(part) for part in value]


def _step(row: Any) -> Step:
    if not isinstance(row, list) or len(row) != 3:
        raise Damaged("an action is not a tick, a name and its fields")
    tick, name = expect(int, row[0], "an action's tick"), expect(str, row[1], "an action's name")
    return Step(tick, _action(name, expect(dict, row[2], "an action")))


def _action(name: str, given: dict[str, Any]) -> Action:
    if name not in _CLASSES:
        raise Damaged(f"there is no action {quote(name)}")
    declared = _FIELDS[_CLASSES[name]]
    values = {key: _typed(declared[key].type, value, key) for key, value in given.items() if key in declared}
    if not 0 <= values.get("player", 0) < PLAYERS:
        raise Damaged(f"there is no player {values['player']}")
    try:
        return _CLASSES[name](**values)
    except TypeError:
        raise Damaged(f"an action {quote(name)} is incomplete") from None


def _typed(annotation: Any, value: Any, name: str) -> Any:
    what = f"an action's {name}"
    if typing.get_origin(annotation) is tuple:
        return tuple(tuple(expect_list(float, point, what, length=2)) for point in expect(list, value, what))
    choices = typing.get_args(annotation) or (annotation,)
    return expect(type(value) if type(value) in choices else choices[0], value, what)
