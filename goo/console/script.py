"""Lines and script files, read into statements. A whole script is checked before any of it runs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from goo import registry
from goo.console.commands import COMMANDS, Command, unknown_name
from goo.console.feature_commands import FeatureCommands
from goo.console.grammar import READERS, match
from goo.console.words import split
from goo.errors import GooError, quote
from goo.files import failing_as
from goo.level.decoding import decode
from goo.level.model import Level
from goo.level.problems import Report
from goo.variables import VARIABLES, format_value

FORMAT = 1
LARGEST_SCRIPT = 4 * 2**20

FEATURE_COMMANDS = registry.subclasses("commands", FeatureCommands)  # finding them also adds theirs to COMMANDS
READERS.update({slot: read for feature in FEATURE_COMMANDS for slot, read in feature.slots.items()})


@dataclass(frozen=True)
class Statement:
    command: Command
    slots: Mapping[str, Any]
    where: str = ""  # file:line, or empty if it was typed


class ScriptError(GooError):
    """An error that already names its file and line."""


@contextmanager
def located(where: str) -> Iterator[None]:
    """Put a file and line before any error that has none."""
    try:
        yield
    except GooError as error:
        if isinstance(error, ScriptError) or not where:
            raise
        raise ScriptError(f"{where}: {error}") from None


def parse_line(line: str) -> list[Statement]:
    """The statements of a typed line.

    >>> [dict(statement.slots) for statement in parse_line("SpringK = -500; place 0,5 1 from top")]
    [{'variable': 'springk', 'value': 500.0}, {'dx': 0.5, 'dy': 1.0, 'id': 'top'}]
    """
    return [_statement(words) for words in split(line)]


def _statement(words: Sequence[str]) -> Statement:
    name, *rest = words
    if name.lower() in VARIABLES:
        name, rest = "set", [*words]
    forms = COMMANDS.get(name.lower())
    if forms is None:
        raise unknown_name(name)
    if name.lower() == "set" and rest and (variable := VARIABLES.get(rest[0].lower())):
        given = rest[2:] if rest[1:2] == ["="] else rest[1:]
        if given[1:] == [variable.unit]:  # as the console itself shows it
            given.pop()
        if len(rest) > 1:
            rest = [variable.name, " ".join(given)]
    for form in reversed(forms):  # later forms are the more particular
        for pattern in form.patterns:
            if (slots := match(pattern, rest)) is not None:
                return Statement(form, slots)
    raise GooError(f"Write it as: {', or: '.join(form.usage for form in forms)}")


def parse_script(text: str, origin: str = "<script>") -> list[Statement]:
    statements: list[Statement] = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        where = f"{origin}:{number}"
        with located(where):
            for words in split(line):
                if words[0].lower().rstrip(":") == "format":
                    _check_format(words[1:], first=not statements)
                else:
                    statements.append(replace(_statement(words), where=where))
    return statements


def _check_format(words: Sequence[str], first: bool) -> None:
    given = " ".join(words).lstrip("= ")
    if not first:
        raise GooError("The format line comes before all commands.")
    if not re.fullmatch("[1-9][0-9]{0,8}", given):
        raise GooError(f"A script's format is a whole number such as {FORMAT}, not {quote(given)}.")
    if int(given) > FORMAT:
        raise GooError(f"This script has format {given}, and this release reads up to {FORMAT}. Update Goo to run it.")


def read_script(path: Path) -> list[Statement]:
    with failing_as(f"Cannot read the script {path}"), path.open("rb") as file:
        content = file.read(LARGEST_SCRIPT + 1)
    if len(content) > LARGEST_SCRIPT:
        raise GooError(f"{path} is too large for a script: the limit is {LARGEST_SCRIPT // 2**20} MB.")
    try:
        lines = decode(content, Report(str(path)))
    except GooError:
        raise GooError(f"{path} is not a script: it is not plain text.") from None
    return parse_script("\n".join(lines), str(path))


def read_solution(path: Path, level: Level) -> list[Statement]:
    """Read a script that may be a stranger's: it holds only moves, waits and the tuning that its level invites."""
    statements = read_script(path)
    for statement in statements:
        with located(statement.where):
            if statement.command.name == "set" and "value" in statement.slots:
                _check_invited(statement.slots["variable"], statement.slots["value"], level)
            elif statement.command.role == "other":
                name = statement.command.name
                raise GooError(f"A solution holds only moves, waits and invited tuning, so it cannot use {name}.")
    return statements


def _check_invited(name: str, value: Any, level: Level) -> None:
    if name not in level.tuning:
        raise GooError(f"A solution cannot set {name}: the level does not invite it.")
    if not level.invites(name, value):
        invited = VARIABLES[name].wording(level.tuning[name])
        raise GooError(f"The level invites {name} {invited}, not {format_value(value)}.")
