"""Files of YAML beside a level, such as its theme. They are read as strictly as the level is."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from goo.files import Stamp, stamp, why
from goo.level import limits
from goo.level.field_types import FieldType, Number, ReadContext
from goo.level.problems import START, LevelError, Report
from goo.level.syntax import read_document
from goo.level.tree import Entries

FORMAT = 1


def read_side_file(file: Path, content: FieldType) -> Any:
    """Raises `LevelError`."""
    found = _read(file, stamp(file), content)
    if isinstance(found, LevelError):
        raise LevelError(found.problems, found.cut_short)
    return found


@lru_cache(maxsize=64)
def _read(file: Path, version: Stamp | None, content: FieldType) -> Any:
    try:
        with file.open("rb") as stream:
            return parse_side_file(stream.read(limits.SIDE_FILE_BYTES + 1), file.name, content)
    except OSError as error:
        return Report(file.name).fatal(START, f"It cannot be read: {why(error)}.", "")
    except LevelError as error:
        return error


def parse_side_file(source: bytes, name: str, content: FieldType) -> Any:
    context = ReadContext(Report(name))
    if len(source) > limits.SIDE_FILE_BYTES:
        raise context.report.fatal(START, f"The file is larger than {limits.SIDE_FILE_BYTES >> 10} kB.", "")
    root = read_document(source, context.report).root
    if not isinstance(root, Entries):
        raise context.report.fatal(root or START, "This is not lines of `key: value`.", f"Give {content.describe()}.")
    stated = root.find("format")
    if stated and (number := context.attempt(Number(1, 1e9, whole=True), stated, "format")) and number > FORMAT:
        cause = f"This file is in format {number}, and this release of Goo reads up to format {FORMAT}."
        raise context.report.fatal(stated, cause, "Update Goo to use it.")
    root.entries = [(key, value) for key, value in root.entries if value is not stated]
    value = context.attempt(content, root, "the file")
    context.report.raise_if_any()
    return value
