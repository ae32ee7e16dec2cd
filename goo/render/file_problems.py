"""Why some of the files that a level names are of no use. The level is played without them."""

from collections.abc import Iterator
from pathlib import Path

from goo.errors import GooError, quote
from goo.level import recordings
from goo.level.checks import Fault
from goo.level.field_types import PictureFile, SoundFile
from goo.level.model import Level
from goo.level.named_files import files_used, names_in
from goo.level.problems import LevelError
from goo.level.scores import SCORE, is_score
from goo.level.side_files import read_side_file
from goo.level.themes import THEME_FILE
from goo.render.picture_files import READABLE, stored_picture


def file_problems(level: Level) -> Iterator[Fault]:
    """One for each thing that names such a file, and then for the level's own keys."""
    problems = {name: problem for name, file in files_used(level).items() if (problem := problem_with(name, file))}
    if not problems:
        return
    unplaced = dict(problems)
    for index, thing in level.things():
        for name in sorted(names_in(thing) & problems.keys()):
            unplaced.pop(name, None)
            yield Fault(thing.section, index, "picture", problems[name], "")
    yield from (Fault("", 0, "", problem, "") for problem in unplaced.values())


def problem_with(name: str, file: Path | None) -> str | None:
    noun = "picture" if PictureFile().is_file(name) else "sound" if SoundFile().is_file(name) else "theme"
    if file is None:
        return f"The {noun} {quote(name)} is not in the level's folder."
    if noun == "picture":
        return None if stored_picture(file) else f"The picture {quote(name)} is not {READABLE}."
    try:
        if noun == "theme" or is_score(name):
            read_side_file(file, THEME_FILE if noun == "theme" else SCORE)
        else:
            with recordings.opened(file):
                pass
    except LevelError as error:
        return str(error)
    except GooError as error:
        return f"The sound {quote(name)} is not {error}."
    return None
