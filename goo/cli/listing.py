"""`goo list`, which reads no level in full and so imports no feature."""

import itertools
import json

from goo.cli.terminal import emit
from goo.level.catalog import bundled


def list_levels(as_json: bool) -> None:
    entries = bundled()
    if as_json:
        records = [
            {
                "name": entry.name,
                "title": entry.title,
                "chapter": entry.chapter,
                "file": str(entry.file),
                "solution": entry.solution and str(entry.solution),
            }
            for entry in entries
        ]
        emit(json.dumps(records))
        return
    width = max((len(entry.name) for entry in entries), default=0)
    for chapter, members in itertools.groupby(entries, lambda entry: entry.chapter):
        emit(chapter)
        for entry in members:
            emit(f"  {entry.name:<{width}}  {entry.title}")
