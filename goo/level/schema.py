"""The JSON Schema of a level file, for completion in text editors. It describes the format's plainest spelling."""

import json

from goo.level.document import FORMAT, LEVEL
from goo.level.field_types import Schema
from goo.level.kind_table import built_in_kinds


def level_schema() -> Schema:
    kinds = [{"const": kind.name, "description": kind.about} for kind in built_in_kinds()]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A level of Goo, format {FORMAT}",
        **LEVEL.schema(),
        "anyOf": [{"required": ["balls"]}, {"required": ["bodies"]}],
        "definitions": {"kind-name": {"anyOf": [*kinds, {"type": "string"}]}},
    }


def schema_text() -> str:
    return json.dumps(level_schema(), indent=1, ensure_ascii=False) + "\n"
