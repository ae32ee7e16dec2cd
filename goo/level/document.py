"""The top of a level's file: the level's own keys, the version of the format, and the schema of the whole."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from goo import registry
from goo.level.field_types import Number, ReadContext
from goo.level.keys import Key, Thing
from goo.level.kinds import built_in_kinds
from goo.level.model import Level
from goo.level.problems import Report
from goo.level.records import RecordType
from goo.level.tree import Node

FORMAT = 1


def refuse_newer(stated: Node | None, context: ReadContext, noun: str, newest: int) -> None:
    """A newer format explains every other problem, so it is reported alone."""
    if stated and (number := context.attempt(Number(1, 1e9, whole=True), stated, "format")) and number > newest:
        cause = f"This {noun} is in format {number}, and this release of Goo reads up to format {newest}."
        raise Report(context.report.file).fatal(stated, cause, "Update Goo to play it.")


class _Document(RecordType):
    """`format` belongs to the file alone: the model is always of the newest."""

    @cached_property
    def keys(self) -> dict[str, Key]:
        version = Key("format", Number(1, FORMAT, whole=True), "The version of the format.", "format", 1)
        return {"format": version, **Level.keys()}

    def read(self, node: Node, context: ReadContext) -> Level:
        given = self.given(node, context)
        refuse_newer(given.pop("format", None), context, "level", FORMAT)
        return Level.of(**self.values(given, context))

    def write(self, value: Level, inherited: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """The lists, mappings and scalars of its file, with every default left out."""
        usual = {name: given for name, given in (inherited or {}).items() if getattr(value, name) is not None}
        return {"format": FORMAT, **self.differences(value, self.defaults | usual)}


LEVEL = _Document(Level)


def schema_text() -> str:
    """The JSON Schema, for completion in text editors. It describes the format's plainest spelling."""
    kinds = [{"const": kind.name, "description": kind.about} for kind in built_in_kinds()]
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A level of Goo, format {FORMAT}",
        **LEVEL.schema(),
        "anyOf": [{"required": [section]} for section in ("balls", "bodies", *_standing_alone())],
        "definitions": {"kind-name": {"anyOf": [*kinds, {"type": "string"}]}},
    }
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


def _standing_alone() -> list[str]:
    return [thing.section for thing in registry.subclasses("model", Thing) if thing.stands_alone]
