"""`goo check` and `goo list`."""

import itertools
import json

from goo.cli.terminal import emit
from goo.errors import GooError
from goo.level.catalog import bundled
from goo.level.reader import load_level


def check(files: list[str]) -> None:
    from goo.render.body_pictures import picture_problems  # `goo list` need not wait for pyglet

    problems = []
    for file in files:
        try:
            level = load_level(file)
        except GooError as error:
            problems.append(str(error))
        else:
            emit(f"{file}: ok")
            for problem in dict.fromkeys(picture_problems(level).values()):
                emit(f"{file}: warning: {problem}")
    if problems:
        raise GooError("\n".join(problems))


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
