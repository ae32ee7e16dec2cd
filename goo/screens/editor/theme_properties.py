"""The properties of a level's theme. Each shows what the theme ends up with, and stores only what is changed."""

import json
from dataclasses import dataclass, replace
from typing import Any

from goo.errors import GooError
from goo.level.keys import Declared, Key
from goo.level.model import Level
from goo.level.own_theme import theme_of
from goo.level.palette import Palette, Sky
from goo.level.problems import LevelError
from goo.level.records import ListOf, RecordType
from goo.level.sequences import Several
from goo.level.side_files import parse_side_file
from goo.level.themes import THEME_FILE, OwnTheme, Surface, in_full, simplified
from goo.level.writer import flow_text
from goo.screens.editor.draft import Draft
from goo.screens.editor.properties import Property, Steps


@dataclass(frozen=True)
class ThemeProperty(Property):
    draft: Draft | None = None  # which knows where the theme's file is

    def value(self, level: Level) -> Any:
        if self.steps == ("like",):
            return in_full(level.theme).like
        found: Any = theme_of(self.draft.located(level) if self.draft else level)
        for step in self.steps:
            found = found and getattr(found, str(step))
        return found

    def text(self, level: Level) -> str:
        if not isinstance(self.key.type, ListOf | Several) or (value := self.value(level)) is None:
            return super().text(level)
        return flow_text(json.loads(json.dumps(self.key.type.write(value)))) or ""  # plain lists go on one line

    def type(self, draft: Draft, text: str) -> None:
        """A list is typed as it is written in a file."""
        if not text.strip() or not isinstance(self.key.type, ListOf | Several):
            super().type(draft, text)
            return
        source = text
        for step in reversed(self.steps):
            source = f"{step}:\n" + "".join(f" {line}\n" for line in source.splitlines())
        try:
            found = parse_side_file(source.encode(), "", THEME_FILE)
        except LevelError as error:
            raise GooError(f"{error.problems[0].cause} {error.problems[0].mend}") from None
        for step in self.steps:
            found = found and getattr(found, str(step))
        self.put(draft, found)

    def put(self, draft: Draft, value: Any) -> None:
        level = draft.settled
        if value != self.value(level):
            theme = _with(in_full(level.theme), self.steps, self.key.default if value is None else value)
            draft.change(level.changed(theme=simplified(theme)))


def _with(record: Any, steps: Steps, value: Any) -> Any:
    """A record that has become empty is left out."""
    field = str(steps[0])
    if steps[1:]:
        empty = record.keys()[field].type.model()
        value = _with(getattr(record, field) or empty, steps[1:], value)
        value = None if value == empty else value
    return record.changed(**{field: value})


def theme_choice(draft: Draft) -> Property:
    like = replace(OwnTheme.keys()["like"], name="theme", help=Level.keys()["theme"].help)
    return ThemeProperty(like, ("like",), draft=draft)


def of_art(draft: Draft) -> list[Property]:
    def group(model: type[Declared], heading: str, *steps: str) -> list[Property]:
        keys = (key for key in model.keys().values() if key.name != "like" and not isinstance(key.type, RecordType))
        return [ThemeProperty(_unset(key), (*steps, key.field), (), heading, draft) for key in keys]

    found = [theme_choice(draft), *(Property(Level.keys()[name], (name,)) for name in ("music", "ambience"))]
    found += [*group(OwnTheme, "Sky and weather"), *group(Palette, "Palette", "palette"), *group(Sky, "Later", "later")]
    used = {"rubble" if piece.breakable else piece.surface for piece in draft.level.terrain}
    for surface in ("rock", *sorted(used - {"rock"})):
        found += group(Surface, surface.title(), "surfaces", surface)
    return found


def _unset(key: Key) -> Key:
    return replace(key, unset="", help=f"{key.help} Empty it for the theme's own.")
