"""The properties of what is selected, from the format's own definitions: what each shows, and what typing does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from goo.errors import GooError, did_you_mean, quote
from goo.level.field_types import Choice, FileName, KindName, Name, Text
from goo.level.keys import Declared, Key
from goo.level.kinds import Kind
from goo.level.model import MASTER, MEDALS, Level, Medals
from goo.level.records import ListOf, RecordType
from goo.level.references import SECTION_OF, names_in
from goo.level.sequences import Names, Position, TileRows
from goo.level.shapes import PolygonCorners
from goo.level.variable_types import ByVariable, Setting
from goo.screens.editor import edits
from goo.screens.editor.draft import Draft
from goo.screens.editor.items import Ref
from goo.screens.editor.transform import Transform
from goo.variables import VARIABLES, Variables

Steps = tuple[str | int, ...]  # the way into a thing: field names, places in tuples and keys of mappings
NONE = "none"  # among the options of a reference that may be left out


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
        field_type = self.key.type
        unit = getattr(getattr(field_type, "each", None) or getattr(field_type, "variable", field_type), "unit", "")
        breaks = " A | starts a new line." if isinstance(field_type, Text) and field_type.lines else ""
        return f"{self.key.help}{f' In {unit}.' if unit else ''}{breaks}"

    def is_mixed(self, level: Level) -> bool:
        return len({_get(ref.of(level), self.steps) for ref in self.refs}) > 1

    def text(self, level: Level) -> str:
        value = self.value(level)
        if value is None or self.is_mixed(level):
            return ""
        return self.key.type.show(value).replace("\n", " | ")

    def options(self, level: Level) -> list[str] | None:
        """What can be chosen, if it is not typed."""
        field_type = self.key.type
        if isinstance(field_type, Choice):
            return [*([NONE] if self.key.default is None else []), *field_type.options]
        if isinstance(field_type, FileName) and field_type.built_in:
            own = [name for name in [self.value(level)] if field_type.is_file(name)]
            return [*([NONE] if self.key.default is None else []), *field_type.built_in, *own]
        if isinstance(field_type, Setting):
            return field_type.variable.choices
        if not isinstance(field_type, Name) or not field_type.of:
            return None
        section = SECTION_OF[field_type.of]
        own = [getattr(ref.of(level), "id", None) for ref in self.refs[:1] if ref.section == section]
        names = (name for name in names_in(level, section) if name not in own)
        return [*([NONE] if self.key.default is None else []), *names]

    def choose(self, draft: Draft, option: str) -> None:
        self.put(draft, None if option == NONE and self.key.default is None else option)

    def type(self, draft: Draft, text: str) -> None:
        """Emptying a field leaves its key out."""
        field_type = self.key.type
        if not text.strip() and not self.key.required and self.steps[-1] != "at":
            self.put(draft, self.key.default)
            return
        has_lines = isinstance(field_type, Text) and field_type.lines
        value = field_type.parse(text.replace(" | ", "\n") if has_lines else text)
        if isinstance(field_type, Names) and (noun := field_type.each.of) != "ball":
            known = names_in(draft.level, SECTION_OF[noun])
            for unknown in set(value).difference(known):
                raise GooError(f"There is no {noun} {quote(unknown)}.{did_you_mean(unknown, known)}")
        self.put(draft, value)

    def put(self, draft: Draft, value: Any) -> None:
        level = draft.settled
        if not self.refs:
            draft.change(_with(level, self.steps, value))
        elif self.steps in (("id",), ("name",)):
            draft.change(edits.rename(level, self.refs[0], value))
        elif self.steps == ("shape", "at") and self.refs[0].section == "bodies":  # its hinges and balls come along
            x, y = self.value(level)
            draft.change(edits.move(level, self.refs, Transform((value[0] - x, value[1] - y))))
        else:
            draft.change(edits.put(level, {ref: _with(ref.of(level), self.steps, value) for ref in self.refs}))


def _get(thing: Any, steps: Steps) -> Any:
    for step in steps:
        if isinstance(thing, dict):
            thing = thing.get(step)
        else:
            thing = thing[step] if isinstance(step, int) else getattr(thing, step)
    return thing


def _with(thing: Any, steps: Steps, value: Any) -> Any:
    step = steps[0]
    inner = _with(_get(thing, steps[:1]), steps[1:], value) if steps[1:] else value
    if isinstance(step, int):
        return (*thing[:step], inner, *thing[step + 1 :])
    if isinstance(thing, dict):
        return {name: each for name, each in {**thing, step: inner}.items() if each is not None}
    return thing.changed(**{step: inner})


def of_selection(level: Level, refs: Sequence[Ref]) -> list[Property]:
    """With several things, the properties that they can share."""
    items = [ref.of(level) for ref in refs]
    if len(set(map(type, items))) != 1:
        return []
    if isinstance(items[0], Kind):
        name = Key("name", KindName(of=""), "What balls and scripts call it.")
        keys = [name, *(key for key in Kind.keys().values() if key.name != "like")]
        return [Property(key, (key.field or key.name,), tuple(refs)) for key in keys]
    found = list(_within(items[0], (), tuple(refs), ""))
    if len(refs) == 1:
        return found
    anchors = [each for each in found if isinstance(each.key.type, Position)][:1]
    shared = (each for each in found if not each.steps[1:] and each.key.name not in ("id", "ends"))
    return [each for each in shared if each not in anchors]


def _within(item: Declared, steps: Steps, refs: tuple[Ref, ...], heading: str) -> Iterator[Property]:
    for key in item.keys().values():
        if not key.applies_to(item) or isinstance(key.type, PolygonCorners | TileRows):
            continue
        value, inside = getattr(item, key.field), (*steps, key.field)
        if isinstance(key.type, RecordType):
            yield from _within(value, inside, refs, heading) if value else ()
        elif isinstance(key.type, ListOf):
            for place, part in enumerate(value):
                yield from _within(part, (*inside, place), refs, _heading(key, place))
        elif not key.component or key.component.suits(item) or value != key.default:
            yield Property(key, inside, refs, heading)


def _heading(key: Key, place: int) -> str:
    assert isinstance(key.type, ListOf)
    title = key.type.each.model.noun.removeprefix("a ").capitalize()
    return title if key.type.most == 1 else f"{title} {place + 1}"


def of_level(level: Level, theme: Property) -> list[Property]:
    own = [Property(Level.keys()[name], (name,)) for name in ("name", "author", "idea", "teaser", "bounds", "porous")]
    medals = [Property(Medals.keys()[name], ("medals", name), (), "Medals") for name in MEDALS]
    master = _within(level.medals.master, ("medals", MASTER), (), "Master's mark: all in one run")
    return [*own[:4], theme, *own[4:], *medals, *master]


def of_physics() -> list[Property]:
    found = []
    for name, heading in ("physics", ""), ("tuning", "The player may turn"):
        block = Level.keys()[name].type
        assert isinstance(block, ByVariable)
        for variable, field_type in block.types.items():
            about = VARIABLES[variable].help
            example = ", ".join(VARIABLES[variable].choices or ("low", "high"))
            unset = field_type.show(Variables()[variable]) if name == "physics" else example
            key = Key(variable, field_type, f"{about[0].upper()}{about[1:]}.", default=None, unset=unset)
            found.append(Property(key, (name, variable), heading=heading))
    return found
