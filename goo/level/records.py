"""Field types made of keys: a record fills one dataclass of the model, and a list holds several."""

from collections.abc import Collection, Mapping
from dataclasses import MISSING
from functools import cached_property
from typing import Any

from goo import registry
from goo.errors import did_you_mean, quote
from goo.level.field_types import BlockList, FieldType, Plain, ReadContext, Schema, in_words
from goo.level.keys import Declared, Key
from goo.level.problems import FieldError
from goo.level.sequences import rejoined
from goo.level.tree import Entries, Items, Node, Scalar, entries_of, is_bare, keyword

MOST_LISTED = 24  # keys that a message names


def known_entries(
    node: Node, types: Mapping[str, FieldType], noun: str, context: ReadContext
) -> dict[str, Node | None]:
    """A mapping's values by key, reporting unknown and repeated keys. A key that was misspelt holds None."""
    found: dict[str, Node | None] = {}
    lines: dict[str, int] = {}
    for key, value in rejoined(entries_of(node), types):
        name = keyword(key.text)
        if name not in types:
            hint = did_you_mean(name, types)
            listed = list(types)[:MOST_LISTED] + ["others that docs/levels.md lists"] * (len(types) > MOST_LISTED)
            mend = hint or f"It may have {in_words(listed, 'and')}."
            context.report.add(key, f"{quote(key.text)} is not a key of {noun}.", mend)
            if hint:
                found.setdefault(hint.split("'")[1], None)
        elif name in lines:
            context.report.add(key, f"`{name}` is given twice, first on line {lines[name] + 1}.", "Keep one of them.")
        else:
            lines[name] = key.line
            if is_bare(key, value):
                context.report.add(key, f"`{name}` has no value.", f"Write `{name}:` and {types[name].describe()}.")
                found[name] = None
            elif not types[name].is_nothing(value):
                found[name] = value
    return found


class RecordType(FieldType):
    """Its keys are looked up on first use, since features, which add keys, are imported after the model."""

    model: type[Declared]

    @cached_property
    def keys(self) -> dict[str, Key]:
        return self.model.keys()

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """By field."""
        return {key.field: key.default for key in self.keys.values() if not key.required}

    @cached_property
    def _types(self) -> dict[str, FieldType]:
        return {name: key.type for name, key in self.keys.items()}

    @cached_property
    def _required(self) -> dict[str, list[str]]:
        """By field, the keys of which one must fill it."""
        keys = [key for key in self.keys.values() if key.required]
        return {key.field: [each.name for each in keys if each.field == key.field] for key in keys}

    def read(self, node: Node, context: ReadContext) -> Any:
        given = self.given(node, context)
        values = self.values(given, context)
        for field, names in self._required.items():
            present = [name for name in names if name in given]
            if len(present) != 1:
                self._report_required(node, names, present, context)
            if len(present) != 1 or field not in values:
                values.pop(field, None)
                context.unread.names.add(values.get("id", ""))
        if not values.keys() >= self._required.keys():
            raise FieldError
        item = self.model.of(**self.defaults | values).completed()
        context.nodes[id(item)] = node
        return item

    def given(self, node: Node, context: ReadContext) -> dict[str, Node | None]:
        if self.model.shorthand and not isinstance(node, Entries):
            return {self.model.shorthand: node}
        return known_entries(node, self._types, self.model.noun, context)

    def values(self, given: dict[str, Node | None], context: ReadContext) -> dict[str, Any]:
        """By field, every value that can be read."""
        values = {}
        for name, node in given.items():
            key = self.keys[name]
            if node is not None and (value := context.attempt(key.type, node, name)) is not None:
                values[key.field] = value
            else:
                context.unread.fields.add(key.field)
        return values

    def _report_required(self, node: Node, names: list[str], present: list[str], context: ReadContext) -> None:
        noun = self.model.noun[0].upper() + self.model.noun[1:]
        if present:
            cause = f"{noun} has one shape, and this has {in_words(_in_code(present), 'and')}."
            context.report.add(node, cause, "Start each with its own `- `.")
        elif len(names) > 1:
            context.report.add(node, f"{noun} needs a shape.", f"Add {in_words(_in_code(names))}.")
        else:
            context.report.add(node, f"{noun} needs `{names[0]}`.", f"It takes {self._types[names[0]].describe()}.")

    def write(self, value: Any) -> Plain:
        written = self.differences(value.abridged(), self.defaults)
        return written[self.model.shorthand] if written.keys() == {self.model.shorthand} else written

    def differences(self, item: Any, defaults: dict[str, Any]) -> dict[str, Any]:
        """What a file must state."""
        return {
            key.name: key.type.write(getattr(item, key.field))
            for key in self.model.keys().values()
            if key.applies_to(item) and getattr(item, key.field) != defaults.get(key.field, MISSING)
        }

    def describe(self) -> str:
        if self.model.shorthand:
            return f"{self._types[self.model.shorthand].describe()}, or the keys of {self.model.noun}"
        needed = [names[0] for names in self._required.values()] or list(self.keys)[:2]
        return f"the keys of {self.model.noun}, such as {{{', '.join(f'{name}: ...' for name in needed)}}}"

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
        return {"anyOf": [schema, self._types[self.model.shorthand].schema()]} if self.model.shorthand else schema


def _in_code(names: Collection[str]) -> list[str]:
    return [f"`{name}`" for name in names]


def _key_schema(key: Key) -> Schema:
    schema = key.type.schema()
    # Draft 7 ignores whatever stands beside a $ref.
    schema = {"description": key.help, **({"allOf": [schema]} if "$ref" in schema else schema)}
    if isinstance(key.default, bool | int | float | str):
        schema["default"] = key.type.write(key.default) if isinstance(key.default, str) else key.default
    return schema


class OneOf(FieldType):
    """Any of the features' subclasses of a model, told apart by the first key that each adds."""

    model: type[Declared]

    @cached_property
    def records(self) -> dict[str, RecordType]:
        shared = self.model.keys()
        records = (RecordType(model) for model in registry.subclasses("model", self.model) if model is not self.model)
        return {next(name for name in record.keys if name not in shared): record for record in records}

    def read(self, node: Node, context: ReadContext) -> Any:
        names = {keyword(key.text) for key, _ in entries_of(node)}
        chosen = [name for name in self.records if name in names]
        if len(chosen) > 1:
            cause = f"This has both {in_words(_in_code(chosen), 'and')}."
            raise FieldError(node, cause, "Make a list, and start each with its own `- `.")
        # With the telling key misspelt or left out, the other keys still tell.
        likeliest = max(self.records.values(), key=lambda record: len(names & record.keys.keys()))
        record = self.records[chosen[0]] if chosen else likeliest
        own, needs_keys = names - self.model.keys().keys(), any(key.required for key in record.keys.values())
        if not own & record.keys.keys() and (own or needs_keys):
            hint = did_you_mean(min(own, default=""), self.records)
            raise FieldError(
                node, f"This is not {self.model.noun}.{hint}", f"Give it {in_words(_in_code(self.records))}."
            )
        return record.read(node, context)

    def write(self, value: Any) -> Plain:
        return next(record for record in self.records.values() if isinstance(value, record.model)).write(value)

    def describe(self) -> str:
        return f"{self.model.noun}, with {in_words(_in_code(self.records))}"

    def schema(self) -> Schema:
        return {"anyOf": [record.schema() for record in self.records.values()]}


class ListOf(FieldType):
    """Several records. One may stand alone, and is written so if `single`."""

    each: RecordType | OneOf
    most: int
    single: bool = False

    def read(self, node: Node, context: ReadContext) -> tuple[Any, ...]:
        if isinstance(node, Scalar):
            entries_of(node)  # which says why a scalar will not do
        nodes = node.items if isinstance(node, Items) else [node]
        if len(nodes) > self.most:
            raise FieldError(node, f"This list has {len(nodes):,} items.", f"The limit is {self.most:,}.")
        items = (context.attempt(self.each, item, "each item") for item in nodes if not self.is_nothing(item))
        return tuple([item for item in items if item is not None])

    def write(self, value: tuple[Any, ...]) -> Plain:
        written = [self.each.write(item) for item in value]
        return written[0] if self.single and len(written) == 1 else BlockList(written)

    def describe(self) -> str:
        noun = self.each.model.noun
        if self.most == 1:
            return self.each.describe()
        return f"{noun}, or a list of them" if self.single else f"a list, each item {noun}"

    def schema(self) -> Schema:
        listed = {"type": "array", "items": self.each.schema(), "maxItems": self.most}
        return {"anyOf": [listed, self.each.schema()]} if self.single else listed


class CheckedRecord(RecordType):
    """A record that is no thing of a level's, so that its flaws are reported as it is read."""

    def read(self, node: Node, context: ReadContext) -> Any:
        item = super().read(node, context)
        for name, cause, mend in item.flaws():
            context.report.add((node.find(name) if isinstance(node, Entries) else None) or node, cause, mend)
        return item


class Table(FieldType):
    """Values by names of the author's choosing, whose case counts."""

    each: FieldType
    most: int

    def read(self, node: Node, context: ReadContext) -> dict[str, Any]:
        if len(entries := entries_of(node)) > self.most:
            raise FieldError(node, f"There are {len(entries):,} names here.", f"The limit is {self.most}.")
        values: dict[str, Any] = {}
        for label, value in entries:
            if label.text in values:
                context.report.add(label, f"{quote(label.text)} is given twice.", "Keep one of them.")
            values[label.text] = context.attempt(self.each, value, label.text[:64])
        return values

    def describe(self) -> str:
        return f"names, each with {self.each.describe()}"

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.each.schema(), "maxProperties": self.most}
