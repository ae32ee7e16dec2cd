"""The properties of what is selected, from the format's own definitions: what each shows, and what typing does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from goo.errors import GooError, did_you_mean, quote
from goo.level.catalog import kinds_of
from goo.level.definitions import LEVEL, RECORDS
from goo.level.field_types import Choice, Form, KindName, Name, Text
from goo.level.kind_forms import KIND
from goo.level.kinds import Kind
from goo.level.model import Circle, Level
from goo.level.records import Key, ListOf, Record, Wrapped
from goo.level.sequences import Names, Rows
from goo.level.variable_forms import ByVariable, Setting
from goo.screens.editor import edits
from goo.screens.editor.draft import Draft
from goo.screens.editor.items import Motion, Ref
from goo.variables import VARIABLES, Variables

Steps = tuple[str | int, ...]  # the way into a thing: field names, places in tuples and keys of mappings
NONE = "none"  # among the options of a reference that may be left out
_OWN_TO_EACH = ("id", "at", "ends", "name", "pipe", "from")


@dataclass(frozen=True)
class Property:
    """One key of some things, or with no `refs` of the level itself."""

    key: Key
    steps: Steps
    refs: tuple[Ref, ...] = ()
    heading: str = ""  # of the group that it belongs to

    def value(self, level: Level) -> Any:
        return _get(self.refs[0].of(level) if self.refs else level, self.steps)

    @property
    def tip(self) -> str:
        form = self.key.form
        unit = getattr(getattr(form, "each", None) or getattr(form, "variable", form), "unit", "")
        breaks = " A | starts a new line." if isinstance(form, Text) and form.lines else ""
        return f"{self.key.help}{f' In {unit}.' if unit else ''}{breaks}"

    def is_mixed(self, level: Level) -> bool:
        return len({_get(ref.of(level), self.steps) for ref in self.refs}) > 1

    def text(self, level: Level) -> str:
        value = self.value(level)
        if value is None or self.is_mixed(level):
            return ""
        return self.key.form.show(value).replace("\n", " | ")

    def options(self, level: Level) -> list[str] | None:
        """What can be chosen, if it is not typed."""
        form = self.key.form
        if isinstance(form, Choice):
            return list(form.options)
        if isinstance(form, Setting):
            return form.variable.choices
        if not isinstance(form, Name) or not form.of:
            return None
        names: list[str | None]
        names = [kind.name for kind in kinds_of(level)] if form.of == "kind" else [body.id for body in level.bodies]
        if form.of == "body" and self.refs[0].section == "bodies":
            names.remove(self.refs[0].of(level).id)
        return [*([NONE] if self.key.default is None else []), *filter(None, names)]

    def choose(self, draft: Draft, option: str) -> None:
        self.put(draft, None if option == NONE and self.key.default is None else option)

    def type(self, draft: Draft, text: str) -> None:
        """Emptying a field leaves its key out."""
        form = self.key.form
        if not text.strip() and not self.key.required and self.steps[-1] != "at":
            self.put(draft, self.key.default)
            return
        value = form.parse(text.replace(" | ", "\n") if isinstance(form, Text) and form.lines else text)
        if isinstance(form, Names) and form.each.of == "kind":
            known = [kind.name for kind in kinds_of(draft.level)]
            for unknown in set(value).difference(known):
                raise GooError(f"There is no kind {quote(unknown)}.{did_you_mean(unknown, known)}")
        self.put(draft, value)

    def put(self, draft: Draft, value: Any) -> None:
        level = draft.settled
        if not self.refs:
            draft.change(_with(level, self.steps, value))
        elif self.steps in (("id",), ("name",)):
            draft.change(edits.rename(level, self.refs[0], value))
        elif self.steps == ("shape", "at") and self.refs[0].section == "bodies":  # its hinges and balls come along
            x, y = self.value(level)
            draft.change(edits.move(level, self.refs, Motion((value[0] - x, value[1] - y))))
        else:
            draft.change(edits.put(level, {ref: _with(ref.of(level), self.steps, value) for ref in self.refs}))


def _get(thing: Any, steps: Steps) -> Any:
    for step in steps:
        thing = (
            thing[step]
            if isinstance(step, int)
            else thing.get(step)
            if isinstance(thing, dict)
            else getattr(thing, step)
        )
    return thing


def _with(thing: Any, steps: Steps, value: Any) -> Any:
    step = steps[0]
    inner = _with(_get(thing, steps[:1]), steps[1:], value) if steps[1:] else value
    if isinstance(step, int):
        return (*thing[:step], inner, *thing[step + 1 :])
    if isinstance(thing, dict):
        return {name: each for name, each in {**thing, step: inner}.items() if each is not None}
    return replace(thing, **{step: inner})


def of_selection(level: Level, refs: Sequence[Ref]) -> list[Property]:
    """With several things, the properties that they can share."""
    items = [ref.of(level) for ref in refs]
    if len(set(map(type, items))) != 1:
        return []
    if isinstance(items[0], Kind):
        name = Key("name", KindName(of=""), "What balls and scripts call it.")
        keys = [name, *(key for key in KIND.keys.values() if key.name != "like")]
        return [Property(key, (key.name,), tuple(refs)) for key in keys]
    found = list(_within(RECORDS[type(items[0])], items[0], (), tuple(refs), ""))
    return (
        found
        if len(refs) == 1
        else [each for each in found if not each.steps[1:] and each.key.name not in _OWN_TO_EACH]
    )


def _within(record: Record, item: Any, steps: Steps, refs: tuple[Ref, ...], heading: str) -> Iterator[Property]:
    for key in record.keys.values():
        if not key.applies_to(item) or isinstance(key.form, Wrapped | Rows):
            continue
        value, inside = getattr(item, key.field), (*steps, key.field)
        if isinstance(key.form, Record):
            yield from _within(key.form, value, inside, refs, heading)
        elif isinstance(key.form, ListOf):
            for place, part in enumerate(value):
                yield from _within(RECORDS[type(part)], part, (*inside, place), refs, f"{key.name.title()} {place + 1}")
        elif key.name != "gravity" or value or isinstance(item.shape, Circle):
            yield Property(key, inside, refs, heading)


def of_level(level: Level) -> list[Property]:
    own = [Property(LEVEL.keys[name], (name,)) for name in ("name", "idea", "theme", "bounds")]
    return [*own, *_within(RECORDS[type(level.medals)], level.medals, ("medals",), (), "Medals")]


def of_physics() -> list[Property]:
    def keys(name: str, heading: str, unset: Callable[[Form, str], str]) -> Iterator[Property]:
        block = LEVEL.keys[name].form
        assert isinstance(block, ByVariable)
        for variable, form in block.forms.items():
            about = VARIABLES[variable].help
            key = Key(variable, form, f"{about[0].upper()}{about[1:]}.", default=None, unset=unset(form, variable))
            yield Property(key, (name, variable), heading=heading)

    return [
        *keys("physics", "", lambda form, variable: form.show(Variables()[variable])),
        *keys("tuning", "The player may turn", lambda form, variable: "low, high"),
    ]
