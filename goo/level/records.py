"""The forms made of keys: a record fills one dataclass of the model, and a list holds several."""

import dataclasses
from collections.abc import Callable, Collection, Iterable
from dataclasses import MISSING, dataclass
from typing import Any

from goo.errors import did_you_mean, quote
from goo.level.field_types import Column, Form, Misfit, Plain, Reading, Schema, entries_of, in_words, unexpected
from goo.level.sequences import rejoined
from goo.level.tree import Entries, Items, Node, is_bare, keyword

_REQUIRED = object()


@dataclass(frozen=True)
class Key:
    """One key of a file. The reader, the writer, the schema, the manual and the editor's panel all go by this."""

    name: str
    form: Form
    help: str
    field: str = ""  # in the model, if not called `name`
    default: Any = _REQUIRED  # the model's, unless given; a key with none is required
    unset: str = ""  # what leaving it out means, where the default does not say
    makes: type | None = None  # of several keys for one field, the type that this one gives it

    @property
    def required(self) -> bool:
        return self.default is _REQUIRED

    def applies_to(self, item: Any) -> bool:
        return self.makes is None or isinstance(getattr(item, self.field), self.makes)


def known_entries(node: Node, forms: dict[str, Form], noun: str, reading: Reading) -> dict[str, Node | None]:
    """A mapping's values by key, reporting unknown and repeated keys. A key that was misspelt holds None."""
    found: dict[str, Node | None] = {}
    lines: dict[str, int] = {}
    for key, value in rejoined(entries_of(node), forms):
        name = keyword(key.text)
        if name not in forms:
            hint = did_you_mean(name, forms)
            mend = hint or f"It may have {in_words(list(forms), 'and')}."
            reading.report.add(key, f"{quote(key.text)} is not a key of {noun}.", mend)
            if hint:
                found.setdefault(hint.split("'")[1], None)
        elif name in lines:
            reading.report.add(key, f"`{name}` is given twice, first on line {lines[name] + 1}.", "Keep one of them.")
        else:
            lines[name] = key.line
            if is_bare(key, value):
                reading.report.add(key, f"`{name}` has no value.", f"Write `{name}:` and {forms[name].describe()}.")
                found[name] = None
            elif not forms[name].is_nothing(value):
                found[name] = value
    return found


class Record(Form):
    def __init__(self, noun: str, model: type, *keys: Key, shorthand: str = "") -> None:
        """`shorthand` is a key whose value may stand for the whole record."""
        self.noun = noun
        self.model = model
        self.shorthand = shorthand
        self.keys = {key.name: _completed(key, model) for key in keys}
        self._forms = {key.name: key.form for key in keys}
        self.defaults = {key.field: key.default for key in self.keys.values() if not key.required}
        self._required: dict[str, list[str]] = {}  # by field, the keys of which one must fill it
        for key in self.keys.values():
            if key.required:
                self._required.setdefault(key.field, []).append(key.name)

    def read(self, node: Node, reading: Reading) -> Any:
        given = self.given(node, reading)
        values = self.values(given, reading)
        for field, names in self._required.items():
            present = [name for name in names if name in given]
            if len(present) != 1:
                self._report_required(node, names, present, reading)
            if len(present) != 1 or field not in values:
                values.pop(field, None)
                reading.unread.names.add(values.get("id", ""))
        if not values.keys() >= self._required.keys():
            raise Misfit
        item = self.model(**{**self.defaults, **values})
        reading.nodes[id(item)] = node
        return item

    def given(self, node: Node, reading: Reading) -> dict[str, Node | None]:
        if self.shorthand and not isinstance(node, Entries):
            return {self.shorthand: node}
        return known_entries(node, self._forms, self.noun, reading)

    def values(self, given: dict[str, Node | None], reading: Reading) -> dict[str, Any]:
        """By field, every value that can be read."""
        values = {}
        for name, node in given.items():
            key = self.keys[name]
            if node is not None and (value := reading.attempt(key.form, node, name)) is not None:
                values[key.field] = value
            else:
                reading.unread.fields.add(key.field)
        return values

    def _report_required(self, node: Node, names: list[str], present: list[str], reading: Reading) -> None:
        noun = self.noun[0].upper() + self.noun[1:]
        if present:
            cause = f"{noun} has one shape, and this has {in_words(_in_code(present), 'and')}."
            reading.report.add(node, cause, "Start each with its own `- `.")
        elif len(names) > 1:
            reading.report.add(node, f"{noun} needs a shape.", f"Add {in_words(_in_code(names))}.")
        else:
            reading.report.add(node, f"{noun} needs `{names[0]}`.", f"It takes {self._forms[names[0]].describe()}.")

    def write(self, value: Any) -> Plain:
        written = self.differences(value, self.defaults)
        return written[self.shorthand] if written.keys() == {self.shorthand} else written

    def differences(self, item: Any, defaults: dict[str, Any], keys: Iterable[Key] = ()) -> dict[str, Any]:
        """What a file must state, of all the keys or of some."""
        return {
            key.name: key.form.write(getattr(item, key.field))
            for key in keys or self.keys.values()
            if key.applies_to(item) and getattr(item, key.field) != defaults.get(key.field, MISSING)
        }

    def describe(self) -> str:
        if self.shorthand:
            return f"{self._forms[self.shorthand].describe()}, or the keys of {self.noun}"
        needed = [names[0] for names in self._required.values()] or list(self.keys)[:2]
        return f"the keys of {self.noun}, such as {{{', '.join(f'{name}: ...' for name in needed)}}}"

    def schema(self) -> Schema:
        schema: Schema = {
            "type": "object",
            "properties": {name: _key_schema(key) for name, key in self.keys.items()},
            "additionalProperties": False,
        }
        for names in self._required.values():
            if len(names) == 1:
                schema.setdefault("required", []).append(names[0])
            else:
                schema["oneOf"] = [{"required": [name]} for name in names]
        return {"anyOf": [schema, self._forms[self.shorthand].schema()]} if self.shorthand else schema


def _in_code(names: Collection[str]) -> list[str]:
    return [f"`{name}`" for name in names]


def _completed(key: Key, model: type) -> Key:
    """A key with its field named, and with that field's default if it states none."""
    key = dataclasses.replace(key, field=key.field or key.name)
    if not key.required:
        return key
    field = next(field for field in dataclasses.fields(model) if field.name == key.field)
    default = field.default if field.default_factory is MISSING else field.default_factory()
    return key if default is MISSING else dataclasses.replace(key, default=default)


def _key_schema(key: Key) -> Schema:
    schema = key.form.schema()
    # Draft 7 ignores whatever stands beside a $ref.
    schema = {"description": key.help, **({"allOf": [schema]} if "$ref" in schema else schema)}
    if isinstance(key.default, bool | int | float | str):
        schema["default"] = key.default
    return schema


@dataclass(frozen=True)
class Wrapped(Form):
    """A dataclass of one field, written as that field alone."""

    model: Callable[[Any], Any]
    field: str
    inner: Form

    def read(self, node: Node, reading: Reading) -> Any:
        return self.model(self.inner.read(node, reading))

    def write(self, value: Any) -> Plain:
        return self.inner.write(getattr(value, self.field))

    def describe(self) -> str:
        return self.inner.describe()

    def schema(self) -> Schema:
        return self.inner.schema()


class OneOf(Form):
    """One of several records, told apart by the first key of each."""

    def __init__(self, noun: str, *records: Record) -> None:
        self.noun = noun
        self.records = {next(iter(record.keys)): record for record in records}

    def read(self, node: Node, reading: Reading) -> Any:
        names = {keyword(key.text) for key, _ in entries_of(node)}
        chosen = [name for name in self.records if name in names]
        if len(chosen) > 1:
            cause = f"This has both {in_words(_in_code(chosen), 'and')}."
            raise Misfit(node, cause, "Make a list, and start each with its own `- `.")
        # With the telling key misspelt or left out, the other keys still tell.
        record = (
            self.records[chosen[0]] if chosen else max(self.records.values(), key=lambda r: len(names & r.keys.keys()))
        )
        if not names & record.keys.keys():
            hint = did_you_mean(min(names, default=""), self.records)
            raise Misfit(node, f"This is not {self.noun}.{hint}", f"Give it {in_words(_in_code(self.records))}.")
        return record.read(node, reading)

    def write(self, value: Any) -> Plain:
        return next(record for record in self.records.values() if isinstance(value, record.model)).write(value)

    def describe(self) -> str:
        return f"{self.noun}, with {in_words(_in_code(self.records))}"

    def schema(self) -> Schema:
        return {"anyOf": [record.schema() for record in self.records.values()]}


@dataclass(frozen=True)
class ListOf(Form):
    """Several records. One may stand alone, and is written so if `single`."""

    each: Record | OneOf
    most: int
    single: bool = False

    def read(self, node: Node, reading: Reading) -> tuple[Any, ...]:
        nodes = self._nodes(node)
        if len(nodes) > self.most:
            raise Misfit(node, f"This list has {len(nodes):,} items.", f"The limit is {self.most:,}.")
        items = (reading.attempt(self.each, item, "each item") for item in nodes if not self.is_nothing(item))
        return tuple([item for item in items if item is not None])

    def _nodes(self, node: Node) -> list[Node]:
        if isinstance(node, Entries):
            return [node]
        if not isinstance(node, Items):
            entries_of(node)
            raise unexpected(node)
        return node.items

    def write(self, value: tuple[Any, ...]) -> Plain:
        written = [self.each.write(item) for item in value]
        return written[0] if self.single and len(written) == 1 else Column(written)

    def describe(self) -> str:
        return f"{self.each.noun}, or a list of them" if self.single else f"a list, each item {self.each.noun}"

    def schema(self) -> Schema:
        listed = {"type": "array", "items": self.each.schema(), "maxItems": self.most}
        return {"anyOf": [listed, self.each.schema()]} if self.single else listed
