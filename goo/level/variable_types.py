"""A level's `physics` and `tuning` blocks, whose keys come from the variable table."""

import re
from collections.abc import Mapping
from typing import Any

from goo.errors import GooError
from goo.level.field_types import BlockMap, FieldType, Plain, ReadContext, Schema
from goo.level.problems import FieldError
from goo.level.records import known_entries
from goo.level.sequences import Numbers, typed_text
from goo.level.tree import Node, Scalar, word_of
from goo.variables import VARIABLES, NotANumber, Value, Variable, format_value


class Setting(FieldType):
    variable: Variable
    spans_commas = True

    def read(self, node: Node, context: ReadContext) -> Value:
        try:
            return self.variable.parse(word_of(node))
        except NotANumber as error:
            raise FieldError(node, error.cause) from None
        except GooError as error:
            raise FieldError(node, f"This is no value for `{self.variable.name}`.", str(error)) from None

    def write(self, value: Value) -> Plain:
        return type(self.variable.default)(value)

    def show(self, value: Value) -> str:
        return format_value(value)

    def describe(self) -> str:
        return self.variable.allowed

    def schema(self) -> Schema:
        variable = self.variable
        if variable.choices is not None:
            return {"type": "string", "examples": ["euler", "verlet", "forward"]}
        return {
            "type": "integer" if isinstance(variable.default, int) else "number",
            "minimum": -variable.high if variable.signless else variable.low,
            "maximum": variable.high,
        }


class Span(Numbers):
    each: Any  # a Setting

    def read(self, node: Node, context: ReadContext) -> tuple[float, float]:
        low, high = sorted(map(float, super().read(node, context)))
        if low == high:
            raise FieldError(node, "Both ends are the same, which leaves nothing to turn.")
        return low, high

    def describe(self) -> str:
        return f"[low, high], each {self.each.describe()}"


class Options(FieldType):
    """Some of a variable's choices."""

    each: Setting
    spans_commas = True

    def read(self, node: Node, context: ReadContext) -> tuple[Value, ...]:
        words = [Scalar(node.line, node.column, word) for word in re.findall(r"[^][\s,]+", typed_text(node))]
        options = tuple(dict.fromkeys(self.each.read(word, context) for word in words))
        if len(options) < 2:
            raise FieldError(node, "With fewer than two, there is nothing to choose.", f"Write {self.describe()}.")
        return options

    def write(self, value: tuple[str, ...]) -> Plain:
        return [*value]

    def show(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)

    def describe(self) -> str:
        return f"a list of two or more, each {self.each.describe()}"

    def schema(self) -> Schema:
        return {"type": "array", "items": self.each.schema(), "minItems": 2}


class ByVariable(FieldType):
    noun: str
    types: Mapping[str, FieldType]
    wording: str

    def read(self, node: Node, context: ReadContext) -> dict[str, Any]:
        given = known_entries(node, self.types, self.noun, context)
        values = {name: context.attempt(self.types[name], value, name) for name, value in given.items() if value}
        return {name: value for name, value in values.items() if value is not None}

    def write(self, value: Mapping[str, Any]) -> Plain:
        return BlockMap({name: self.types[name].write(setting) for name, setting in value.items()})

    def describe(self) -> str:
        return self.wording

    def schema(self) -> Schema:
        properties = {name: {"description": VARIABLES[name].help, **each.schema()} for name, each in self.types.items()}
        return {"type": "object", "properties": properties, "additionalProperties": False}


_SETTINGS = {name: Setting(variable) for name, variable in VARIABLES.items()}
_INVITATIONS = {
    name: Options(each) if each.variable.choices else Span(("low", "high"), each) for name, each in _SETTINGS.items()
}
PHYSICS = ByVariable("`physics`", _SETTINGS, "variables, each with its value")
TUNING = ByVariable("`tuning`", _INVITATIONS, "variables, each with [low, high], or for `stepper` a list of steppers")
