"""From keys to a level. Our own reader is the judge: what it refuses is left out, and the rest is kept."""

import json
from typing import Any

from goo.errors import GooError
from goo.importing.notes import Notes
from goo.importing.values import Keys
from goo.level.model import Level
from goo.level.problems import LevelError
from goo.level.reader import parse_level

MOST_ROUNDS = 20


def level_from(keys: Keys, notes: Notes) -> Level:
    """Each item is written on a line of its own, so a problem's line tells which it is about."""
    rows: list[tuple[str, str | None]] = []  # its section, and its text unless it opens the section
    for section, value in _stated(keys).items():
        if isinstance(value, list) and not isinstance(value[0], int | float):
            rows += [(section, None), *((section, f"  - {_text(item)}") for item in value)]
        elif section == "kinds":
            rows += [(section, None), *((section, f"  {_text(name)}: {_text(kind)}") for name, kind in value.items())]
        else:
            rows.append((section, f"{section}: {_text(value)}"))
    for _ in range(MOST_ROUNDS):
        try:
            return parse_level("\n".join(text or f"{section}:" for section, text in rows))
        except LevelError as error:
            # A problem with the level as a whole is on its first line, which is the name.
            causes = {problem.line - 1: problem.cause for problem in error.problems if problem.line > 1}
            cause = error.problems[0].cause
            if not causes:
                break
        for line in (line for line in causes if line < len(rows)):
            notes.add(f"Something that we cannot use is left out of `{rows[line][0]}`", causes[line])
        emptied = {rows[line][0] for line in causes if line < len(rows) and rows[line][1] is None}
        rows = [row for line, row in enumerate(rows) if line not in causes and row[0] not in emptied]
    raise GooError(cause)


def _stated(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _stated(inner) for key, inner in value.items() if inner is not None and inner not in ([], {}, "")}
    return [_stated(item) for item in value] if isinstance(value, list) else value


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
