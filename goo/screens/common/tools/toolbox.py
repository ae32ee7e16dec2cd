"""A screen's tools and commands, declared once for the palette, the keys, the help and the manual."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from goo.markdown import table
from goo.screens.common.tools.tool import Context, Tool
from goo.ui.keys import Shortcut


@dataclass(frozen=True)
class ToolSpec(Generic[Context]):
    name: str
    icon: str
    key: str  # may be empty
    hint: str
    factory: Callable[[Context], Tool[Context, Any]]
    option: str = ""  # the setting that the screen offers with it, such as "kind"
    choices: Sequence[str] = ()  # for that setting, unless it is the kind of goo. The first is chosen at the start
    repeats: bool = False  # in the editor: it stays chosen after making something, and selects nothing

    @property
    def shortcut(self) -> Shortcut:
        return Shortcut(self.name, (self.key,) if self.key else (), self.icon)


@dataclass(frozen=True)
class Toolbox(Generic[Context]):
    groups: Mapping[str, Sequence[ToolSpec[Context]]]  # by heading
    commands: Sequence[Shortcut]
    gestures: Sequence[tuple[str, str]] = ()  # other things that the user can do, and how

    def __iter__(self) -> Iterator[ToolSpec[Context]]:
        return (spec for group in self.groups.values() for spec in group)

    def __getitem__(self, name: str) -> ToolSpec[Context]:
        return {spec.name: spec for spec in self}[name]

    def help_rows(self) -> list[tuple[str, str]]:
        return [*self.gestures, *((command.label, " or ".join(command.key_names)) for command in self.commands)]

    def tools_table(self) -> str:
        return table(("Tool", "Key", "Use"), [(spec.name, _keys(spec.shortcut), spec.hint) for spec in self])

    def commands_table(self) -> str:
        return table(("What", "How"), [*((each.label, _keys(each)) for each in self.commands), *self.gestures])


def _keys(shortcut: Shortcut) -> str:
    return " ".join(f"<kbd>{name}</kbd>" for name in shortcut.key_names)
