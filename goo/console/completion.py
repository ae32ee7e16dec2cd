"""What Tab offers: names of commands and variables, and whatever the next slot of a command takes."""

import itertools
import os
from collections.abc import Iterable, Sequence

from goo.console.commands import COMMANDS
from goo.console.editing import Completion
from goo.console.grammar import begins, path_from
from goo.console.words import in_quotes, quoted_if_needed, scan, without_comment
from goo.errors import GooError
from goo.game.game import Game
from goo.game.history.replay import SUFFIX
from goo.game.state import Mode
from goo.level.catalog import bundled
from goo.variables import VARIABLES, format_value

MOST_CANDIDATES = 200
MOST_FILES_SEEN = 20_000

_SUFFIXES = {"load": (".yaml", ".yml"), "exec": (".goo",), "dump": (".json",), "record": (SUFFIX,)}


def complete(line: str, game: Game) -> Completion:
    if without_comment(line) != line:
        return Completion(len(line))
    words = scan(line)[-1]
    if len(words) > 1 and words[0].text.lower() in _SUFFIXES:  # a path is all the rest, spaces too
        start, words = words[1].start, words[:1]
    elif words and words[-1].end == len(line) and words[-1].text != "=":
        start, words = words[-1].start, words[:-1]
    else:
        start = len(line)
    quoted = line[start:].startswith(('"', "'"))
    typed = line[start + 1 :].removesuffix(line[start]) if quoted else line[start:]
    before = [word.text for word in words if word.text != "="]
    fitting = dict.fromkeys(offer for offer in _offers(before, typed, game) if offer.lower().startswith(typed.lower()))
    is_path = bool(before) and before[0].lower() in _SUFFIXES
    written = (_as_path(offer, quoted) if is_path else quoted_if_needed(offer) for offer in fitting)
    return Completion(start, tuple(itertools.islice(written, MOST_CANDIDATES)))


def _as_path(path: str, quoted: bool) -> str:
    """Quoted only if it must be or the player began so, and left open after a folder so that typing can go on."""
    if not quoted and " ".join(word.text for word in scan(f"load {path}")[0][1:]) == path:
        return path
    return in_quotes(path)[:-1] if path.endswith(("/", os.sep)) else in_quotes(path)


def _offers(before: Sequence[str], typed: str, game: Game) -> Iterable[str]:
    if not before:
        yield from sorted([*VARIABLES, *COMMANDS])
        return
    name, *rest = ["set", *before] if before[0].lower() in VARIABLES else before
    parts = [
        pattern[len(rest)]
        for form in COMMANDS.get(name.lower(), ())
        for pattern in form.patterns
        if len(pattern) > len(rest) and begins(pattern, rest)
    ]
    for part in dict.fromkeys(parts):
        match part:
            case "TOPIC":
                yield from _offers((), typed, game)
            case "VARIABLE":
                yield from VARIABLES
            case "VALUE":
                yield from _values(rest[0].lower(), game)
            case "KIND":
                yield from (kind.name for kind in game.kinds)
            case "ID":
                yield from (id for id, ball in game.state.names.items() if game.state.balls.mode[ball] != Mode.GONE)
            case "LEVEL" | "FILE":
                if part == "LEVEL":
                    yield from (entry.name for entry in bundled())
                yield from _paths(typed, _SUFFIXES[name.lower()])
            case _ if part.islower():
                yield from part.split("|")


def _values(name: str, game: Game) -> Iterable[str]:
    """A variable's choices, or else its value, its default and the ends of what the level invites."""
    if (variable := VARIABLES.get(name)) is None:
        return ()
    numbers = (game.variables[name], variable.default, *game.level.tuning.get(name, ()))
    return variable.choices or map(format_value, numbers)


def _paths(typed: str, suffixes: tuple[str, ...]) -> list[str]:
    """Folders, and files with one of the suffixes, in the folder that has been typed so far."""
    cut = max(typed.rfind("/"), typed.rfind(os.sep)) + 1
    folder, hidden_too = typed[:cut], typed[cut:].startswith(".")
    try:
        with os.scandir(path_from(folder or ".")) as entries:
            return sorted(
                folder + entry.name + ((folder[-1:] or os.sep) if entry.is_dir() else "")
                for entry in itertools.islice(entries, MOST_FILES_SEEN)
                if (hidden_too or not entry.name.startswith("."))
                and entry.name.isprintable()
                and (entry.is_dir() or entry.name.lower().endswith(suffixes))
            )
    except (OSError, GooError):
        return []
